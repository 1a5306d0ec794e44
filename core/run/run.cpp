#include "core/run/run.h"
#include "core/platform/files.h"
#include "core/scenario/scenario_edits.h"

namespace biotope {

Run Run::opened(const WorldSource& source, Machine& machine)
{
    Entries differences;
    Snapshot snapshot = load(source, machine.pool, &differences);
    Run run = at(source.name, [&] { return Run(std::move(snapshot), machine); });
    run.m_differences = std::move(differences);
    return run;
}

Run::Run(const WorldSource& source, Machine& machine) : Run(opened(source, machine))
{
    if (source.rewind) {
        at(source.name, [&] { rewind(*source.rewind); });
    }
    if (source.isSnapshot()) {
        adapt(source);
    }
}

Run::Run(const WorldState& start, Machine& machine) : Run(Snapshot{start, start}, machine)
{
    m_atStart = true;
}

Run::Run(Snapshot snapshot, Machine& machine)
    : m_present(snapshot.world, std::move(snapshot.ancestry),
                {snapshot.world.step, snapshot.place.moment.commands}, machine),
      m_viewpoint(snapshot.viewpoint), m_editor(std::move(snapshot.editor)),
      m_inputs(std::move(snapshot.inputs)), m_journal(std::move(snapshot.journal))
{
    if (m_journal.branches.empty()) {
        m_atStart = snapshot.world.tables.empty() && snapshot.world.step == 0;
        m_journal.add({.start = std::make_shared<const WorldState>(std::move(snapshot.start)),
                       .history = std::move(snapshot.history),
                       .files = std::move(snapshot.files),
                       .names = std::move(snapshot.names)});
        return;
    }
    m_branch = snapshot.place.branch;
    m_journal[m_branch].files = std::move(snapshot.files);
    m_leaving = snapshot.place.leaving;
    m_present.observe();
    line().keep(m_present.moment, world(), ancestry(), false,
                std::make_shared<const WorldState>(std::move(snapshot.world)));
}

void Run::adapt(const WorldSource& source)
{
    if (source.seed && *source.seed != world().scenario().seed) {
        apply(SetSeed{*source.seed});
    }
    // A state with a table counts as one that has begun.
    WorldState begun{world().scenario(), world().steps(), {{}}};
    for (const Command& command : biotope::adapt(begun, source, &m_differences)) {
        apply(command);
    }
}

void Run::rewind(std::uint64_t step)
{
    const std::uint64_t first = timeline() != nullptr ? timeline()->first() : world().steps();
    const std::uint64_t last = timeline() != nullptr ? timeline()->last : first;
    if (step < first || step > last) {
        throw InputError(Text::tr("its run has the steps %1 to %2, and not %3"), first, last, step);
    }
    if (timeline() != nullptr) {
        seek(step);
    }
    if (world().steps() != step) {
        throw InputError(Text::tr("step %1 was taken on a graphics card and cannot be repeated; "
                                  "these were stored: %2"),
                         step, storedSteps(*timeline()));
    }
}

Snapshot Run::snapshotOfPresent() const
{
    Snapshot snapshot{.world = world().store(),
                      .history = history(),
                      .ancestry = ancestry(),
                      .names = namesOfTheBorn()};
    snapshot.history.forgetAfter(world().steps());
    return snapshot;
}

Snapshot Run::snapshot() const
{
    Snapshot snapshot = snapshotOfPresent();
    snapshot.start = start();
    snapshot.viewpoint = m_viewpoint;
    snapshot.files = branch().files;
    snapshot.editor.drafts = m_editor.drafts;
    snapshot.inputs = m_inputs;
    if (timeline() != nullptr) {
        snapshot.journal = m_journal;
        snapshot.place = place();
        // The snapshot's own world stands for a keyframe at the present.
        auto& keyframes = snapshot.journal[m_branch].timeline.keyframes;
        if (const auto same = std::ranges::find(keyframes.begin() + 1, keyframes.end(),
                                                m_present.moment, &Timeline::Keyframe::moment);
            same != keyframes.end()) {
            keyframes.erase(same);
        }
        snapshot.journal.fit(snapshot.journal.bytes(true) + Journal::fileBudget, m_branch);
    }
    return snapshot;
}

const Timeline* Run::timeline() const
{
    return branch().timeline.keyframes.empty() ? nullptr : &branch().timeline;
}

void Run::keepTimeline(double budgetBytes)
{
    m_budget = budgetBytes;
    if (timeline() == nullptr) {
        beginTimeline();
    }
}

void Run::beginTimeline()
{
    m_present.observe();
    m_present.moment = {world().steps(), 0};
    if (m_present.backup) {
        keepBackups();
    }
    line().last = world().steps();
    line().keep(m_present.moment, world(), ancestry(), true, m_atStart ? branch().start : nullptr);
}

void Run::startHere()
{
    m_journal[m_branch].start = std::make_shared<const WorldState>(world().store());
    m_atStart = true;
}

void Run::keep(bool passed)
{
    if (line().keep(m_present.moment, world(), ancestry(), passed) > 0) {
        m_journal.fit(m_budget, m_branch);
    }
}

bool Run::step()
{
    m_atStart = false;
    if (timeline() == nullptr) {
        m_present.step(nullptr);
        return !world().extinctions().empty();
    }
    if (inThePast() && !m_leaving) {
        const Moment next = line().momentOf(world().steps() + 1);
        if (line().reachable(next, m_journal.foreign) == next) {
            Replay{m_journal, m_branch, m_budget, world().machine(), &m_present, {}}.prove(next);
            // A stored state is the true one, where stepping might not arrive at it.
            if (line().openCheck(next) != nullptr || line().leapsTo(next.step)) {
                seek(next.step);
            }
            while (m_present.moment < next) {
                m_present.advance(line());
            }
            return false;
        }
    }
    branchOff();
    m_present.step(timeline());
    m_present.observe();
    ++m_stepsTaken;
    if (line().extend(world())) {
        keep();
    }
    return !world().extinctions().empty();
}

void Run::importState(const WorldState& state)
{
    const ThreadPool::CancellationScope finishing(world().machine().pool, nullptr);
    RunState later(state, ancestry(), {state.step, m_present.moment.commands}, world().machine());
    branchOff();
    // The card's steps do not replace those before them, so these end with a hash.
    keep();
    const std::uint64_t steps = state.step - world().steps();
    become(std::move(later));
    m_present.world->keepEvents();
    m_present.world->makeUpRegrowth(steps);
    m_stepsTaken += steps;
    line().leap(state.step);
    keep();
    m_journal[m_branch].history.sample(world(), m_extras);
}

bool Run::observe()
{
    if (timeline() == nullptr) {
        m_present.observe();
    }
    return m_journal[m_branch].history.sampleIfDue(world(), m_extras);
}

CommandResult Run::apply(const Command& command, Gesture gesture)
{
    const bool forks = inThePast();
    if (forks) {
        m_journal.checkRoom();
    }
    const Moment before = m_present.moment;
    Names born = forks ? namesOfTheBorn() : Names();
    CommandResult result = m_present.execute(command, timeline());
    m_atStart = false;
    if (timeline() == nullptr) {
        return result;
    }
    const bool passed = !forks || fork(before, std::move(born));
    const bool full = line().append(command, gesture, world().scenario());
    if (forks || full) {
        keep(passed);
    }
    if (full) {
        line().forgetOldest();
    }
    return result;
}

bool Run::fork(Moment moment, Names names)
{
    Branch forked = branch();
    const bool passed = forked.timeline.openCheck(moment) == nullptr;
    forked.parent = m_branch;
    forked.fork = moment.step;
    forked.name.clear();
    forked.names = std::move(names);
    forked.timeline.cut(moment);
    forked.history.forgetAfter(moment.step);
    for (FileMark& mark : forked.files) {
        mark.step = std::min(mark.step, moment.step);
    }
    forked.bookmarks.erase(forked.bookmarks.upper_bound(moment.step), forked.bookmarks.end());
    m_branch = m_journal.add(std::move(forked));
    m_leaving = false;
    return passed;
}

void Run::branchOff()
{
    if (inThePast()) {
        m_journal.checkRoom();
        keep(fork(m_present.moment, namesOfTheBorn()));
    }
}

void Run::goTo(JournalPosition place, const JumpProgress& progress)
{
    Timeline& target = m_journal[place.branch].timeline;
    if (!inThePast()) {
        keep();
    }
    if (place.branch != m_branch) {
        target.interval = Timeline::shortestInterval;
    }
    place.moment = target.reachable(place.moment, m_journal.foreign);
    if (place.branch != m_branch || place.moment != m_present.moment) {
        const RunState* known = place.branch == m_branch ? &m_present : nullptr;
        become(Replay{m_journal, place.branch, m_budget, world().machine(), known, progress}.reach(
            place.moment));
    }
    m_branch = place.branch;
    m_leaving = place.leaving && inThePast();
}

void Run::restart(const WorldState& start)
{
    m_journal.checkRoom();
    RunState fresh(start, {}, {start.step, 0}, world().machine());
    if (!inThePast()) {
        keep();
    }
    become(std::move(fresh));
    m_branch =
        m_journal.add({.fork = start.step, .start = std::make_shared<const WorldState>(start)});
    m_leaving = false;
    m_atStart = true;
    beginTimeline();
    m_journal.fit(m_budget, m_branch);
}

void Run::become(RunState present)
{
    if (m_present.backup) {
        present.backup.emplace();
    }
    m_present = std::move(present);
}

// Another future gives the same ids to other creatures, which must not inherit the names.
Names Run::namesOfTheBorn() const
{
    Names born = names();
    std::erase_if(born.byKey, [&](const auto& entry) {
        const Names::Key& key = entry.first;
        // A population that was removed keeps its names, for it returns with a rewind.
        const AgentStore* population = world().find(key.population);
        return population == nullptr
                   ? Id(key.population) >= world().scenario().populationsMade
                   : key.id >= (key.isGroup ? population->nextGroup() : population->nextId());
    });
    return born;
}

Scenario Run::nextScenario(const Looks& looks) const
{
    Scenario scenario = world().scenario().with(onRestart());
    scenario.looks = looks;
    return scenario.withFreshSerials();
}

bool Run::keepForRestart(const Command& command)
{
    const auto* set = std::get_if<SetParameter>(&command);
    if (set == nullptr) {
        return false;
    }
    const Scenario::Entry entry = world().scenario().entry(set->parameter);
    if (entry.parameter->effect != Effect::OnRestart) {
        return false;
    }
    entry.parameter->check(entry.key(), set->value);
    if (set->value == entry.value) {
        m_journal[m_branch].onRestart.erase(entry.address());
    } else {
        m_journal[m_branch].onRestart[entry.address()] = set->value;
    }
    return true;
}

bool Run::isBeingBuilt() const
{
    if (world().steps() > 0 || !start().tables.empty() || timeline() == nullptr ||
        (!start().scenario.populations.empty() && start().scenario.habitat.empty() &&
         world().scenario().habitat.empty())) {
        return false;
    }
    return std::ranges::all_of(
        std::span(timeline()->log).first(m_present.moment.commands - timeline()->forgotten),
        [](const auto& entry) { return editsScenario(entry->command); });
}

void Run::startOver(Gesture gesture)
{
    StartOver command;
    // The timeline counts in one time step from its start, so that has to wait.
    std::map<Address, double> waiting;
    for (const auto& [address, value] : onRestart()) {
        if (address == Address{noPopulation, "dt"}) {
            waiting[address] = value;
        } else if (address.population == noPopulation ||
                   world().find(address.population) != nullptr) {
            command.settings.push_back({address, value});
        }
    }
    apply(command, gesture);
    m_journal[m_branch].onRestart = std::move(waiting);
    m_journal[m_branch].history = {};
    observe();
}

Scenario settingsOf(const WorldSource& source)
{
    ThreadPool pool(1);
    WorldState unbegun{load(source, pool).world.scenario};
    if (source.isSnapshot()) {
        adapt(unbegun, source);
    }
    return unbegun.scenario;
}

void save(const Snapshot& snapshot, const std::string& path, ThreadPool& pool)
{
    const ThreadPool::CancellationScope finishing(pool, nullptr);
    writeFile(path, encodeSnapshot(snapshot, pool));
}

} // namespace biotope
