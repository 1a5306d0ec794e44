#include "core/scenario/scenario_edits.h"
#include "core/behaviour/births.h"
#include "core/scenario/keys.h"
#include "core/scenario/memory_estimate.h"
#include "core/scenario/rulebook.h"
#include "core/scenario/rules_reload.h"
#include "core/scenario/schedule.h"
#include "core/space/zones/outline.h"
#include "core/space/zones/zone_map.h"

namespace biotope {

namespace {

template <typename Items>
bool hasName(const Items& items, const std::string& name)
{
    return std::ranges::any_of(items, [&](const auto& item) { return sameName(item.name, name); });
}

void checkNewItem(const Scenario& scenario, const std::string& name, bool isTaken, bool isFull)
{
    for (const std::string& list : habitatLists) {
        if (scenario.find(list) != nullptr) {
            throw InputError(
                Text::tr(
                    "rename the population \"%1\" first, because files have a list of that name"),
                list);
        }
    }
    if (isFull) {
        throw InputError(Text::tr("a world may have at most %1 zones, %2 events and %3 cycles"),
                         ZoneMap::maxZones, Habitat::maxEvents, Habitat::maxCycles);
    }
    if (!fitsInKeys(name) || sameName(name, "anywhere")) {
        throw InputError(
            Text::tr("\"%1\" cannot be a name: use up to 40 letters, digits, spaces, _ and -"),
            name);
    }
    if (isTaken) {
        throw InputError(Text::tr("\"%1\" appears twice"), name);
    }
}

void checkIfSolid(const Scenario& scenario, const Scenario::Entry& entry)
{
    if (entry.key().starts_with(solidKey + '@')) {
        checkSolid(scenario.habitat.zones[scenario.habitat.indexOfZone(zoneOfKey(entry.name))]);
    }
}

/// Once an event has set a key, the value from before it no longer counts. A change then has to be
/// an event too.
void setParameter(Scenario& scenario, const SetParameter& command, std::uint64_t step)
{
    const Scenario::Entry entry = scenario.entry(command.parameter);
    const std::string key = entry.key();
    entry.parameter->check(key, command.value);
    if (entry.parameter->effect == Effect::OnRestart && command.value != entry.value) {
        throw InputError(
            Text::tr(
                "%1 only takes effect on a restart, so it cannot change in a world that has begun"),
            key);
    }
    checkNotDriven(scenario, key);
    const auto latest = latestSetting(scenario.habitat, key, step);
    if (!latest) {
        scenario.set(key, command.value);
        if (entry.name == "start_in") {
            checkStartingPlaces(scenario);
        }
        return;
    }
    Event& event = scenario.habitat.events[latest->event];
    if (double& value = event.actions[latest->action].value; event.at == double(step)) {
        value = command.value;
    } else if (value != command.value) {
        addEvent(scenario, {.at = double(step), .actions = {{.key = key, .value = command.value}}});
    }
}

void addRole(Scenario& scenario, const AddRole& command)
{
    if (command.kind->written ||
        (scenario.rules && scenario.availableKinds().named(command.kind->name)->written)) {
        throw InputError(Text::tr("the rules have a class \"%1\", which hides the built-in kind"),
                         command.kind->name);
    }
    const Serial added = scenario.addPopulation(command.name, command.kind);
    for (const auto& [key, value] : command.values) {
        scenario.set(scenario.keyOf({added, key}), value);
    }
    for (Link link : command.links) {
        (link.subject == noPopulation ? link.subject : link.object) = added;
        scenario.addLink(link);
    }
    const Capacity& capacity = command.kind->capacity;
    checkCapacity(*command.kind, size_t(capacity.demand(scenario.plan(added).settings)));
}

void useWallTool(Scenario& scenario, const UseTool& command)
{
    const Obstacle stroke{command.from, command.to, command.radius};
    if (command.tool == wallTool.key) {
        scenario.addObstacle(stroke);
    } else {
        std::erase_if(scenario.obstacles,
                      [&](const Obstacle& wall) { return wall.touches(stroke); });
    }
}

/// Changes the scenario for each command that concerns it.
struct ScenarioEdit {
    void operator()(const SetParameter& command) const { setParameter(scenario, command, step); }
    void operator()(const SetLinks& command) const { setLinks(scenario, command.links); }
    void operator()(const SetHabitat& command) const { setHabitat(scenario, command.habitat); }
    void operator()(const AddRole& command) const { addRole(scenario, command); }
    void operator()(const AddPopulation& command) const
    {
        // A journal knows a written kind only by its name, and the rules may have changed since.
        scenario.addPopulation(command.name,
                               command.kind->written
                                   ? scenario.availableKinds().named(command.kind->name)
                                   : command.kind);
    }
    void operator()(const SetRules& command) const { setRules(scenario, command.rules); }
    void operator()(const SetTraits& command) const
    {
        setTraits(scenario, command.population, command.traits);
    }
    void operator()(const RemovePopulation& command) const
    {
        scenario.removePopulation(command.population);
    }
    void operator()(const RenamePopulation& command) const
    {
        scenario.renamePopulation(command.population, command.name);
    }
    void operator()(const SetSeed& command) const { scenario.seed = command.seed; }
    void operator()(const UseTool& command) const { useWallTool(scenario, command); }
    void operator()(const SetObstacles& command) const
    {
        scenario.obstacles.clear();
        for (const Obstacle& obstacle : command.obstacles) {
            scenario.addObstacle(obstacle);
        }
    }
    void operator()(const StartOver& command) const
    {
        if (step > 0) {
            throw InputError(Text::tr("a command is invalid"));
        }
        for (const SetParameter& setting : command.settings) {
            scenario.set(scenario.keyOf(setting.parameter), setting.value);
        }
    }

