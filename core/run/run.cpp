#include "core/run/run.h"

#include "core/io/files.h"

namespace biotope {

Run::Run(const Source& source, Machine& machine)
    : Run(load(source, machine.pool), source.name, machine)
{
    if (source.isSnapshot()) {
        for (const QString& assignment : source.assignments) {
            apply(parseAssignment(m_world.scenario(), assignment));
        }
    }
}

Run::Run(const WorldState& start, Machine& machine) : m_world(start, machine), m_start(start) {}

Run::Run(Snapshot snapshot, const QString& name, Machine& machine)
    : m_world(at(name, [&] { return World(snapshot.world, machine); })),
      m_start(std::move(snapshot.start)), m_history(std::move(snapshot.history)),
      m_viewpoint(std::move(snapshot.viewpoint))
{
}

void Run::apply(const Command& command)
{
    m_world.apply(command);
    if (const auto* rename = std::get_if<RenamePopulation>(&command)) {
        m_history.rename(rename->name, rename->newName);
    } else if (const auto* removal = std::get_if<RemovePopulation>(&command)) {
        m_history.rename(removal->name, {});
    }
}

Scenario settingsOf(const Source& source)
{
    ThreadPool pool(1);
    Scenario scenario = load(source, pool).world.scenario;
    for (const QString& assignment : source.assignments) {
        const SetParameter set = parseAssignment(scenario, assignment);
        scenario.set(set.key, set.value);
    }
    return scenario;
}

void save(const Snapshot& snapshot, const QString& path, ThreadPool& pool)
{
    writeFile(path, encodeSnapshot(snapshot, pool));
}

} // namespace biotope
