#include "core/world/agent_edits.h"
#include "core/behaviour/births.h"

#include <unordered_map>

namespace biotope {
namespace {

size_t rowOfLiving(const AgentStore& agents, Id agent)
{
    const auto row = agents.rowOf(agent);
    if (!row) {
        throw InputError(Text::tr("creature %1 is no longer alive"), agent);
    }
    return *row;
}

} // namespace

Strings editAgents(const ActContext& context, const EditAgents& command)
{
    const AgentStore& agents = context.agents;
    std::unordered_map<Id, const Heredity*> changes;
    for (const auto& [agent, heredity] : command.changes) {
        checkHeredity(context.agents.kind(), context.settings, heredity);
        changes[agent] = &heredity;
    }
    std::vector<std::pair<size_t, const Heredity*>> found;
    agents.forMembers([&](size_t row) {
        if (const auto change = changes.find(agents.idAt(row)); change != changes.end()) {
            found.emplace_back(row, change->second);
            changes.erase(change);
        }
    });
    if (!changes.empty()) {
        throw InputError(Text::tr("creature %1 is no longer alive"), changes.begin()->first);
    }
    Strings warnings;
    for (const auto& [row, heredity] : found) {
        inherit(context, row, *heredity);
        if (warnings.empty()) {
            warnings = adaptationOf(agents.kind(), context.settings, *heredity);
        }
    }
    return warnings;
}

Id cloneAgent(const ActContext& context, Id original)
{
    AgentStore& agents = context.agents;
    const size_t row = rowOfLiving(agents, original);
    checkCapacity(agents.kind(), agents.size() + 1);
    const size_t copy = agents.duplicate(row);
    agents.setParent(copy, row);
    const Vec2 aside = direction(context.random(agents.idAt(copy), "clone").angle());
    agents.setPlace(copy,
                    context.moved(agents.place(row), aside * (3 * agents.bodies().radius[row])));
    return agents.idAt(copy);
}

Id releaseAgent(const ActContext& context, const Heredity& heredity, Vec2 place)
{
    checkHeredity(context.agents.kind(), context.settings, heredity);
    checkCapacity(context.agents.kind(), context.agents.size() + 1);
    const size_t row = spawn(context, 1, [&](Id) { return context.arena.confined(place); }).begin;
    inherit(context, row, heredity);
    return context.agents.idAt(row);
}

void moveAgent(const ActContext& context, Id agent, Vec2 to)
{
    context.agents.setPlace(rowOfLiving(context.agents, agent),
                            context.outsideObstacles(context.arena.confined(to), agent));
}

void removeAgent(const ActContext& context, Id agent)
{
    context.agents.kill(rowOfLiving(context.agents, agent), Fate::Removed);
}

size_t leaveObstacles(const ActContext& context)
{
    AgentStore& agents = context.agents;
    return context.pool.sum<size_t>(agents.size(), 4096, [&](Strip strip) {
        size_t moved = 0;
        for (size_t row = strip.begin; row < strip.end; ++row) {
            const Vec2 open = context.outsideObstacles(agents.place(row), agents.idAt(row));
            moved += open != agents.place(row) ? 1 : 0;
            agents.setPlace(row, open);
        }
        return moved;
    });
}

} // namespace biotope
