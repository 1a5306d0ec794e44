#pragma once

#include "core/scenario/command.h"
#include "core/scenario/scenario.h"

#include <set>

// Changes to a scenario that must be checked against all of it. Each throws an InputError if it is
// refused.

namespace biotope {

void setHabitat(Scenario& scenario, const Habitat& habitat);
void setLinks(Scenario& scenario, const std::vector<Link>& links);
/// The zone goes on top of the others.
void addZone(Scenario& scenario, const Zone& zone);
/// An event or a cycle without a name is given its number.
void addCycle(Scenario& scenario, const Cycle& cycle);
void addEvent(Scenario& scenario, const Event& event);

/// Adds many events to a scenario, without going through the earlier ones for each.
class EventAdder {
public:
    explicit EventAdder(Scenario& scenario);
    void add(const Event& event);

private:
    Scenario& m_scenario;
    std::set<std::string> m_names; ///< With their case folded.
};

/// The action with its key as it is stored.
Event::Action checked(const Scenario& scenario, Event::Action action);
/// The entry that a cycle or an event may set under this key.
Scenario::Entry scheduledEntry(const Scenario& scenario, const std::string& key);
/// Refuses a zone that has no ground in the arena.
void checkStartingPlace(const Scenario& scenario, const std::string& zone);
/// The same for every zone that a population starts in. A file that fails this does not open.
void checkStartingPlaces(const Scenario& scenario);
/// Refuses a picture that would need too many walls.
void checkSolid(const Zone& zone);

/// Refuses a key that a cycle drives, since setting it would do nothing.
void checkNotDriven(const Scenario& scenario, const std::string& key);
/// Whether a command changes the scenario, and not only some agents.
bool editsScenario(const Command& command);
/// What such a command makes of the scenario of a world that has taken `step` steps.
Scenario editedScenario(Scenario scenario, const Command& command, std::uint64_t step);

} // namespace biotope
