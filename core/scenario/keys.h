#pragma once

#include "core/scenario/scenario.h"

// The keys by which users reach every number of a scenario. docs/habitats.md lists their forms.

namespace biotope {

using Entries = std::vector<Scenario::Entry>;

inline const Parameter eventStep{
    .key = "at",
    .label = Text::mark("Step"),
    .help = Text::mark("The event happens once this many steps have been taken."),
    .type = ValueType::Whole,
    .slider = {0, 72000},
    .allowed = {0, 1e15}};

inline const Parameter eventEnd{
    .key = "until",
    .label = Text::mark("Until step"),
    .help = Text::mark("From this step on, the settings are as they would be without the event."),
    .type = ValueType::Whole,
    .slider = {0, 72000},
    .allowed = {0, 1e15}};

/// An InputError, which suggests the nearest key, if there is none.
Scenario::Entry entryOf(const Scenario& scenario, const std::string& key);

/// "world.width", "plants.regrowth"
Entries parameterEntries(const Scenario& scenario);
/// "world.solid@dam", "plants.regrowth@north": all that a zone could set. Where it sets nothing,
/// the value is the usual one.
Entries zoneEntries(const Scenario& scenario, size_t zone);
/// "hunters.start_in", if there are zones.
Entries startEntries(const Scenario& scenario);
/// "starlings.flees.hawks.radius"
Entries linkEntries(const Scenario& scenario, size_t link);
/// "cycles.1.period"
Entries cycleEntries(const Scenario& scenario, size_t cycle);
/// "events.1.at", one for each action, as "events.1.plants.count" or "events.1.add.fish", and
/// "events.1.until" if it ends.
Entries eventEntries(const Scenario& scenario, size_t event);
/// All of those, but of a zone only what it sets and whether it is solid.
Entries allEntries(const Scenario& scenario);

/// Whether an event or a cycle could set it.
bool canBeScheduled(const Scenario::Entry& entry);
/// What an action's value must be. An InputError if its key names nothing.
std::shared_ptr<const Parameter> parameterOf(const Scenario& scenario, const Event::Action& action);
/// In the user's language, without its value.
std::string titleOf(const Scenario& scenario, const Event::Action& action);
/// Its name, or else what it does.
std::string titleOf(const Scenario& scenario, const Event& event);

} // namespace biotope
