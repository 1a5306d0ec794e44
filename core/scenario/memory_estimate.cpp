#include "core/scenario/memory_estimate.h"
#include "core/agents/agent_store.h"
#include "core/base/machine.h"
#include "core/scenario/scenario.h"
#include "core/scenario/scenario_edits.h"

namespace biotope {
namespace {

double trailBytes(const PopulationPlan& plan, const Cells& cells)
{
    const auto channels = double(plan.kind->trails.inUse(plan.settings).size());
    const double each = TrailField::bytesPerCell + channels * TrailField::bytesPerChannelCell;
    return channels > 0 ? double(cells.count()) * each : 0;
}

size_t cellCount(const PopulationPlan& plan, const Arena& arena)
{
    return plan.kind->isField() ? plan.kind->topology.lattice(arena, plan.settings).count() : 0;
}

/// The most agents that a population's settings ask for, anywhere and at any time.
double peakDemand(const PopulationPlan& plan, const Habitat& habitat)
{
    Settings peak = plan.settings;
    for (const auto& factors : plan.kind->capacity.demands) {
        for (const ParameterHandle factor : factors) {
            const std::string key = plan.name + '.' + peak.parameters()[factor.index].key;
            peak.set(factor, std::max(peak.value(factor), habitat.peakOf(key)));
        }
    }
    return plan.kind->capacity.demand(peak) + habitat.peakOf(plan.name);
}

} // namespace

double bytesNeeded(const Scenario& scenario)
{
    // Even a small world has the obstacles' grid, and the first blocks of its pools.
    double bytes = 8 << 20;
    for (const PopulationPlan& plan : scenario.populations) {
        const Capacity& capacity = plan.kind->capacity;
        bytes += capacity.bytesEach * std::min(capacity.growth * peakDemand(plan, scenario.habitat),
                                               double(capacity.agents)) +
                 capacity.bytesEach * double(cellCount(plan, scenario.arena())) +
                 trailBytes(plan, scenario.trailCells());
    }
    return bytes;
}

void checkSize(const Scenario& scenario)
{
    for (const PopulationPlan& plan : scenario.populations) {
        if (const size_t count = cellCount(plan, scenario.arena()); count > AgentStore::maxCells) {
            throw InputError(Text::tr("%1 would have %2 cells, but the limit is %3; shrink the "
                                      "world or raise %1.cell"),
                             plan.name, count, AgentStore::maxCells);
        }
        const Cells cells = scenario.trailCells();
        if (const double field = trailBytes(plan, cells);
            field > 0 && cells.count() > TrailField::maxCells) {
            throw InputError(
                Text::tr("the trail of %1 would have %2 cells and need %3, but the limit is %4 "
                         "cells; shrink the world or raise world.trail_cell"),
                plan.name, cells.count(), byteSizeText(field), TrailField::maxCells);
        }
    }
    if (bytesNeeded(scenario) > memoryLimit()) {
        throw InputError(Text::tr("this world would need %1 of memory, and there is only %2"),
                         byteSizeText(bytesNeeded(scenario)), byteSizeText(memoryLimit()));
    }
}

void checkStart(const Scenario& scenario)
{
    for (const PopulationPlan& plan : scenario.populations) {
        const Capacity& capacity = plan.kind->capacity;
        if (const double demand = capacity.demand(plan.settings);
            demand > double(capacity.agents)) {
            throw InputError("%1: %2", plan.name,
                             filled(Text::tr("%1 agents are more than the limit of %2"), demand,
                                    capacity.agents));
        }
    }
    checkStartingPlaces(scenario);
    checkSize(scenario);
    if (scenario.rules) {
        scenario.rules->checkRunnable();
        scenario.rules->check(scenario);
    }
}

} // namespace biotope
