#include "core/guide/trials.h"
#include "core/run/initial_state.h"
#include "core/run/run.h"
#include "core/scenario/scenario_edits.h"

namespace biotope {

namespace {

bool placedAgentsAtFirst(const Run& run)
{
    return run.timeline() != nullptr &&
           std::ranges::any_of(run.timeline()->log, [](const auto& entry) {
               return entry->step == 0 && !editsScenario(entry->command);
           });
}

/// Gives a world that has begun the settings that a later one of its run has.
void catchUp(World& world, const Scenario& later)
{
    world.apply(SetLinks{later.links});
    world.apply(SetHabitat{});
    for (const Scenario::Entry& entry : later.entries()) {
        if (entry.value != world.scenario().entry(entry.key()).value) {
            world.apply(SetParameter{entry.address(), entry.value});
        }
    }
    world.apply(SetHabitat{later.habitat});
}

} // namespace

WorldState startOfLesson(const Run& run, const Looks& looks)
{
    WorldState start = placedAgentsAtFirst(run) ? initialState(run) : run.start();
    if (start.tables.empty()) {
        return {run.nextScenario(looks)};
    }
    const Scenario& present = run.world().scenario();
    const auto alike = [](const PopulationPlan& a, const PopulationPlan& b) {
        return a.serial == b.serial && a.name == b.name && a.kind == b.kind;
    };
    if (std::ranges::equal(start.scenario.populations, present.populations, alike) &&
        (start.scenario.populations != present.populations ||
         start.scenario.links != present.links || start.scenario.habitat != present.habitat)) {
        World world(start, run.world().machine());
        catchUp(world, present);
        start = world.store();
    }
    start.scenario.looks = looks;
    return start;
}

std::string LessonTrial::label() const
{
    return filled("%1: %2", number,
                  isRepeated ? filled(Text::tr("%1 (runs: %2)"), changes, runs.size()) : changes);
}

LessonTrial::Band LessonTrial::bandOf(const Address& statistic) const
{
    Band band;
    for (size_t sample = 0; !runs.empty() && sample < runs.front()->steps().size(); ++sample) {
        const double step = runs.front()->steps()[sample];
        double low = noValue;
        double high = noValue;
        double sum = 0;
        size_t count = 0;
        for (const auto& run : runs) {
            const auto found = std::ranges::lower_bound(run->steps(), step);
            const auto index = size_t(found - run->steps().begin());
            const std::span<const double> series = run->series(statistic);
            // One that its rules have ended stays as it was.
            if (const double value =
                    series.empty() ? noValue : series[std::min(index, series.size() - 1)];
                hasValue(value)) {
                low = std::fmin(low, value);
                high = std::fmax(high, value);
                sum += value;
                ++count;
            }
        }
        band.steps.push_back(step);
        band.low.push_back(low);
        band.mean.push_back(meanOf(sum, count));
        band.high.push_back(high);
    }
    return band;
}

WorldState TrialStart::state(Machine& machine) const
{
    if (start->tables.empty()) {
        WorldState fresh = *start;
        fresh.scenario.seed = seed;
        for (const auto& [key, value] : values) {
            fresh.scenario.set(key, value);
        }
        return fresh;
    }
    World world(*start, machine);
    if (seed != start->scenario.seed) {
        world.apply(SetSeed{seed});
    }
    for (const auto& [key, value] : values) {
        world.apply(SetParameter{world.scenario().entry(key).address(), value});
    }
    return world.store();
}

Trials::Trials(WorldState start, const Lesson& lesson)
{
    m_next.seed = start.scenario.seed;
    m_next.start = std::make_shared<const WorldState>(std::move(start));
    m_begun = m_next;
    takeControls(lesson);
}

bool Trials::canChange(const ShownControl& shown) const
{
    return m_next.start->tables.empty() || !shown.number ||
           shown.number->parameter->effect == Effect::Live;
}

void Trials::takeControls(const Lesson& lesson)
{
    const Scenario& scenario = m_next.start->scenario;
    m_controls.clear();
    for (const Lesson::Control& each : mended(lesson, scenario).controls) {
        if (const ShownControl shown = ShownControl::of(scenario, each); canChange(shown)) {
            m_controls.push_back(shown);
        }
    }
}

const ShownControl& Trials::control(const std::string& key)
{
    const ShownControl shown = ShownControl::of(m_next.start->scenario, {key});
    if (!canChange(shown)) {
        throw InputError(
            Text::tr(
                "%1 only takes effect on a restart, so it cannot change in a world that has begun"),
            shown.key);
    }
    const auto found = std::ranges::find(m_controls, shown.key, &ShownControl::key);
    return found != m_controls.end() ? *found : m_controls.emplace_back(shown);
}

void Trials::changeRules(const SetRules& command, Machine& machine)
{
    WorldState start = *m_next.start;
    if (start.tables.empty()) {
        start.scenario = editedScenario(start.scenario, command, 0).withFreshSerials();
    } else {
        World world(start, machine);
        world.apply(command);
        start = world.store();
    }
    m_next.start = std::make_shared<const WorldState>(std::move(start));
    ++m_ruleChanges;
    Lesson known;
    for (const ShownControl& each : m_controls) {
        known.controls.push_back({each.key, each.label});
    }
    takeControls(known);
    std::erase_if(m_next.values, [this](const auto& chosen) {
        const auto found = std::ranges::find(m_controls, chosen.first, &ShownControl::key);
        return found == m_controls.end() || !found->number ||
               !found->number->parameter->limits().contains(chosen.second);
    });
}

bool Trials::waits() const
{
    return std::ranges::any_of(m_controls, [&](const ShownControl& each) {
        const auto chosen = [&](const TrialStart& start) {
            const auto found = start.values.find(each.key);
            return found != start.values.end() ? found->second : each.number->value;
        };
        return each.number && each.number->parameter->effect == Effect::OnRestart &&
               chosen(m_next) != chosen(m_begun);
    });
}

void Trials::choose(const std::string& key, double value, std::uint64_t step)
{
    const ShownControl& chosen = control(key);
    const Scenario::Entry entry = m_next.start->scenario.entry(key);
    entry.parameter->check(entry.key(), value);
    checkNotDriven(m_next.start->scenario, entry.key());
    m_next.values[entry.key()] = value;
    if (value == entry.value) {
        m_next.values.erase(entry.key());
    }
    if (step > firstStep() && entry.parameter->effect == Effect::Live) {
        m_later[{step, entry.key()}] = filled(Text::tr("%1 = %2 from %3"), chosen.label,
                                              shownValue(*entry.parameter, value), timeText(step));
    }
}

void Trials::press(const std::string& key, std::uint64_t step)
{
    m_later[{step, key}] = filled(Text::tr("%1 at %2"), control(key).label, timeText(step));
}

std::string Trials::timeText(std::uint64_t step) const
{
    return clockOf(double(step) * m_next.start->scenario.world.value(worldParameter.dt));
}

std::string Trials::describe(const TrialStart& start, size_t ruleChanges,
                             const std::map<std::string, std::string>& later) const
{
    Strings changes;
    for (const ShownControl& each : m_controls) {
        if (const auto chosen = start.values.find(each.key);
            each.number && chosen != start.values.end()) {
            changes.push_back(each.label + " = " +
                              shownValue(*each.number->parameter, chosen->second));
        }
        if (const auto changed = later.find(each.key); changed != later.end()) {
            changes.push_back(changed->second);
        }
    }
    if (ruleChanges > 0) {
        changes.push_back(filled(Text::tr("rules, edit %1"), ruleChanges));
    }
    if (start.seed != start.start->scenario.seed) {
        changes.push_back(filled(Text::tr("seed %1"), start.seed));
    }
    return changes.empty() ? Text::tr("Nothing changed") : joined(changes, "; ");
}

size_t Trials::keep(LessonTrial trial)
{
    const auto same = std::ranges::find_if(m_earlier, [&](const LessonTrial& known) {
        return known.changes == trial.changes && known.isRepeated == trial.isRepeated;
    });
    if (same == m_earlier.end()) {
        if (m_earlier.size() == mostKept) {
            m_earlier.erase(m_earlier.begin());
        }
        trial.number = ++m_numbers;
        return m_earlier.emplace_back(std::move(trial)).number;
    }
    // The same choices give the same run, so only a longer one tells more.
    if (trial.isRepeated ||
        trial.runs.front()->steps().back() > same->runs.front()->steps().back()) {
        same->runs = std::move(trial.runs);
    }
    return same->number;
}

void Trials::finish(const std::shared_ptr<const History>& history)
{
    if (history && history->steps().size() > 1) {
        // What was changed after the curve's end was meant for the next trial.
        std::map<std::string, std::string> shown;
        for (const auto& [when, words] : m_later) {
            if (double(when.first) < history->steps().back()) {
                shown[when.second] = words;
            }
        }
        keep({.changes = describe(m_begun, m_ruleChanges, shown), .runs = {history}});
    }
    m_begun = m_next;
    m_later.clear();
}

size_t Trials::beginRepeats()
{
    return keep({.changes = describe(m_next, m_ruleChanges, {}), .isRepeated = true});
}

void Trials::addRepeat(size_t trial, std::shared_ptr<const History> history)
{
    if (const auto found = std::ranges::find(m_earlier, trial, &LessonTrial::number);
        found != m_earlier.end()) {
        // The band follows the first, so that is the longest.
        auto& runs = found->runs;
        const bool isLongest =
            runs.empty() || history->steps().back() > runs.front()->steps().back();
        runs.insert(isLongest ? runs.begin() : runs.end(), std::move(history));
    }
}

std::uint64_t Trials::endOfRepeats(std::uint64_t pageEnd, std::uint64_t present) const
{
    if (pageEnd > firstStep()) {
        return pageEnd;
    }
    const double dt = m_next.start->scenario.world.value(worldParameter.dt);
    std::uint64_t end = std::max(present, firstStep() + std::uint64_t(std::round(30 / dt)));
    for (const LessonTrial& trial : m_earlier) {
        end = std::max(end,
                       trial.runs.empty() ? 0 : std::uint64_t(trial.runs.front()->steps().back()));
    }
    return end;
}

TrialRun::TrialRun(const TrialStart& start, std::vector<Address> extras, std::uint64_t end,
                   Machine& machine)
    : m_world(std::make_unique<World>(start.state(machine), machine)), m_extras(std::move(extras)),
      m_end(end)
{
    m_history.sample(*m_world, m_extras);
}

TrialRun::~TrialRun() = default;

bool TrialRun::step()
{
    if (m_world->steps() >= m_end || m_world->isStopped()) {
        if (m_history.steps().back() < double(m_world->steps()) &&
            m_history.steps().size() + 1 < History::maxSamples) {
            m_history.sample(*m_world, m_extras);
        }
        return false;
    }
    m_world->step();
    m_history.sampleIfDue(*m_world, m_extras);
    return true;
}

} // namespace biotope
