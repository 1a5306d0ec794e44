#include "ui/analyse/lab/present_world.h"

#include "core/io/scenario/scenario_file.h"
#include "core/platform/files.h"
#include "core/run/live/frame.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/user_folder.h"

#include <QCryptographicHash>
#include <QDir>

namespace biotope {

WorldSource presentSource(const Frame& frame)
{
    const Scenario scenario = frame.scenario->with(frame.onRestart).withFreshSerials();
    if (const auto preset = asPreset(scenario)) {
        return *preset;
    }
    const QByteArray text = QByteArray::fromStdString(scenarioText(scenario, Detail::Complete));
    const UserFolder folder("experiments", ".toml");
    QDir().mkpath(folder.path());
    const std::string path = toStd(
        folder.pathOf(QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex().left(12)));
    writeFile(path, toStd(text));
    return {path};
}

Entries variableEntries(const Scenario& scenario)
{
    Entries entries = allEntries(scenario);
    std::erase_if(entries, [&](const auto& entry) {
        return scenario.habitat.cycleOf(entry.key()) != nullptr;
    });
    std::ranges::stable_partition(entries,
                                  [](const auto& entry) { return entry.owner != "world"; });
    return entries;
}

int tellingSteps(const Scenario& scenario)
{
    double seconds = 10;
    for (const PopulationPlan& plan : scenario.populations) {
        seconds = std::max(seconds, plan.kind->tellingSeconds);
    }
    const double usual = seconds / scenario.world.value(worldParameter.dt);
    double steps = usual;
    for (const Cycle& cycle : scenario.habitat.cycles) {
        steps = std::max(steps, 2 * cycle.period);
    }
    for (const Event& event : scenario.habitat.events) {
        steps = std::max(steps, event.until.value_or(event.at) + usual / 2);
    }
    return int(std::min(std::round(steps), 1e6));
}

} // namespace biotope
