#include "core/world/editing.h"
#include "core/world/batches.h"
#include "core/world/births.h"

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

void useBrush(const ActContext& context, const UseTool& stroke)
{
    AgentStore& agents = context.agents;
    if (stroke.tool == addTool.key) {
        const float touches =
            1 + std::min(length(stroke.to - stroke.from) / (2 * stroke.radius), 100.F);
        const auto& brushLoad = agents.kind().founding.brushLoad;
        const size_t load = brushLoad ? brushLoad(agents, stroke.radius) : 1;
        spawn(context, size_t(touches * float(load)), [&](Id agent) {
            Random random = context.random(agent, "brush");
            const Vec2 centre = stroke.from + (stroke.to - stroke.from) * random.uniform();
            return context.moved(context.arena.confined(centre), random.inDisc(stroke.radius));
        });

    } else if (stroke.tool == eraseTool.key) {
        const Obstacle path{stroke.from, stroke.to};
        context.pool.forStrips(agents.size(), 16384, [&](Strip strip) {
            for (size_t row = strip.begin; row < strip.end; ++row) {
                if (length(path.offsetTo(agents.place(row))) <= stroke.radius) {
                    agents.kill(row, Fate::Removed);
                }
            }
        });
        for (size_t channel = 0; agents.trail() != nullptr && channel < agents.trail()->channels();
             ++channel) {
            agents.trail()->paint(channel, stroke.from, stroke.to, stroke.radius, 0);
        }
    } else {
        throw InputError(Text::tr("%1 have no tool \"%2\""), agents.kind().name, stroke.tool);
    }
}

void editAgents(const ActContext& context, const EditAgents& command)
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
    for (const auto& [row, heredity] : found) {
        inherit(context, row, *heredity);
    }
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

CommandResult editBy(const Command& command, const std::function<ActContext(Serial)>& contextOf)
{
    CommandResult result;
    const auto noteAdaptation = [&](const ActContext& context, const Heredity& heredity) {
        if (result.warnings.empty()) {
            result.warnings.push_back(
                adaptationOf(context.agents.kind(), context.settings, heredity));
            std::erase(result.warnings, std::string());
        }
    };
    if (const auto* edit = std::get_if<EditAgents>(&command)) {
        const ActContext context = contextOf(edit->population);
        editAgents(context, *edit);
        for (const auto& change : edit->changes) {
            noteAdaptation(context, change.second);
        }
    } else if (const auto* clone = std::get_if<CloneAgent>(&command)) {
        result.agent = {clone->agent.population,
                        cloneAgent(contextOf(clone->agent.population), clone->agent.id)};
    } else if (const auto* move = std::get_if<MoveAgent>(&command)) {
        moveAgent(contextOf(move->agent.population), move->agent.id, move->place);
    } else if (const auto* release = std::get_if<ReleaseAgent>(&command)) {
        const ActContext context = contextOf(release->population);
        result.agent = {release->population,
                        releaseAgent(context, release->heredity, release->place)};
        noteAdaptation(context, release->heredity);
    } else if (const auto* set = std::get_if<SetColumns>(&command)) {
        setColumns(contextOf(set->population), *set);
    } else if (const auto* removal = std::get_if<RemoveAgents>(&command)) {
        removeAgents(contextOf(removal->population), *removal);
    } else {
        const AgentKey agent = std::get<RemoveAgent>(command).agent;
        removeAgent(contextOf(agent.population), agent.id);
    }
    return result;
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
