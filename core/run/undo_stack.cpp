#include "core/run/undo_stack.h"
#include "core/base/overloaded.h"
#include "core/scenario/scenario_edits.h"
#include "core/scenario/schedule.h"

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
    if (changesWalls(change)) {
        return SetObstacles{scenario.obstacles};
    }
    const auto& command = std::get<Command>(change);
    const auto altersHabitat = [&] {
        return editedScenario(scenario, command, run.world().steps()).habitat != scenario.habitat;
    };
    std::optional<Change> inverse;
    std::visit(Overloaded{[&](const SetHabitat&) { inverse = SetHabitat{scenario.habitat}; },
                          [&](const SetParameter& set) {
                              const Scenario::Entry entry = scenario.entry(set.parameter);
                              const auto waiting = run.onRestart().find(set.parameter);
                              if (!scenario.habitat.empty() &&
                                  entry.parameter->effect == Effect::Live && altersHabitat()) {
                                  inverse = SetHabitat{scenario.habitat};
                              } else {
                                  inverse =
                                      SetParameter{set.parameter, waiting != run.onRestart().end()
                                                                      ? waiting->second
                                                                      : entry.value};
                              }
                          },
                          [&](const RenamePopulation& rename) {
                              inverse = RenamePopulation{rename.population,
                                                         scenario.plan(rename.population).name};
                          },
                          [&](const SetLinks&) {
                              if (!altersHabitat()) {
                                  inverse = SetLinks{scenario.links};
                              }
                          },
                          [](const auto& /*irreversible*/) {}},
               command);
    return inverse;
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
    if (changesWalls(change)) {
        return Text::tr("the change of the walls");
    }
    const auto about = [&](const std::string& pattern, Serial population) {
        return filled(pattern, scenario.plan(population).name);
    };
    return std::visit(
        Overloaded{
            [&](const SetParameter& set) {
                return filled(Text::tr("the change of %1"), scenario.keyOf(set.parameter));
            },
            [](const SetLinks&) { return Text::tr("the change of the links"); },
            [&](const SetField& set) {
                return about(Text::tr("the filling of %1"), set.population);
            },
            [](const SetRules&) { return Text::tr("the change of the rules"); },
            [](const SetTraits&) { return Text::tr("the change of the rules"); },
            [&](const RenamePopulation& rename) {
                return about(Text::tr("the renaming of %1"), rename.population);
            },
            [](const AddPopulation& added) {
                return filled(Text::tr("the adding of %1"), added.name);
            },
            [](const AddRole& added) { return filled(Text::tr("the adding of %1"), added.name); },
            [&](const SetHabitat& set) {
                return set.habitat.zones != scenario.habitat.zones
                           ? Text::tr("the change of the zones")
                           : Text::tr("the change of the schedule");
            },
            [&](const RemovePopulation& removed) {
                return about(Text::tr("the removal of %1"), removed.population);
            },
            [&](const UseTool& stroke) {
                return about(Text::tr("the stroke on %1"), stroke.population);
            },
            [](const auto&) { return Text::tr("the change to a creature"); }},
        std::get<Command>(change));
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
std::shared_ptr<const Timeline::Entry> loggedSince(const JournalPosition& before, const Run& run)
{
    const Timeline& timeline = *run.timeline();
    return run.place().moment != before.moment
               ? timeline.log[before.moment.commands - timeline.forgotten]
               : nullptr;
}

} // namespace

