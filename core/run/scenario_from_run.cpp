#include "core/run/scenario_from_run.h"
#include "core/io/snapshot/snapshot.h"
#include "core/scenario/keys.h"
#include "core/scenario/scenario_edits.h"
#include "core/scenario/schedule.h"

namespace biotope {

namespace {

/// The values at a step, without how they came about.
Scenario standingAt(const Scenario& scenario, std::uint64_t step)
{
    Scenario now = scenarioAt(scenario, step);
    now.habitat.events.clear();
    now.looks.clear();
    Annotations().giveTo(now);
    for (Zone& zone : now.habitat.zones) {
        zone.colour.reset();
    }
    return now;
}

void addSetting(Scenario& script, std::uint64_t step, const std::string& key, double value)
{
    addEvent(script, {.at = double(step), .actions = {{.key = key, .value = value}}});
}

/// Gives the script events that make it what `actual` has just become, and `actual`'s future.
void follow(Scenario& script, const Scenario& actual, std::uint64_t step)
{
    const auto isToCome = [step](const Event& event) { return event.at > double(step); };
    std::erase_if(script.habitat.events, isToCome);
    const Scenario told = standingAt(script, step);
    const Scenario now = standingAt(actual, step);
    const Entries known = allEntries(told);
    for (const Scenario::Entry& entry : allEntries(now)) {
        const auto former = std::ranges::find(known, entry.key(), &Scenario::Entry::key);
        if ((former == known.end() || former->value != entry.value) &&
            now.habitat.cycleOf(entry.key()) == nullptr) {
            addSetting(script, step, entry.key(), entry.value);
        }
    }
    for (Event event : actual.habitat.events) {
        if (isToCome(event)) {
            // A number may have gone to another event meanwhile.
            event.name = event.name.find_first_of("0123456789") == 0 ? std::string() : event.name;
            addEvent(script, event);
        }
    }
}

/// How those events will end that have begun.
std::vector<std::pair<double, std::vector<Event::Action>>> endsToCome(const Scenario& scenario,
                                                                      std::uint64_t step)
{
    std::vector<std::pair<double, std::vector<Event::Action>>> ends;
    for (const Event& event : scenario.habitat.events) {
        if (event.isUnderWayAt(double(step))) {
            ends.emplace_back(*event.until, event.actions);
        }
    }
    return ends;
}

/// Returns whether events could express the command.
bool retell(Scenario& script, const Scenario& actual, const Timeline::Entry& entry)
{
    const auto* set = std::get_if<SetParameter>(&entry.command);
    Scenario changed = script;
    try {
        if (std::holds_alternative<RenamePopulation>(entry.command)) {
            changed = editedScenario(script, entry.command, entry.step);
        } else if (set != nullptr && canBeScheduled(actual.entry(set->parameter))) {
            addSetting(script, entry.step, actual.keyOf(set->parameter), set->value);
            return true;
        } else {
            follow(changed, actual, entry.step);
        }
    } catch (const InputError&) {
        return false;
    }
    script = std::move(changed);
    return standingAt(script, entry.step) == standingAt(actual, entry.step) &&
           endsToCome(script, entry.step) == endsToCome(actual, entry.step);
}

} // namespace

ScenarioFromRun ScenarioFromRun::of(const Snapshot& snapshot)
{
    ScenarioFromRun told{snapshot.start.scenario};
    if (!snapshot.start.tables.empty() || snapshot.start.step > 0) {
        told.gaps.push_back(
            Text::tr("it began with agents that were placed, or from a saved world"));
    }
    Scenario actual = told.scenario;
    const Branch* branch = snapshot.journal.find(snapshot.place.branch);
    const size_t commands = branch != nullptr ? snapshot.place.moment.commands : 0;
    ptrdiff_t fromStart = told.gaps.size();
    if (branch != nullptr && (branch->timeline.forgotten > 0 || !branch->timeline.gaps.empty())) {
        told.gaps.push_back(
            Text::tr("some of its steps were taken on a graphics card, or have been forgotten"));
        ++fromStart;
    }
    for (size_t index = 0; index < commands && branch->timeline.forgotten == 0; ++index) {
        const Timeline::Entry& entry = *branch->timeline.entry(index);
        if (editsScenario(entry.command)) {
            actual = editedScenario(actual, entry.command, entry.step);
        }
        if (std::holds_alternative<StartOver>(entry.command)) {
            told = {actual, slice(told.gaps, 0, fromStart)};
        } else if (!editsScenario(entry.command) || !retell(told.scenario, actual, entry)) {
            told.gaps.push_back(
                filled(Text::tr("at step %1 it was edited in a way that no event can express"),
                       entry.step));
        }
    }
    const std::uint64_t last = snapshot.world.step;
    if (told.gaps.empty() &&
        standingAt(told.scenario, last) != standingAt(snapshot.world.scenario, last)) {
        told.gaps.push_back(
            Text::tr("its settings were changed, and the snapshot does not say when"));
    }
    if (told.gaps.empty() && told.scenario.withFreshSerials() != told.scenario) {
        told.gaps.push_back(Text::tr(
            "a population was removed before it began, which changes the others' random numbers"));
    }
    removeDuplicates(told.gaps);
    told.scenario.looks = snapshot.world.scenario.looks;
    Annotations::of(snapshot.world.scenario).giveTo(told.scenario);
    return told;
}

} // namespace biotope
