#pragma once

#include "core/behaviour/behaviour.h"

namespace biotope {

/// The columns that a kind in herds begins with.
struct HerdSchema : MovingSchema {
    HerdSchema(const std::string& name, const std::string& label) : herd(addMembership(name, label))
    {
    }

    Vec2 centre(const AgentStore& agents, size_t group) const
    {
        return {agents[centreX][group], agents[centreY][group]};
    }
    void setCentre(AgentStore& agents, size_t group, Vec2 place) const
    {
        agents[centreX][group] = place.x;
        agents[centreY][group] = place.y;
    }

    ColumnHandle<Id> herd;
    ColumnHandle<float> centreX = addInternal<float>("centre_x", {0, 1e6}, Per::Group);
    ColumnHandle<float> centreY = addInternal<float>("centre_y", {0, 1e6}, Per::Group);
};

/// How a kind's herds start, move and split. A herd is a group with a centre, such as a colony or a
/// school.
struct Herding {
    const HerdSchema& column;
    ParameterHandle herdsAtStart;
    ParameterHandle foundingSize;
    ParameterHandle splitSize;
    Tool spawnTool;
    float areaEach; ///< Of a new herd's disc, for each member.

    /// Adds the tool, the demand for memory and the founding of herds to a kind.
    void declareIn(KindSpec& kind) const;
    void found(const ActContext& context, const std::vector<Vec2>& centres) const;
    /// Puts new agents in new herds.
    void gather(const ActContext& context, Rows rows) const;
    /// Moves each centre to the middle of its members, and takes their mean of `trait` into
    /// `means`.
    void recentre(const ActContext& context, const Column<float>* trait = nullptr,
                  Column<float>* means = nullptr) const;
    /// Cuts each herd that has grown too large in two, by a random line through its centre.
    void splitLarge(const ActContext& context) const;
    /// Puts a newborn in its parent's herd, `distance` from the parent.
    void adopt(const ActContext& context, size_t child, size_t parent, float distance) const;
};

class HerdBehaviour : public Behaviour {
public:
    explicit HerdBehaviour(const Herding& herding) : m_herding(herding) {}

    void start(const ActContext& context) override;
    void use(const ActContext& context, const UseTool& stroke) override;

private:
    const Herding& m_herding;
};

/// Finds the row of each agent's herd. Neighbours mostly share one, so it remembers the last.
class HerdLookup {
public:
    explicit HerdLookup(const AgentStore& agents)
        : m_herds(*agents.membership()), m_groups(agents.groups())
    {
    }

    size_t operator()(size_t row)
    {
        if (m_herds[row] != m_herd) {
            m_herd = m_herds[row];
            m_group = m_groups.rowOf(m_herd);
        }
        return m_group;
    }

private:
    const Column<Id>& m_herds;
    const Groups& m_groups;
    Id m_herd = 0;
    size_t m_group = 0;
};

} // namespace biotope
