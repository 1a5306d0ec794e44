#include "core/io/load/world_source.h"
#include "core/io/codecs/snapshot_magic.h"
#include "core/io/load/foreign_files.h"
#include "core/io/scenario/rules_file.h"
#include "core/io/scenario/scenario_file.h"
#include "core/platform/embedded_files.h"
#include "core/platform/files.h"
#include "core/scenario/drawables.h"
#include "core/scenario/scenario_edits.h"
#include "core/text/encoding.h"

namespace biotope {

namespace {

Event parseEvent(const Scenario& scenario, const std::string& text, std::uint64_t now)
{
    if (!contains(before(text, '='), ':')) {
        throw InputError(Text::tr("an event is written STEP:KEY=VALUE, not \"%1\""), text);
    }
    const double step = eventStep.parse("STEP", before(text, ':'));
    if (step < double(now)) {
        throw InputError(Text::tr("step %1 has passed, for this world is at step %2"), step, now);
    }
    const SetParameter set = parseAssignment(scenario, after(text, ':'));
    return {.at = step, .actions = {{.key = scenario.keyOf(set.parameter), .value = set.value}}};
}

Strings builtInNames(bool ofLessons)
{
    Strings names;
    for (const EmbeddedFile& file : embeddedFiles()) {
        if (file.path.starts_with(":/presets/") && file.path.ends_with(".toml") &&
            file.path.starts_with(":/presets/lesson-") == ofLessons) {
            names.push_back(beforeLast(afterLast(file.path, '/'), '.'));
        }
    }
    std::ranges::sort(names);
    return names;
}

} // namespace

Strings presetNames()
{
    Strings names = concatenated({defaultPreset}, builtInNames(false));
    removeDuplicates(names);
    return names;
}

Strings lessonNames()
{
    return builtInNames(true);
}

Scenario presetScenario(const std::string& name)
{
    return parseScenario(readFile(":/presets/" + lowerCase(name) + ".toml", maxScenarioBytes), name,
                         builtInKinds(), {":/presets"});
}

bool WorldSource::isPreset() const
{
    return !text && containsName(concatenated(presetNames(), lessonNames()), name);
}

bool WorldSource::isSnapshot() const
{
    return !isPreset() && (extensionOf(name) == "biotope" || (!text && isSnapshotFile(name)));
}

std::vector<Command> adapt(WorldState& state, const WorldSource& source, Entries* differences)
{
    state.scenario.seed = source.seed.value_or(state.scenario.seed);
    std::vector<Command> commands;
    Scenario adapted = state.scenario;
    // The events come first, so that assignments can name them.
    EventAdder events(adapted);
    for (const std::string& event : source.events) {
        at("--at", [&] { events.add(parseEvent(adapted, event, state.step)); });
    }
    if (!source.events.empty()) {
        commands.emplace_back(SetHabitat{adapted.habitat});
    }
    const Scenario unassigned = adapted;
    Strings keys;
    for (const std::string& assignment : source.assignments) {
        const SetParameter set = parseAssignment(adapted, assignment);
        checkNotDriven(adapted, adapted.keyOf(set.parameter));
        adapted.set(adapted.keyOf(set.parameter), set.value);
        commands.emplace_back(set);
        keys.push_back(adapted.keyOf(set.parameter));
    }
    removeDuplicates(keys);
    for (const std::string& key : differences != nullptr ? keys : Strings()) {
        // In a zone even the usual value makes a difference, for it then no longer follows the
        // rest.
        if (contains(key, '@') || adapted.entry(key).value != unassigned.entry(key).value) {
            differences->push_back(adapted.entry(key));
        }
    }
    if (!state.tables.empty() || state.step > 0) {
        return commands;
    }
    state.scenario = std::move(adapted);
    return {};
}

Snapshot loadUnadapted(const WorldSource& source, ThreadPool& pool, bool willBeAdapted)
{
    Snapshot snapshot;
    Scenario& scenario = snapshot.world.scenario;
    if (source.text && source.isSnapshot()) {
        snapshot = decodeSnapshot(*source.text, pool, source.kinds);
    } else if (source.text && isRulesPath(source.name)) {
        scenario = scenarioOfRules(
            withData({source.name, plainText(*source.text)}, ".", &snapshot.inputs), source.kinds);
    } else if (source.text) {
        scenario = parseScenario(*source.text, source.name, source.kinds,
                                 {".", &snapshot.inputs, willBeAdapted});
        giveOwnColours(scenario);
    } else if (source.isPreset()) {
        scenario = presetScenario(source.name);
    } else if (source.isSnapshot()) {
        const std::string bytes =
            readFile(source.name, std::int64_t(std::min(memoryLimit() / 2, 0x1p36)));
        snapshot = at(source.name, [&] { return decodeSnapshot(bytes, pool, source.kinds); });
    } else if (isRulesPath(source.name)) {
        scenario = scenarioOfRules(
            withData(readRules(source.name), folderOf(source.name), &snapshot.inputs),
            source.kinds);
    } else if (pathExists(source.name) || contains(source.name, '.') ||
               contains(source.name, '/')) {
        const std::string bytes = readFile(source.name, maxScenarioBytes);
        refuseForeignFile(bytes, source.name);
        scenario = parseScenario(bytes, source.name, source.kinds,
                                 {folderOf(source.name), &snapshot.inputs, willBeAdapted});
        giveOwnColours(scenario);
    } else {
        throw InputError(Text::tr("\"%1\" is neither a preset nor a file; %2"), source.name,
                         suggestion(source.name, concatenated(presetNames(), lessonNames())));
    }
    snapshot.inputs.add(source.file());
    return snapshot;
}

Snapshot load(const WorldSource& source, ThreadPool& pool, Entries* differences)
{
    Snapshot snapshot = loadUnadapted(source, pool, !source.assignments.empty());
    if (!source.isSnapshot()) {
        adapt(snapshot.world, source, differences);
        if (const Scenario& scenario = snapshot.world.scenario; scenario.rules) {
            at(source.name, [&] { scenario.rules->check(scenario); });
        }
        snapshot.start = snapshot.world;
    }
    return snapshot;
}

std::optional<WorldSource> asPreset(const Scenario& scenario)
{
    const auto alike = [](const PopulationPlan& a, const PopulationPlan& b) {
        return a.name == b.name && a.kind == b.kind;
    };
    std::optional<WorldSource> nearest;
    for (const std::string& name : presetNames()) {
        const Scenario preset = presetScenario(name);
        if (!std::ranges::equal(preset.populations, scenario.populations, alike) ||
            preset.links != scenario.links || preset.obstacles != scenario.obstacles ||
            preset.habitat != scenario.habitat || preset.rules != scenario.rules) {
            continue;
        }
        WorldSource source{name};
        for (const Scenario::Entry& entry : scenario.entries()) {
            if (entry.value != preset.entry(entry.key()).value &&
                scenario.habitat.cycleOf(entry.key()) == nullptr) {
                source.assignments.push_back(entry.key() + '=' +
                                             entry.parameter->text(entry.value));
            }
        }
        if (!nearest || source.assignments.size() < nearest->assignments.size()) {
            nearest = source;
        }
    }
    return nearest;
}

SetParameter parseAssignment(const Scenario& scenario, const std::string& assignment)
{
    if (!contains(assignment, '=')) {
        throw InputError(Text::tr("a setting is written KEY=VALUE, not \"%1\""), assignment);
    }
    const Scenario::Entry entry = scenario.entry(before(assignment, '='));
    return {entry.address(), entry.parameter->parse(entry.key(), after(assignment, '='))};
}

} // namespace biotope
