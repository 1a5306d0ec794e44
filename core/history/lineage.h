#pragma once

#include "core/agents/life_event.h"
#include "core/base/table.h"
#include "core/body/body.h"
#include "core/history/birthplace.h"

#include <map>

namespace biotope {

class AgentStore;
class World;

/// The living of one population and their ancestors. Whoever dies without living descendants is
/// forgotten.
class Lineage {
public:
    static constexpr std::uint64_t stillAlive = UINT64_MAX;
    /// With more dead than this and twice the living, the older ancestors at which the tree does
    /// not fork are left out.
    static constexpr size_t maxDead = 50000;

    struct Life {
        std::optional<Id> parent; ///< The nearest ancestor that is kept.
        std::uint64_t born = 0;
        std::uint64_t died = stillAlive;
        Id group = 0; ///< At birth.
        Id hue = 0;
        std::uint32_t heirs = 0; ///< The children that are kept.
        std::int32_t grazed = 0; ///< Its meals of plants and the like.
        std::int32_t caught = 0; ///< Its meals of prey.
        Fate fate = Fate::Alive;
        Body body;              ///< At birth, if its kind has limbs.
        std::optional<Id> mate; ///< Its second parent, who need not be kept.
        Birthplace birthplace;
        /// When its line left that of `parent`. It is `born`, unless ancestors are left out.
        std::uint64_t parted = 0;

        bool alive() const { return died == stillAlive; }
        bool operator==(const Life&) const = default;
    };

    /// Takes in the events of the latest step or command. The first look takes in all who are
    /// there.
    void observe(const World& world, const AgentStore& population);

    /// A parent comes before its children.
    const std::map<Id, Life>& lives() const { return m_lives; }

    StoredTable store() const;
    static Lineage restore(const StoredTable& stored);

private:
    void welcome(const AgentStore& population, Id agent, Life life);
    void noteMeal(const LifeEvent& meal);
    void add(Id agent, Life life);
    void bury(Id agent, std::uint64_t step, Fate fate);
    void shorten();

    std::map<Id, Life> m_lives;
    Id m_firstUnseen = 0;
    std::uint64_t m_step = UINT64_MAX; ///< That was last observed.
};

} // namespace biotope