    Scenario& scenario;
    std::uint64_t step;
};

} // namespace

void setHabitat(Scenario& scenario, const Habitat& habitat)
{
    scenario.habitat = {};
    for (const Zone& zone : habitat.zones) {
        addZone(scenario, zone);
    }
    for (const auto& [population, zone] : habitat.starts) {
        scenario.set(population + ".start_in", zone);
    }
    checkStartingPlaces(scenario);
    for (const Cycle& cycle : habitat.cycles) {
        addCycle(scenario, cycle);
    }
    EventAdder events(scenario);
    for (const Event& event : habitat.events) {
        events.add(event);
    }
}

void setLinks(Scenario& scenario, const std::vector<Link>& links)
{
    scenario.links.clear();
    for (const Link& link : links) {
        scenario.addLink(link);
    }
    scenario.habitat.rewriteKeys([&](const std::string& key) {
        const auto isMeant = [&](const Link& link) {
            return key.starts_with(replaced(scenario.sentence(link), ' ', '.') + '.');
        };
        return occurrences(key, '.') < 3 || std::ranges::any_of(links, isMeant) ? key
                                                                                : std::string();
    });
}

void addZone(Scenario& scenario, const Zone& zone)
{
    const std::string name = keyForm(zone.name);
    checkNewItem(scenario, name, hasName(scenario.habitat.zones, name),
                 scenario.habitat.zones.size() == ZoneMap::maxZones);
    zone.area.check();
    scenario.habitat.zones.push_back({name, zone.area, {}, zone.colour});
    if (scenario.habitat.pixels() > Habitat::maxPixels) {
        throw InputError(Text::tr("a world's pictures may have at most %1 pixels together"),
                         Habitat::maxPixels);
    }
    for (const auto& [key, value] : zone.values) {
        scenario.set(key + '@' + name, value);
    }
}

void addCycle(Scenario& scenario, const Cycle& cycle)
{
    std::vector<Cycle>& cycles = scenario.habitat.cycles;
    const std::string name = cycle.name.empty() ? nextName(cycles) : keyForm(cycle.name);
    checkNewItem(scenario, name, hasName(cycles, name), cycles.size() == Habitat::maxCycles);
    const Scenario::Entry driven = scheduledEntry(scenario, cycle.key);
    if (driven.address().population == noPopulation && driven.owner == "cycles") {
        throw InputError(Text::tr("a cycle cannot drive another cycle"));
    }
    Cycle& added = cycles.emplace_back(cycle);
    added.name = name;
    added.key = driven.key();
    for (const Scenario::Entry& entry : cycleEntries(scenario, cycles.size() - 1)) {
        entry.parameter->check(entry.key(), entry.value);
    }
}

void addEvent(Scenario& scenario, const Event& event)
{
    EventAdder(scenario).add(event);
}

EventAdder::EventAdder(Scenario& scenario) : m_scenario(scenario)
{
    for (const Event& event : scenario.habitat.events) {
        m_names.insert(caseFolded(event.name));
    }
}

void EventAdder::add(const Event& event)
{
    std::vector<Event>& events = m_scenario.habitat.events;
    Event added{.name = keyForm(event.name), .at = event.at, .until = event.until};
    for (size_t number = events.size() + 1; added.name.empty(); ++number) {
        added.name = m_names.contains(toText(number)) ? std::string() : toText(number);
    }
    checkNewItem(m_scenario, added.name, m_names.contains(caseFolded(added.name)),
                 events.size() == Habitat::maxEvents);
    for (const Event::Action& given : event.actions) {
        const Event::Action action = checked(m_scenario, given);
        if (std::ranges::any_of(added.actions, [&](const Event::Action& other) {
                return other.type == action.type && other.key == action.key;
            })) {
            throw InputError(Text::tr("\"%1\" appears twice"), action.key);
        }
        added.actions.push_back(action);
    }
    if (added.actions.empty()) {
        throw InputError(Text::tr("an event needs set, add, remove or cull"));
    }
    std::ranges::stable_sort(added.actions, {}, &Event::Action::type);
    eventStep.check(eventStep.key, event.at);
    if (event.until) {
        eventEnd.check(eventEnd.key, *event.until);
    }
    m_names.insert(caseFolded(added.name));
    events.push_back(std::move(added));
}

Event::Action checked(const Scenario& scenario, Event::Action action)
{
    if (action.type == Event::ActionType::Set) {
        action.key = scheduledEntry(scenario, action.key).key();
    } else {
        const std::string zone =
            !contains(action.key, '@')
                ? std::string()
                : '@' + scenario.habitat.zones[scenario.habitat.indexOfZone(after(action.key, '@'))]
                            .name;
        action.key = scenario.plan(scenario.serialOf(before(action.key, '@'))).name + zone;
    }
    parameterOf(scenario, action)->check(action.key, action.value);
    return action;
}

Scenario::Entry scheduledEntry(const Scenario& scenario, const std::string& key)
{
    Scenario::Entry entry = scenario.entry(key);
    if (!canBeScheduled(entry)) {
        throw InputError(
            Text::tr("%1 cannot change while the world runs, so no event or cycle can set it"),
            entry.key());
    }
    checkNotDriven(scenario, entry.key());
    checkIfSolid(scenario, entry);
    return entry;
}

void checkStartingPlace(const Scenario& scenario, const std::string& zone)
{
    const Area area =
        scenario.habitat.zones[scenario.habitat.indexOfZone(zone)].placed(scenario.arena());
    if (PlacedArea(area, scenario.arena()).spots().first.empty()) {
        throw InputError(
            Text::tr("nobody can start in the zone \"%1\", because none of it is in the arena"),
            zone);
    }
}

void checkStartingPlaces(const Scenario& scenario)
{
    for (const auto& [population, zone] : scenario.habitat.starts) {
        checkStartingPlace(scenario, zone);
    }
}

void checkSolid(const Zone& zone)
{
    if (zone.area.picture && Outline::pixelSidesOf(*zone.area.picture) > Outline::maxPixelSides) {
        throw InputError(Text::tr("the picture of \"%1\" is too grainy to be solid: its bright "
                                  "parts may have a border of at most %2 pixels"),
                         zone.name, Outline::maxPixelSides);
    }
}

void checkNotDriven(const Scenario& scenario, const std::string& key)
{
    if (const Cycle* cycle = scenario.habitat.cycleOf(key)) {
        throw InputError(
            Text::tr("a cycle drives %1; set cycles.%2.low and cycles.%2.high instead"), key,
            cycle->name);
    }
}

bool editsScenario(const Command& command)
{
    if (const auto* stroke = std::get_if<UseTool>(&command)) {
        return stroke->tool == wallTool.key || stroke->tool == unwallTool.key;
    }
    return std::visit(
        [](const auto& alternative) { return std::invocable<ScenarioEdit, decltype(alternative)>; },
        command);
}

Scenario editedScenario(Scenario scenario, const Command& command, std::uint64_t step)
{
    const Scenario former = scenario.lesson.empty() ? Scenario() : scenario;
    std::visit(
        [&](const auto& alternative) {
            if constexpr (std::invocable<ScenarioEdit, decltype(alternative)>) {
                ScenarioEdit{scenario, step}(alternative);
            }
        },
        command);
    scenario.lesson.followRenames(former, scenario);
    checkSize(scenario);
    if (scenario.rules) {
        scenario.rules->check(scenario);
    }
    return scenario;
}

} // namespace biotope
