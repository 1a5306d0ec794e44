#pragma once

#include "core/world/population.h"

namespace biotope {

/// Agents that live in groups with a centre, such as colonies and schools.
class Herds : public Movers {
public:
    /// What a kind's herds are called and how they start.
    struct Habits {
        const char* column;
        const char* label;
        const Parameter& herdsAtStart;
        const Parameter& foundingSize;
        const Parameter& splitSize;
        const Tool& spawnTool;
        float areaEach; ///< Of a new herd's disc, for each member.
    };

    Herds(const Kind& kind, const Settings& settings, const Habits& habits)
        : Movers(kind, settings), m_habits(habits), herd(addMembership(habits.column, habits.label))
    {
    }

    void populate(const Context& context) override;
    void use(const Context& context, const UseTool& stroke) override;

private:
    Habits m_habits;

protected:
    /// Finds agents' herds. Neighbours mostly share one, so it remembers the last.
    class Lookup {
    public:
        explicit Lookup(const Herds& herds) : m_herds(herds) {}

        size_t operator()(size_t row)
        {
            if (const Id wanted = m_herds.herd[row]; wanted != m_herd) {
                m_herd = wanted;
                m_group = m_herds.m_groups.rowOf(wanted);
            }
            return m_group;
        }

    private:
        const Herds& m_herds;
        Id m_herd = 0;
        size_t m_group = 0;
    };

    void complete(const Context& context, Rows rows, const QStringList& given) override;
    void validate() const override;
    size_t brushLoad(const Context& /*context*/, float /*radius*/) const override { return 8; }

    Vec2 centre(size_t group) const { return {centreX[group], centreY[group]}; }
    /// Moves each centre to the middle of its members, and takes their mean of `trait` into
    /// `means`.
    void recentre(const Context& context, const Column<float>* trait = nullptr,
                  Column<float>* means = nullptr);
    /// Cuts each herd that has grown too large in two, by a random line through its centre.
    void splitLarge(const Context& context);
    /// A new member of a parent's herd, `distance` from the parent. Returns its row.
    size_t bear(const Context& context, size_t parent, float distance);

    Column<Id>& herd;

private:
    void found(const Context& context, const std::vector<Vec2>& centres);
    void setCentre(size_t group, Vec2 place)
    {
        centreX[group] = place.x;
        centreY[group] = place.y;
    }

    Column<float>& centreX = m_groups.add<float>(
        {.name = "centre_x", .role = ColumnRole::Internal, .allowed = {0, 1e6}});
    Column<float>& centreY = m_groups.add<float>(
        {.name = "centre_y", .role = ColumnRole::Internal, .allowed = {0, 1e6}});

    /// In fixed point, so that the threads' shares add up the same however they were dealt.
    using Sums = std::array<std::int64_t, 4>;
    std::vector<std::vector<Sums>> m_sums;
};

} // namespace biotope