CommandResult UndoStack::change(Run& run, const Change& change, Gesture gesture)
{
    const std::optional<Change> inverse = inverseOf(change, run);
    const auto* set = as<SetParameter>(change);
    const auto* back = inverse ? as<SetParameter>(*inverse) : nullptr;
    if (set != nullptr && back != nullptr &&
        (back->value == set->value || isSetByEvent(run, *set))) {
        return {};
    }
    const std::string label = labelOf(change, run.world().scenario());
    const JournalPosition before = run.place();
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
            m_done.back().elsewhere = JournalPosition{.moment = before.moment, .leaving = true};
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

void UndoStack::restart(Run& run, const WorldState& start)
{
    const JournalPosition before = run.place();
    run.restart(start);
    add({.label = Text::tr("the restart"), .root = run.branch().root, .elsewhere = before});
    m_undone.clear();
}

void UndoStack::add(UserAction action)
{
    if (m_done.size() == maxActions) {
        m_done.erase(m_done.begin());
    }
    m_done.push_back(std::move(action));
}

bool UndoStack::holdsAt(const UserAction& action, const Run& run)
{
    if (action.entry) {
        return action.index < run.place().moment.commands &&
               run.timeline()->entry(action.index) == action.entry.get();
    }
    return action.root == run.branch().root &&
           (!action.elsewhere || run.journal().find(action.elsewhere->branch) != nullptr);
}

const UndoStack::UserAction* UndoStack::latest(const Run& run) const
{
    const auto found = std::find_if(m_done.rbegin(), m_done.rend(),
                                    [&](const UserAction& action) { return holdsAt(action, run); });
    return found != m_done.rend() ? &*found : nullptr;
}

// Afterwards the act holds the inverses of its inverses, so this serves for redoing too.
void UndoStack::invert(Run& run, UserAction& action)
{
    const JournalPosition before = run.place();
    action.hashBefore = run.world().hash();
    std::vector<Change> back;
    for (auto inverse = action.inverses.rbegin(); inverse != action.inverses.rend(); ++inverse) {
        back.push_back(inverseOf(*inverse, run).value_or(*inverse));
        make(run, *inverse, 0);
    }
    action.inverses = std::move(back);
    action.gesture = 0;
    action.root = run.branch().root;
    action.entry = loggedSince(before, run);
    action.index = before.moment.commands;
}

// Restoring a count does not bring back those who were removed, nor does lifting a wall put back
// those whom it has moved.
bool UndoStack::invertsExactly(const Run& run, UserAction action)
{
    const std::string wanted = action.hashBefore;
    Run trial(run.snapshot(), run.world().machine());
    invert(trial, action);
    return trial.world().hash() == wanted;
}

void UndoStack::undo(Run& run, const JumpProgress& progress)
{
    const UserAction* found = latest(run);
    if (found == nullptr) {
        return;
    }
    UserAction action = *found;
    if (!action.elsewhere && action.entry && action.entry->step == run.world().steps() &&
        !invertsExactly(run, action)) {
        action.elsewhere =
            JournalPosition{.moment = {action.entry->step, action.index}, .leaving = true};
    }
    if (action.elsewhere) {
        // It stays among the done, for it still holds on the branch that is left.
        JournalPosition target = std::exchange(*action.elsewhere, run.place());
        target.branch = action.entry ? run.place().branch : target.branch;
        run.goTo(target, progress);
    } else {
        invert(run, action);
        m_done.erase(m_done.begin() + (found - m_done.data()));
    }
    m_undone.push_back(std::move(action));
}

void UndoStack::redo(Run& run, const JumpProgress& progress)
{
    if (redoText(run).empty()) {
        return;
    }
    UserAction action = m_undone.back();
    if (action.elsewhere) {
        run.goTo(*action.elsewhere, progress);
    } else {
        invert(run, action);
        add(std::move(action));
    }
    m_undone.pop_back();
}

std::string UndoStack::undoText(const Run& run) const
{
    const UserAction* action = latest(run);
    if (action == nullptr) {
        return {};
    }
    const bool goesBack = action->entry && action->elsewhere;
    return goesBack ? filled(Text::tr("%1, by going back to step %2"), action->label,
                             action->elsewhere->moment.step)
                    : action->label;
}

std::string UndoStack::redoText(const Run& run) const
{
    if (m_undone.empty()) {
        return {};
    }
    const UserAction& action = m_undone.back();
    const bool possible = action.elsewhere ? run.journal().find(action.elsewhere->branch) != nullptr
                                           : action.root == run.branch().root;
    return possible ? action.label : std::string();
}

} // namespace biotope
