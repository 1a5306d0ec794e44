#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/io/scenario/scenario_file.h"
#include "core/run/run.h"
#include "core/run/scenario_from_run.h"
#include "core/scenario/scenario_edits.h"

namespace biotope {

namespace {

Scenario retold(const WorldSource& source)
{
    if (!source.isSnapshot() || source.seed || !source.assignments.empty() ||
        !source.events.empty()) {
        throw InputError("--replay takes a snapshot, and no --seed, --set or --at");
    }
    ThreadPool pool(1);
    const Snapshot snapshot = load(source, pool);
    const ScenarioFromRun told = at(source.name, [&] { return ScenarioFromRun::of(snapshot); });
    printLine(filled("# The run of a snapshot, which has taken %1 steps.", snapshot.world.step));
    constexpr size_t maxToName = 10;
    for (const std::string& gap : slice(told.gaps, 0, maxToName)) {
        printLine("# This will not give its hash: " + gap + '.');
        warn(source.name + ": this scenario will not give its hash: " + gap);
    }
    return told.scenario;
}

} // namespace

void declareScenario(const Arguments& program)
{
    const Arguments command =
        program.command("scenario", "Prints a source's settings as a commented scenario file");
    const auto source = std::make_shared<WorldSource>();
    const auto replay = std::make_shared<bool>();
    command.source(*source);
    command.flag("--replay",
                 "Prints a snapshot's start, with each later change of a setting as an event",
                 *replay);
    command.then([source, replay] {
        const Scenario scenario = *replay ? retold(*source) : settingsOf(*source);
        checkStartingPlaces(scenario);
        printLine(trimmed(scenarioText(scenario, Detail::Explained)));
    });
}

} // namespace biotope
