#pragma once

#include "core/base/column.h"

#include <memory>
#include <optional>

namespace biotope {

/// Stands for one column of a Schema, and finds it in an AgentStore.
template <typename T>
struct ColumnHandle {
    size_t index = 0;
};

/// Counts of children and of generations stop here, so that any world can be saved and opened.
inline constexpr std::int32_t maxTally = 2'000'000'000;

inline std::int32_t oneMore(std::int32_t tally)
{
    return std::min(tally + 1, maxTally);
}

/// The columns that a kind adds to those that every population has.
class Schema {
public:
    enum class Per : std::uint8_t { Agent, Group, Population, Cell };

    struct Entry {
        Per per;
        ColumnSpec spec;
        std::unique_ptr<AnyColumn> (*make)(const ColumnSpec&);
    };

    /// The columns that the engine keeps up itself, where a kind has them.
    struct Known {
        std::optional<ColumnHandle<float>> vx;
        std::optional<ColumnHandle<float>> vy;
        std::optional<ColumnHandle<Id>> group;
        std::optional<ColumnHandle<Id>> parent;
        std::optional<ColumnHandle<std::int32_t>> children;
        std::optional<ColumnHandle<std::uint8_t>> remains;
        bool groupsAreSpecies = false;
        std::optional<ColumnHandle<Id>> secondParent;
    };

    template <typename T>
    ColumnHandle<T> add(ColumnSpec spec, Per per = Per::Agent)
    {
        m_entries.push_back(
            {per, std::move(spec), [](const ColumnSpec& declared) -> std::unique_ptr<AnyColumn> {
                 return std::make_unique<Column<T>>(declared);
             }});
        return {m_entries.size() - 1};
    }

    /// A column that only snapshots show.
    template <typename T>
    ColumnHandle<T> addInternal(const std::string& name, Range allowed = anyValue,
                                Per per = Per::Agent)
    {
        return add<T>({name, {}, ColumnRole::Internal, allowed}, per);
    }

    std::pair<ColumnHandle<float>, ColumnHandle<float>> addVelocity();
    /// Which group each agent is in, or 0.
    ColumnHandle<Id> addMembership(const std::string& name, const std::string& label);
    /// A membership whose groups are species, and not schools or colonies.
    ColumnHandle<Id> addSpecies();
    /// Lineages are recorded from this.
    ColumnHandle<Id> addParent();
    ColumnHandle<Id> addSecondParent();
    ColumnHandle<std::int32_t> addChildren();
    /// Marks rows that are things and not lives: they are not counted, have no genes and do not
    /// die.
    ColumnHandle<std::uint8_t> addRemains(const std::string& name, const std::string& label);
    ColumnHandle<float> addHeading();
    ColumnHandle<float> addAge();
    ColumnHandle<std::int32_t> addGeneration();
    /// A Blindness that one line of creatures has in a contest.
    ColumnHandle<std::uint8_t> addBlindness();

    const std::vector<Entry>& entries() const { return m_entries; }
    const Known& known() const { return m_known; }

private:
    std::vector<Entry> m_entries;
    Known m_known;
};

/// A schema that begins with a velocity.
struct MovingSchema : Schema {
    MovingSchema() { std::tie(vx, vy) = addVelocity(); }

    ColumnHandle<float> vx;
    ColumnHandle<float> vy;
};

} // namespace biotope
