#include "core/lab/testbed.h"

#include "core/io/codecs/base64.h"
#include "core/io/codecs/csv.h"
#include "core/io/load/provenance.h"
#include "core/io/scenario/scenario_file.h"
#include "core/lab/study_note.h"
#include "core/run/run.h"
#include "core/scenario/memory_estimate.h"
#include "core/scenario/scenario_edits.h"

namespace biotope {

Testbed::Testbed(WorldSource source)
    : m_source(std::move(source)), m_isSnapshot(m_source.isSnapshot())
{
    Machine machine(1);
    // Each run adapts the source for itself.
    Snapshot loaded = loadUnadapted(m_source, machine.pool);
    m_inputs = loaded.inputs;
    if (m_source.rewind) {
        at(m_source.name, [&] {
            Run past(std::move(loaded), machine);
            past.rewind(*m_source.rewind);
            m_start = m_isSnapshot ? past.world().store() : WorldState{past.start().scenario};
        });
    } else {
        m_start = std::move(loaded.world);
    }
    WorldState adapted{m_start.scenario};
    adapt(adapted, m_source, &m_differences);
    m_scenario = adapted.scenario;
}

const Testbed::Key& Testbed::vary(const std::string& key)
{
    const Scenario::Entry entry = m_scenario.entry(key);
    checkNotDriven(m_scenario, entry.key());
    if (std::ranges::count(m_keys, entry.key(), &Key::key) > 0) {
        throw InputError(Text::tr("%1 is varied twice"), entry.key());
    }
    if (m_isSnapshot && entry.parameter->effect == Effect::OnRestart) {
        throw InputError(
            Text::tr(
                "%1 only takes effect on a restart, so it cannot change in a world that has begun"),
            entry.key());
    }
    const std::string unit = translated(entry.parameter->unit);
    return m_keys.emplace_back(Key{entry.key(), entry.parameter,
                                   entry.title() + (unit.empty() ? unit : " (" + unit + ')')});
}

// A world's size only rises or only falls with each parameter, so the largest is at a corner.
void Testbed::checkSizes(std::span<const Range> ranges) const
{
    Scenario corner = m_scenario;
    const std::function<void(size_t)> checkFrom = [&](size_t index) {
        if (index == ranges.size()) {
            m_start.tables.empty() ? checkStart(corner) : checkSize(corner);
            return;
        }
        for (const double value : std::set{ranges[index].low, ranges[index].high}) {
            corner.set(m_keys[index].key, value);
            checkFrom(index + 1);
        }
    };
    checkFrom(0);
}

std::uint64_t Testbed::forking(std::uint64_t seed) const
{
    return m_isSnapshot ? forkingSeed(seed, m_start.scenario.seed) : seed;
}

WorldSource Testbed::sourceOf(const Trial& trial) const
{
    WorldSource source = m_source;
    source.seed = trial.seed;
    for (size_t index = 0; index < m_keys.size(); ++index) {
        source.assignments.push_back(m_keys[index].key + '=' +
                                     m_keys[index].parameter->text(trial.values.at(index)));
    }
    return source;
}

std::unique_ptr<World> Testbed::begin(const WorldSource& source, Machine& machine) const
{
    WorldState start = m_start;
    const std::vector<Command> commands = adapt(start, source);
    auto world = std::make_unique<World>(start, machine);
    for (const Command& command : commands) {
        world->apply(command);
    }
    return world;
}

std::unique_ptr<World> Testbed::begin(const Trial& trial, Machine& machine) const
{
    return begin(sourceOf(trial), machine);
}

std::unique_ptr<World> Testbed::sample(const Trial& otherwise, Machine& machine) const
{
    // It may be too large for settings that every run replaces.
    try {
        return begin(m_source, machine);
    } catch (const Error&) {
        return begin(otherwise, machine);
    }
}

void Testbed::run(const Trial& trial, Machine& machine, const Interruption& stopping,
                  const std::function<bool(const World&)>& goesOn) const
{
    for (const auto world = begin(trial, machine); !stopping.requested(); world->step()) {
        const bool more = goesOn(*world);
        world->checkStatistics();
        if (!more) {
            return;
        }
    }
    throw Abandoned();
}

std::string Testbed::describe(const Trial& trial) const
{
    const Strings varied = slice(sourceOf(trial).assignments, m_source.assignments.size());
    return joined(concatenated(varied, {filled(Text::tr("seed %1"), trial.seed)}), ", ");
}

std::string Testbed::keyColumns() const
{
    std::string text;
    for (const Key& key : m_keys) {
        text += csvText("set." + key.key) + ',';
    }
    return text;
}

std::string Testbed::cellsOf(const Trial& trial) const
{
    std::string text;
    for (size_t index = 0; index < m_keys.size(); ++index) {
        text += m_keys[index].parameter->text(trial.values[index]) + ',';
    }
    return text;
}

Strings Testbed::wordsOf(const WorldSource& source)
{
    Strings words{source.name};
    if (source.rewind) {
        append(words, {"--rewind", toText(*source.rewind)});
    }
    for (const std::string& assignment : source.assignments) {
        append(words, {"--set", assignment});
    }
    for (const std::string& event : source.events) {
        append(words, {"--at", event});
    }
    return words;
}

Json Testbed::note() const
{
    Json note = provenanceOf(m_source, m_differences);
    note["scenario"] = scenarioText(m_scenario, Detail::Complete);
    if (m_isSnapshot) {
        ThreadPool pool(1);
        const std::string bytes = encodeSnapshot({m_start, WorldState{m_start.scenario}}, pool);
        note["assignments"] = m_source.assignments;
        note["first_step"] = toText(m_start.step);
        note["snapshot"] = bytes.size() <= maxEmbeddedBytes ? Json(toBase64(bytes)) : Json();
        note["rewound"] = m_source.rewind.has_value();
    }
    return note;
}

WorldSource Testbed::sourceIn(const Json& note)
{
    if (!note.contains("first_step")) {
        return {.name = "scenario.toml", .text = textIn(note, "scenario")};
    }
    WorldSource source{.name = "start.biotope",
                       .assignments = textsIn(note, "assignments"),
                       .events = textsIn(note, "events")};
    if (member(note, "snapshot").is_string()) {
        source.text = fromBase64(textIn(note, "snapshot"));
        return source;
    }
    source.name = unchangedFileIn(note, "source");
    if (member(note, "rewound") == Json(true)) {
        source.rewind = wholeIn(note, "first_step", World::maxSteps);
    }
    return source;
}

std::optional<std::string> failureOf(const std::function<void()>& run)
{
    try {
        run();
        return std::nullopt;
    } catch (const Error& error) {
        return error.message();
    } catch (const std::bad_alloc&) {
        return Text::tr("there is not enough memory");
    }
}

} // namespace biotope
