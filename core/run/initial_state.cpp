#include "core/run/initial_state.h"
#include "core/run/run.h"
#include "core/scenario/scenario_edits.h"

namespace biotope {
namespace {

/// None unless it was built.
std::vector<const Command*> buildingCommands(const Run& run)
{
    std::vector<const Command*> commands;
    bool isBuilt = false;
    for (size_t index = 0; run.timeline() != nullptr && index < run.place().moment.commands;
         ++index) {
        const Timeline::Entry* entry = run.timeline()->entry(index);
        if (entry == nullptr || entry->step > 0) {
            break;
        }
        commands.push_back(&entry->command);
        isBuilt = isBuilt || std::holds_alternative<StartOver>(entry->command);
    }
    return isBuilt ? commands : std::vector<const Command*>();
}

} // namespace

Scenario initialScenario(const Run& run)
{
    Scenario scenario = run.start().scenario;
    for (const Command* command : buildingCommands(run)) {
        if (editsScenario(*command)) {
            scenario = editedScenario(std::move(scenario), *command, 0);
        }
    }
    return scenario;
}

WorldState initialState(const Run& run)
{
    const std::vector<const Command*> commands = buildingCommands(run);
    if (commands.empty()) {
        return run.start();
    }
    // Each StartOver makes the agents anew, so only what follows the last one needs a world.
    const auto sinceLast =
        std::find_if(commands.rbegin(), commands.rend(), [](const Command* command) {
            return std::holds_alternative<StartOver>(*command);
        }).base();
    WorldState state{run.start().scenario};
    std::for_each(commands.begin(), sinceLast, [&](const Command* command) {
        state.scenario = editedScenario(std::move(state.scenario), *command, 0);
    });
    // Without tables, a file cannot say which serials the populations have.
    if (sinceLast == commands.end() && state.scenario.withFreshSerials() == state.scenario) {
        return state;
    }
    World world(state, run.world().machine());
    std::for_each(sinceLast, commands.end(),
                  [&](const Command* command) { world.apply(*command); });
    return world.store();
}

} // namespace biotope
