#include "core/scenario/keys.h"
#include "core/scenario/scenario_edits.h"

namespace biotope {

namespace {

using Entry = Scenario::Entry;
using Shared = std::shared_ptr<const Parameter>;

const Parameter cyclePeriod{.key = "period",
                            .label = Text::mark("Period"),
                            .help = Text::mark("The steps that one round of the cycle takes."),
                            .unit = Text::mark("steps"),
                            .initial = 3600,
                            .slider = {60, 36000},
                            .allowed = {2, 1e15}};
const Parameter cyclePhase{.key = "phase",
                           .label = Text::mark("Phase"),
                           .help =
                               Text::mark("The share of a period that has passed at the start."),
                           .slider = {0, 1},
                           .allowed = {0, 1}};
const Parameter cycleShape{
    .key = "shape",
    .label = Text::mark("Shape"),
    .help = Text::mark(
        "A sine starts at its mean, and rises. A square is high for half a period, and then low."),
    .type = ValueType::Choice,
    .choices = {Text::mark("sine"), Text::mark("square")}};
const std::array<Parameter, 3> deedAmounts{
    Parameter{.key = "add",
              .label = Text::mark("Add"),
              .help = Text::mark("How many newcomers arrive."),
              .type = ValueType::Whole,
              .initial = 20,
              .slider = {0, 500},
              .allowed = {0, 4194304}},
    Parameter{.key = "remove",
              .label = Text::mark("Remove"),
              .help = Text::mark("How many are taken away, by lot."),
              .type = ValueType::Whole,
              .initial = 20,
              .slider = {0, 500},
              .allowed = {0, 1e9}},
    Parameter{.key = "cull",
              .label = Text::mark("Remove a share"),
              .help = Text::mark("The share that is taken away, by lot."),
              .initial = 0.5,
              .slider = {0, 1},
              .allowed = {0, 1}}};

/// For a declaration that lasts as long as the program.
Shared lasting(const Parameter& parameter)
{
    return {Shared(), &parameter};
}

/// For one of Scenario::world's or a population's parameters; `plan` is null for the world's.
Entry plainEntry(const Scenario& scenario, const PopulationPlan* plan, const Parameter& parameter)
{
    if (plan == nullptr) {
        const ParameterHandle handle = scenario.world.handleOf(parameter);
        return {noPopulation,
                "world",
                parameter.key,
                lasting(parameter),
                scenario.world.value(handle),
                [handle](Scenario& into, double value) { into.world.set(handle, value); }};
    }
    const ParameterHandle handle = plan->settings.handleOf(parameter);
    return {
        plan->serial,
        plan->name,
        parameter.key,
        Shared(plan->kind, &parameter),
        plan->settings.value(handle),
        [handle, index = size_t(plan - scenario.populations.data())](Scenario& into, double value) {
            into.populations[index].settings.set(handle, value);
        }};
}

Entry groundEntry(const Parameter& parameter)
{
    return {noPopulation, "world", parameter.key, lasting(parameter), parameter.initial};
}

/// "fish @ lake", or only "fish".
std::string shownPlace(const std::string& population, const std::string& zone)
{
    return shownName(population) + (zone.empty() ? zone : " @ " + shownName(zone));
}

Entry inZone(const Scenario& scenario, Entry usual, size_t index)
{
    const Zone& zone = scenario.habitat.zones[index];
    usual.value = zone.valueOf(usual.key()).value_or(usual.value);
    usual.store = [index, key = usual.key()](Scenario& into, double value) {
        if (key == solidKey && !into.habitat.zones[index].values.contains(key)) {
            checkSolid(into.habitat.zones[index]);
        }
        into.habitat.zones[index].values[key] = value;
    };
    usual.name += '@' + zone.name;
    usual.subject = usual.population == noPopulation ? shownName(zone.name)
                                                     : shownPlace(usual.owner, zone.name);
    return usual;
}

std::optional<Entry> findPlain(const Scenario& scenario, const std::string& key)
{
    const std::string owner = before(key, '.');
    const std::string name = after(key, '.');
    const PopulationPlan* plan = scenario.find(owner);
    if (plan != nullptr || sameName(owner, "world")) {
        for (const Parameter& parameter :
             (plan != nullptr ? plan->settings : scenario.world).parameters()) {
            if (sameName(parameter.key, name)) {
                return plainEntry(scenario, plan, parameter);
            }
        }
    }
    return std::nullopt;
}

std::optional<Entry> findZoned(const Scenario& scenario, const std::string& key,
                               const std::string& zone)
{
    for (const Parameter& parameter : groundParameter.all()) {
        if (sameName(key, "world." + parameter.key)) {
            return inZone(scenario, groundEntry(parameter), scenario.habitat.indexOfZone(zone));
        }
    }
    const std::optional<Entry> usual = findPlain(scenario, key);
    if (!usual) {
        return std::nullopt;
    }
    const size_t index = scenario.habitat.indexOfZone(zone);
    if (!usual->parameter->byPlace) {
        Strings possible;
        for (const Entry& entry : zoneEntries(scenario, index)) {
            if (entry.owner == usual->owner) {
                possible.push_back(entry.parameter->key);
            }
        }
        throw InputError(Text::tr("%1 cannot vary by place; these can: %2"), usual->key(),
                         joined(possible, ", "));
    }
    return inZone(scenario, *usual, index);
}

/// Those of the links, cycles and events that a key could be part of.
Entries candidatesFor(const Scenario& scenario, const std::string& key)
{
    Entries all = startEntries(scenario);
    const auto consider = [&](const std::string& prefix, const auto& list, size_t index) {
        if (caseFolded(key).starts_with(caseFolded(prefix + '.'))) {
            std::ranges::move(list(scenario, index), std::back_inserter(all));
        }
    };
    for (size_t link = 0; link < scenario.links.size(); ++link) {
        consider(replaced(scenario.sentence(scenario.links[link]), ' ', '.'), linkEntries, link);
    }
    for (size_t cycle = 0; cycle < scenario.habitat.cycles.size(); ++cycle) {
        consider("cycles." + scenario.habitat.cycles[cycle].name, cycleEntries, cycle);
    }
    for (size_t event = 0;
         caseFolded(key).starts_with("events.") && event < scenario.habitat.events.size();
         ++event) {
        consider("events." + scenario.habitat.events[event].name, eventEntries, event);
    }
    return all;
}

[[noreturn]] void refuseUnknown(const Scenario& scenario, const std::string& written)
{
    if (sameName(written, "seed") || sameName(written, "world.seed")) {
        throw InputError(
            Text::tr("the seed is no parameter; give it with --seed, or at the top of a scenario"));
    }
    Strings keys;
    for (const Entry& known : allEntries(scenario)) {
        keys.push_back(known.key());
    }
    throw InputError(Text::tr("unknown parameter \"%1\"; %2"), written,
                     suggestion(withoutZone(written), keys));
}

} // namespace

Entry entryOf(const Scenario& scenario, const std::string& key)
{
    const std::string plain = replaced(
        replaced(replaced(replaced(keyForm(key), "_.", "."), "._", "."), "_@", "@"), "@_", "@");
    // A name may itself end in an underscore, so the key is first tried as it stands.
    for (const std::string& form : {key, plain}) {
        if (auto found = contains(form, '@')
                             ? findZoned(scenario, before(form, '@'), after(form, '@'))
                             : findPlain(scenario, form)) {
            return *found;
        }
        for (const Entry& entry : candidatesFor(scenario, form)) {
            if (sameName(entry.key(), form)) {
                return entry;
            }
        }
    }
    if (const std::string usual = withoutZone(key); usual != key && occurrences(usual, '.') != 2) {
        throw InputError(Text::tr("%1 cannot vary by place"), entryOf(scenario, usual).key());
    }
    refuseUnknown(scenario, key);
}

Entries parameterEntries(const Scenario& scenario)
{
    Entries all;
    for (const Parameter& parameter : scenario.world.parameters()) {
        all.push_back(plainEntry(scenario, nullptr, parameter));
    }
    for (const PopulationPlan& plan : scenario.populations) {
        for (const Parameter& parameter : plan.settings.parameters()) {
            all.push_back(plainEntry(scenario, &plan, parameter));
        }
    }
    return all;
}

Entries zoneEntries(const Scenario& scenario, size_t zone)
{
    Entries all;
    for (const Parameter& parameter : groundParameter.all()) {
        all.push_back(inZone(scenario, groundEntry(parameter), zone));
    }
    for (const Entry& usual : parameterEntries(scenario)) {
        if (usual.parameter->byPlace) {
            all.push_back(inZone(scenario, usual, zone));
        }
    }
    return all;
}

Entries startEntries(const Scenario& scenario)
{
    const Habitat& habitat = scenario.habitat;
    if (habitat.zones.empty()) {
        return {};
    }
    Parameter parameter{.key = "start_in",
                        .label = Text::mark("Starts in"),
                        .help =
                            Text::mark("The zone in which the population starts, and starts anew."),
                        .type = ValueType::Choice,
                        .choices = {Text::mark("anywhere")}};
    for (const Zone& zone : habitat.zones) {
        parameter.choices.push_back(zone.name);
    }
    const Shared shared = std::make_shared<const Parameter>(std::move(parameter));
    Entries all;
    for (const PopulationPlan& plan : scenario.populations) {
        const auto start = habitat.starts.find(plan.name);
        all.push_back(
            {plan.serial, plan.name, shared->key, shared,
             start != habitat.starts.end() ? double(habitat.indexOfZone(start->second) + 1) : 0,
             [name = plan.name](Scenario& into, double value) {
                 into.habitat.starts.erase(name);
                 if (value > 0) {
                     into.habitat.starts[name] = into.habitat.zones[size_t(value) - 1].name;
                 }
             }});
    }
    return all;
}

Entries linkEntries(const Scenario& scenario, size_t link)
{
    const Link& described = scenario.links[link];
    const std::string stem = replaced(after(scenario.sentence(described), ' '), ' ', '.') + '.';
    Entries all;
    const auto list = [&](Shared parameter, double Link::* number) {
        all.push_back(
            {described.subject, scenario.plan(described.subject).name, stem + parameter->key,
             parameter, described.*number,
             [link, number](Scenario& into, double value) { into.links[link].*number = value; },
             scenario.shownSentence(described)});
    };
    if (described.verb == Verb::Flees) {
        list(lasting(linkRadius), &Link::radius);
    }
    if (described.verb != Verb::Eats) {
        Parameter weight = linkWeight;
        if (described.verb == Verb::Marks) {
            weight.allowed.low = 0;
            weight.slider = {0, 5000};
        }
        list(std::make_shared<const Parameter>(std::move(weight)), &Link::weight);
    }
    return all;
}

Entries cycleEntries(const Scenario& scenario, size_t cycle)
{
    const Cycle& described = scenario.habitat.cycles[cycle];
    const Shared driven = entryOf(scenario, described.key).parameter;
    const auto end = [&](const char* key, const char* label) {
        Parameter parameter = *driven;
        parameter.key = key;
        parameter.label = label;
        return std::make_shared<const Parameter>(std::move(parameter));
    };
    Entries all;
    for (const auto& [parameter, number] : {std::pair{end("low", Text::mark("Low")), &Cycle::low},
                                            {end("high", Text::mark("High")), &Cycle::high},
                                            {lasting(cyclePeriod), &Cycle::period},
                                            {lasting(cyclePhase), &Cycle::phase},
                                            {lasting(cycleShape), &Cycle::square}}) {
        all.push_back({noPopulation, "cycles", described.name + '.' + parameter->key, parameter,
                       described.*number,
                       [cycle, member = number](Scenario& into, double value) {
                           into.habitat.cycles[cycle].*member = value;
                       },
                       filled(Text::tr("Cycle %1"), shownName(described.name))});
    }
    return all;
}

Entries eventEntries(const Scenario& scenario, size_t event)
{
    const Event& described = scenario.habitat.events[event];
    const std::string subject = described.isNamed() ? shownName(described.name)
                                                    : filled(Text::tr("Event %1"), described.name);
    // A slider over twenty minutes would have the events of a short lesson in its first pixels.
    const auto around = [&](Parameter step) {
        const double last = described.until.value_or(described.at);
        step.slider.high =
            std::min(std::max(2 * std::max(last, described.at), 3600.0), step.allowed.high);
        return std::make_shared<const Parameter>(std::move(step));
    };
    Entries all{{noPopulation, "events", described.name + ".at", around(eventStep), described.at,
                 [event](Scenario& into, double value) { into.habitat.events[event].at = value; },
                 subject}};
    for (size_t index = 0; index < described.actions.size(); ++index) {
        const Event::Action& action = described.actions[index];
        const std::string type = action.type == Event::ActionType::Set
                                     ? std::string()
                                     : Event::typeNames[size_t(action.type)] + std::string(".");
        all.push_back({noPopulation, "events", described.name + '.' + type + action.key,
                       parameterOf(scenario, action), action.value,
                       [event, index](Scenario& into, double value) {
                           into.habitat.events[event].actions[index].value = value;
                       },
                       subject + ", " + before(titleOf(scenario, action), ": ")});
    }
    if (described.until) {
        all.push_back(
            {noPopulation, "events", described.name + ".until", around(eventEnd), *described.until,
             [event](Scenario& into, double value) { into.habitat.events[event].until = value; },
             subject});
    }
    return all;
}

Entries allEntries(const Scenario& scenario)
{
    Entries all = parameterEntries(scenario);
    const auto append = [&](const auto& list, size_t count) {
        for (size_t index = 0; index < count; ++index) {
            std::ranges::move(list(scenario, index), std::back_inserter(all));
        }
    };
    append(linkEntries, scenario.links.size());
    std::ranges::move(startEntries(scenario), std::back_inserter(all));
    for (size_t zone = 0; zone < scenario.habitat.zones.size(); ++zone) {
        std::ranges::copy_if(
            zoneEntries(scenario, zone), std::back_inserter(all), [&](const Entry& entry) {
                const std::string key = withoutZone(entry.key());
                return key == solidKey || scenario.habitat.zones[zone].values.contains(key);
            });
    }
    append(cycleEntries, scenario.habitat.cycles.size());
    append(eventEntries, scenario.habitat.events.size());
    return all;
}

bool canBeScheduled(const Entry& entry)
{
    const bool ofEvent = entry.population == noPopulation && entry.owner == "events";
    return entry.parameter->effect == Effect::Live && !ofEvent && entry.name != "start_in";
}

Shared parameterOf(const Scenario& scenario, const Event::Action& action)
{
    return action.type == Event::ActionType::Set ? entryOf(scenario, action.key).parameter
                                                 : lasting(deedAmounts[size_t(action.type) - 1]);
}

std::string titleOf(const Scenario& scenario, const Event::Action& action)
{
    return action.type == Event::ActionType::Set
               ? entryOf(scenario, action.key).title()
               : shownPlace(withoutZone(action.key), zoneOfKey(action.key)) + ": " +
                     translated(parameterOf(scenario, action)->label);
}

std::string titleOf(const Scenario& scenario, const Event& event)
{
    if (event.isNamed()) {
        return shownName(event.name);
    }
    const Event::Action& first = event.actions.front();
    return titleOf(scenario, first) + " → " +
           shownValue(*parameterOf(scenario, first), first.value);
}

} // namespace biotope
