#include "core/run/undoing.h"
#include "core/world/amending.h"
#include "core/world/schedule.h"

namespace biotope {

namespace {

template <typename T>
const T* as(const Change& change)
{
    const auto* command = std::get_if<Command>(&change);
    return command != nullptr ? std::get_if<T>(command) : nullptr;
}

bool changesWalls(const Change& change)
{
    const auto* tool = as<UseTool>(change);
    return as<SetObstacles>(change) != nullptr ||
           (tool != nullptr && (tool->tool == wallTool.key || tool->tool == unwallTool.key));
}

/// What would put things back as they are now, if anything can.
std::optional<Change> inverseOf(const Change& change, const Run& run)
{
    const Scenario& scenario = run.world().scenario();
    if (const auto* naming = std::get_if<Naming>(&change)) {
        return Naming{naming->key, run.names()[naming->key]};
    }
    const auto altersHabitat = [&](const Command& command) {
        return amended(scenario, command, run.world().steps()).habitat != scenario.habitat;
    };
    if (const auto* set = as<SetParameter>(change);
        as<SetHabitat>(change) != nullptr ||
        (set != nullptr && !scenario.habitat.empty() &&
         scenario.entry(set->parameter).parameter->effect == Effect::Live && altersHabitat(*set))) {
        return SetHabitat{scenario.habitat};
    }
    if (const auto* set = as<SetParameter>(change)) {
        const auto waiting = run.onRestart().find(set->parameter);
        return SetParameter{set->parameter, waiting != run.onRestart().end()
                                                ? waiting->second
                                                : scenario.entry(set->parameter).value};
    }
    if (const auto* rename = as<RenamePopulation>(change)) {
        return RenamePopulation{rename->population, scenario.plan(rename->population).name};
    }
    if (const auto* links = as<SetLinks>(change); links != nullptr && !altersHabitat(*links)) {
        return SetLinks{scenario.links};
    }
    return changesWalls(change) ? std::optional<Change>(SetObstacles{scenario.obstacles})
                                : std::nullopt;
}

/// Whether the first of two inverses makes the second needless.
bool covers(const Change& first, const Change& second)
{
    const auto* one = as<SetParameter>(first);
    const auto* other = as<SetParameter>(second);
    return (one != nullptr && other != nullptr && one->parameter == other->parameter) ||
           (changesWalls(first) && changesWalls(second)) ||
           (as<SetHabitat>(first) != nullptr && as<SetHabitat>(second) != nullptr);
}

std::string labelOf(const Change& change, const Scenario& scenario)
{
    if (std::holds_alternative<Naming>(change)) {
        return Text::tr("the name");
    }
    if (const auto* set = as<SetParameter>(change)) {
        return filled(Text::tr("the change of %1"), scenario.keyOf(set->parameter));
    }
    if (changesWalls(change)) {
        return Text::tr("the change of the walls");
    }
    if (as<SetLinks>(change) != nullptr) {
        return Text::tr("the change of the links");
    }
    if (as<SetRules>(change) != nullptr || as<SetTraits>(change) != nullptr) {
        return Text::tr("the change of the rules");
    }
    if (const auto* rename = as<RenamePopulation>(change)) {
        return filled(Text::tr("the renaming of %1"), scenario.plan(rename->population).name);
    }
    if (const auto* added = as<AddPopulation>(change)) {
        return filled(Text::tr("the adding of %1"), added->name);
    }
    if (const auto* added = as<AddRole>(change)) {
        return filled(Text::tr("the adding of %1"), added->name);
    }
    if (const auto* set = as<SetHabitat>(change)) {
        return set->habitat.zones != scenario.habitat.zones
                   ? Text::tr("the change of the zones")
                   : Text::tr("the change of the schedule");
    }
    if (const auto* removed = as<RemovePopulation>(change)) {
        return filled(Text::tr("the removal of %1"), scenario.plan(removed->population).name);
    }
    if (const auto* stroke = as<UseTool>(change)) {
        return filled(Text::tr("the stroke on %1"), scenario.plan(stroke->population).name);
    }
    return Text::tr("the change to a creature");
}

/// Whether an event has given the value already.
bool isSetByEvent(const Run& run, const SetParameter& set)
{
    const World& world = run.world();
    return latestSetting(world.scenario().habitat, world.scenario().keyOf(set.parameter),
                         world.steps())
        .has_value();
}

CommandResult make(Run& run, const Change& change, Gesture gesture)
{
    if (const auto* naming = std::get_if<Naming>(&change)) {
        run.name(naming->key, naming->name);
        return {};
    }
    const auto& command = std::get<Command>(change);
    CommandResult result =
        run.keepForRestart(command) ? CommandResult() : run.apply(command, gesture);
    if (run.isBeingBuilt()) {
        try {
            run.startOver(gesture);
        } catch (const InputError& error) {
            // The change itself is made, and the user may be about to mend what this refuses.
            result.warnings.push_back(error.message());
        }
    }
    return result;
}

/// The first entry that a change has added to the log, if it has added one.
std::shared_ptr<const Timeline::Entry> loggedSince(const Place& before, const Run& run)
{
    const Timeline& timeline = *run.timeline();
    return run.place().moment != before.moment
               ? timeline.log[before.moment.commands - timeline.forgotten]
               : nullptr;
}

} // namespace

CommandResult Undoing::change(Run& run, const Change& change, Gesture gesture)
{
    const std::optional<Change> inverse = inverseOf(change, run);
    const auto* set = as<SetParameter>(change);
    const auto* back = inverse ? as<SetParameter>(*inverse) : nullptr;
    if (set != nullptr && back != nullptr &&
        (back->value == set->value || isSetByEvent(run, *set))) {
        return {};
    }
    const std::string label = labelOf(change, run.world().scenario());
    const Place before = run.place();
    const bool isNew = gesture == 0 || m_done.empty() || m_done.back().gesture != gesture ||
                       m_done.back().elsewhere.has_value() == inverse.has_value();
    const std::string hash = isNew && inverse ? run.world().hash() : std::string();
    CommandResult result = make(run, change, gesture);
    if (isNew) {
        add({label,
             gesture,
             run.branch().root,
             loggedSince(before, run),
             before.moment.commands,
             {},
             {},
             hash});
        if (!inverse) {
            m_done.back().elsewhere = Place{.moment = before.moment, .leaving = true};
        }
    }
    std::vector<Change>& inverses = m_done.back().inverses;
    if (inverse && std::ranges::none_of(
                       inverses, [&](const Change& known) { return covers(known, *inverse); })) {
        inverses.push_back(*inverse);
    }
    m_undone.clear();
    return result;
}

void Undoing::restart(Run& run, const WorldState& start)
{
    const Place before = run.place();
    run.restart(start);
    add({.label = Text::tr("the restart"), .root = run.branch().root, .elsewhere = before});
    m_undone.clear();
}

void Undoing::add(Act act)
{
    if (m_done.size() == maxActs) {
        m_done.erase(m_done.begin());
    }
    m_done.push_back(std::move(act));
}

bool Undoing::holdsAt(const Act& act, const Run& run)
{
    if (act.entry) {
        return act.index < run.place().moment.commands &&
               run.timeline()->entry(act.index) == act.entry.get();
    }
    return act.root == run.branch().root &&
           (!act.elsewhere || run.journal().find(act.elsewhere->branch) != nullptr);
}

const Undoing::Act* Undoing::latest(const Run& run) const
{
    const auto found = std::find_if(m_done.rbegin(), m_done.rend(),
                                    [&](const Act& act) { return holdsAt(act, run); });
    return found != m_done.rend() ? &*found : nullptr;
}

// Afterwards the act holds the inverses of its inverses, so this serves for redoing too.
void Undoing::invert(Run& run, Act& act)
{
    const Place before = run.place();
    act.hashBefore = run.world().hash();
    std::vector<Change> back;
    for (auto inverse = act.inverses.rbegin(); inverse != act.inverses.rend(); ++inverse) {
        back.push_back(inverseOf(*inverse, run).value_or(*inverse));
        make(run, *inverse, 0);
    }
    act.inverses = std::move(back);
    act.gesture = 0;
    act.root = run.branch().root;
    act.entry = loggedSince(before, run);
    act.index = before.moment.commands;
}

// Restoring a count does not bring back those who were removed, nor does lifting a wall put back
// those whom it has moved.
bool Undoing::invertsExactly(const Run& run, Act act)
{
    const std::string wanted = act.hashBefore;
    Run trial(run.snapshot(), run.world().machine());
    invert(trial, act);
    return trial.world().hash() == wanted;
}

void Undoing::undo(Run& run, const JumpProgress& progress)
{
    const Act* found = latest(run);
    if (found == nullptr) {
        return;
    }
    Act act = *found;
    if (!act.elsewhere && act.entry && act.entry->step == run.world().steps() &&
        !invertsExactly(run, act)) {
        act.elsewhere = Place{.moment = {act.entry->step, act.index}, .leaving = true};
    }
    if (act.elsewhere) {
        // It stays among the done, for it still holds on the branch that is left.
        Place target = std::exchange(*act.elsewhere, run.place());
        target.branch = act.entry ? run.place().branch : target.branch;
        run.goTo(target, progress);
    } else {
        invert(run, act);
        m_done.erase(m_done.begin() + (found - m_done.data()));
    }
    m_undone.push_back(std::move(act));
}

void Undoing::redo(Run& run, const JumpProgress& progress)
{
    if (redoText(run).empty()) {
        return;
    }
    Act act = m_undone.back();
    if (act.elsewhere) {
        run.goTo(*act.elsewhere, progress);
    } else {
        invert(run, act);
        add(std::move(act));
    }
    m_undone.pop_back();
}

std::string Undoing::undoText(const Run& run) const
{
    const Act* act = latest(run);
    if (act == nullptr) {
        return {};
    }
    const bool goesBack = act->entry && act->elsewhere;
    return goesBack ? filled(Text::tr("%1, by going back to step %2"), act->label,
                             act->elsewhere->moment.step)
                    : act->label;
}

std::string Undoing::redoText(const Run& run) const
{
    if (m_undone.empty()) {
        return {};
    }
    const Act& act = m_undone.back();
    const bool possible = act.elsewhere ? run.journal().find(act.elsewhere->branch) != nullptr
                                        : act.root == run.branch().root;
    return possible ? act.label : std::string();
}

} // namespace biotope
