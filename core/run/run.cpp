#include "core/run/run.h"

#include "core/io/files.h"

namespace biotope {

Run::Run(const Source& source, Machine& machine) : Run(load(source, machine.pool), source, machine)
{
}

Run::Run(const WorldState& start, Machine& machine)
    : m_world(std::make_unique<World>(start, machine)), m_start(start)
{
}

Run::Run(Snapshot snapshot, const Source& source, Machine& machine)
    : m_world(at(source.name, [&] { return std::make_unique<World>(snapshot.world, machine); })),
      m_start(std::move(snapshot.start)), m_history(std::move(snapshot.history)),
      m_viewpoint(snapshot.viewpoint), m_ancestry(std::move(snapshot.ancestry)),
      m_names(std::move(snapshot.names))
{

    for (const SetParameter& command : adapt(snapshot.world, source)) {
        apply(command);
    }
}

Snapshot Run::snapshot() const
{
    Snapshot snapshot{m_world->store(), m_start,    m_history,
                      m_viewpoint,      m_ancestry, namesOfTheBorn()};

    snapshot.history.forgetAfter(m_world->steps());
    return snapshot;
}

void Run::keepTimeline(double budgetBytes)
{
    m_world->keepEvents();
    m_ancestry.observe(*m_world);
    m_timeline = std::make_unique<Timeline>(*m_world, m_ancestry, budgetBytes);
    m_now = {m_world->steps(), 0};
}

bool Run::step()
{
    if (!m_timeline) {
        stepWorld();
        return !m_world->extinctions().empty();
    }
    if (m_now.step < m_timeline->last()) {
        if (const auto next = m_timeline->momentOf(m_now.step + 1);
            m_timeline->reachable(next) == next) {
            goTo(next);
            return false;
        }
        forgetFuture();
    }
    stepWorld();
    ++m_now.step;
    m_ancestry.observe(*m_world);
    m_timeline->extend(*m_world, m_ancestry);
    return !m_world->extinctions().empty();
}

void Run::stepWorld()
{
    if (m_backup) {
        m_backup->step(*m_world);
    } else {
        m_world->step();
    }
}

void Run::replaceWorld(const WorldState& state)
{
    m_world = std::make_unique<World>(state, m_world->machine());
    m_world->keepEvents();
    if (m_backup) {
        m_backup->clear();
    }
}

void Run::importState(const WorldState& state)
{
    const ThreadPool::Heeding finishing(m_world->machine().pool, nullptr);
    replaceWorld(state);
    forgetFuture();
    m_world->makeUpRegrowth(state.step - std::exchange(m_now.step, state.step));
    m_timeline->importState(*m_world, m_ancestry);
    m_history.sample(*m_world);
}

bool Run::observe()
{
    if (!m_timeline) {
        m_world->keepEvents();
        m_ancestry.observe(*m_world);
    }
    return m_history.sampleIfDue(*m_world);
}

void Run::seek(std::uint64_t step)
{
    goTo(m_timeline->momentOf(step));
}

void Run::undo()
{
    if (const auto before = m_timeline->beforeGesture(m_now)) {
        goTo(*before);
        forgetFuture();
    }
}

void Run::goTo(Timeline::Moment target)
{
    target = m_timeline->reachable(target);
    const Timeline::Keyframe& keyframe = m_timeline->keyframeBefore(target);
    // The next step is taken even where it is a keyframe, so that its deaths can be seen.
    const std::uint64_t steppable = m_now.step + (keyframe.imported ? 0 : 1);
    if (target < m_now || keyframe.moment.step > steppable) {
        replaceWorld(keyframe.state);
        m_ancestry = keyframe.ancestry;
        m_now = keyframe.moment;
    }
    while (m_now < target) {
        if (const Command* command = m_timeline->commandAt(m_now)) {
            execute(*command);
            ++m_now.commands;
        } else {
            stepWorld();
            m_ancestry.observe(*m_world);
            ++m_now.step;
        }
    }
}

CommandResult Run::execute(const Command& command)
{
    m_world->keepEvents();
    CommandResult result = m_world->apply(command);
    if (m_backup) {
        m_backup->log(*m_world, command);
    }
    if (const auto* placing = std::get_if<PlaceAgents>(&command)) {
        m_ancestry.forget(m_world->population(placing->population));
    }
    m_ancestry.observe(*m_world);
    return result;
}

// Another future gives the same ids to other creatures, which must not inherit the names.
Names Run::namesOfTheBorn() const
{
    Names born = m_names;
    std::erase_if(born.byKey, [&](const auto& entry) {
        const Names::Key& key = entry.first;
        // A population that was removed keeps its names, for it returns with a rewind.
        const AgentStore* population = m_world->find(key.population);
        return population == nullptr
                   ? Id(key.population) >= m_world->scenario().populationsMade
                   : key.id >= (key.isGroup ? population->nextGroup() : population->nextId());
    });
    return born;
}

void Run::forgetFuture()
{
    m_timeline->cut(m_now);
    m_history.forgetAfter(m_now.step);
    m_names = namesOfTheBorn();
}

CommandResult Run::apply(const Command& command)
{
    Names born = namesOfTheBorn();
    CommandResult result = execute(command);
    if (m_timeline) {
        forgetFuture();
        m_timeline->log(command, *m_world, m_ancestry);
        ++m_now.commands;
    }
    m_names = std::move(born);
    return result;
}

Scenario Run::nextScenario(const Looks& looks) const
{
    Scenario scenario = m_world->scenario().with(m_onRestart);
    scenario.looks = looks;
    return scenario.afresh();
}

bool Run::keepForRestart(const Command& command)
{
    const auto* set = std::get_if<SetParameter>(&command);
    if (set == nullptr) {
        return false;
    }
    const Scenario::Entry entry = m_world->scenario().entry(set->parameter);
    if (entry.parameter->effect != Effect::OnRestart) {
        return false;
    }
    entry.parameter->check(entry.key(), set->value);
    if (set->value == entry.value) {
        m_onRestart.erase(entry.address());
    } else {
        m_onRestart[entry.address()] = set->value;
    }
    return true;
}

Scenario settingsOf(const Source& source)
{
    ThreadPool pool(1);
    WorldState unbegun{load(source, pool).world.scenario};
    adapt(unbegun, source);
    return unbegun.scenario;
}

void save(const Snapshot& snapshot, const QString& path, ThreadPool& pool)
{
    const ThreadPool::Heeding finishing(pool, nullptr);
    writeFile(path, encodeSnapshot(snapshot, pool));
}

} // namespace biotope
