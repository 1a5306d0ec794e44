#include "core/run/queries/notables.h"
#include "core/body/body_part.h"
#include "core/history/species_name.h"
#include "core/measure/inspect.h"
#include "core/picture/painter.h"
#include "core/run/queries/queries.h"
#include "core/run/run.h"

namespace biotope {
namespace {

std::optional<AgentKey> bestHunter(const Run& run)
{
    std::optional<AgentKey> best;
    std::int32_t most = 0;
    for (const auto& [population, pedigree] : run.ancestry().pedigrees) {
        for (const auto& [id, life] : pedigree.lineage.lives()) {
            if (life.alive() && life.caught > most) {
                most = life.caught;
                best = {population, id};
            }
        }
    }
    return best;
}

Image portraitOf(const World& world, const Inspection& agent, SceneRequest view, int pixels)
{
    const Body body = bodyOf(agent.heredity);
    const bool jointed = !body.empty();
    const float across = jointed ? 1.4F * body.length() : 5 * agent.sprite.radius;
    view.camera = {agent.sprite.place - agent.sprite.heading * (jointed ? 0 : 0.08F * across),
                   float(pixels) / std::max(across, 0.01F), pixels, pixels};
    view.highlightedGroup = 0;
    view.lag = 0;
    view.pixelRatio = 1;
    return Painter().picture(world, view);
}

} // namespace

std::string titleOf(const Run& run, const AgentKey& key)
{
    const AgentStore& agents = run.world().population(key.population);
    std::string name = run.names()[Names::ofCreature(key.population, key.id)];
    if (const auto row = agents.rowOf(key.id); name.empty() && row && agents.kind().hasSpecies()) {
        if (const auto group = agents.groups().find((*agents.membership())[*row])) {
            name = nameOfGroup(run.names(), key.population, agents.groups().id(*group),
                               agents.groupHue(*group), true);
        }
    }
    return filled("%1 #%2",
                  name.empty() ? shownName(run.world().scenario().plan(key.population).name) : name,
                  key.id);
}

std::vector<Notable> notablesOf(const Run& run, const SceneRequest& view, int pixels)
{
    const World& world = run.world();
    // Each search and each portrait goes through everybody.
    constexpr size_t maxAgents = 100000;
    if (world.agentCount() > maxAgents) {
        return {};
    }
    const auto extreme = [&](Extreme wanted) { return findExtreme(world, wanted, noPopulation); };
    std::vector<Notable> notables;
    for (const auto& [distinction, key] :
         {std::pair{Text::tr("The best hunter"), bestHunter(run)},
          {Text::tr("The oldest"), extreme(Extreme::Oldest)},
          {Text::tr("The most children"), extreme(Extreme::MostProlific)},
          {Text::tr("The largest"), extreme(Extreme::Largest)}}) {
        const auto agent = key ? inspect(world, *key) : std::nullopt;
        if (agent && std::ranges::count(notables, *key, &Notable::key) == 0) {
            notables.push_back(
                {*key, distinction, titleOf(run, *key), portraitOf(world, *agent, view, pixels)});
        }
    }
    return notables;
}

} // namespace biotope
