#include "core/lab/search/miniature.h"

#include "core/agents/kind_spec.h"

namespace biotope {

namespace {

/// Roughly, in the time that a cell of a written field takes.
double workOf(const Scenario& scenario)
{
    double work = 0;
    for (const PopulationPlan& plan : scenario.populations) {
        const KindSpec& kind = *plan.kind;
        const bool hasTrails = !kind.trails.inUse(plan.settings).empty();
        work += kind.isField()
                    ? double(kind.topology.lattice(scenario.arena(), plan.settings).count())
                    : 0;
        work += hasTrails ? 0.2 * double(scenario.trailCells().count()) : 0;
        work += kind.founding.count
                    ? plan.settings.value(*kind.founding.count) * (hasTrails ? 2 : 40)
                    : 0;
    }
    return work;
}

} // namespace

Strings miniatureOf(const Scenario& scenario)
{
    constexpr double quickWork = 20000;
    const double share = quickWork / workOf(scenario);
    if (share >= 1 || !scenario.habitat.empty() || !scenario.obstacles.empty()) {
        return {};
    }
    const Arena arena = scenario.arena();
    const double side = std::ceil(std::sqrt(share * arena.width * arena.height));
    Strings settings{filled("world.width=%1", side), filled("world.height=%1", side)};
    for (const Scenario::Entry& entry : scenario.entries()) {
        const PopulationPlan* plan = scenario.find(entry.population);
        if (plan == nullptr) {
            continue;
        }
        const auto is = [&](std::optional<ParameterHandle> handle) {
            return handle && &plan->settings.parameters()[handle->index] == entry.parameter.get();
        };
        const Founding& founding = plan->kind->founding;
        const bool isLimit =
            entry.name == "max_count" && entry.value < entry.parameter->allowed.high;
        if (is(founding.count) || is(founding.regrowth) || isLimit) {
            settings.push_back(
                filled("%1=%2", entry.key(),
                       std::max(std::ceil(share * entry.value), entry.parameter->allowed.low)));
        }
    }
    return settings;
}

} // namespace biotope
