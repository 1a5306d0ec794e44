#include "core/lab/sweep.h"
#include "core/io/codecs/csv.h"
#include "core/io/load/provenance.h"
#include "core/io/scenario/scenario_file.h"
#include "core/scenario/memory_estimate.h"
#include "core/scenario/scenario_edits.h"

#include <nlohmann/json.hpp>
#include <set>

namespace biotope {

namespace {

std::vector<double> rangeOf(const Scenario::Entry& entry, const std::string& text)
{
    const Strings parts = split(text, ':');
    const auto count = parts.size() == 3 ? parseNumber<size_t>(parts[2]) : std::nullopt;
    if (!count || *count == 0 || *count > Sweep::maxRuns) {
        throw InputError(
            Text::tr("%1: a range is written FROM:TO:COUNT, with a count from 1 to %2, not \"%3\""),
            entry.key(), Sweep::maxRuns, text);
    }
    const double from = entry.parameter->parse(entry.key(), parts[0]);
    const double to = entry.parameter->parse(entry.key(), parts[1]);
    std::vector<double> values{from};
    for (size_t index = 1; index < *count; ++index) {
        // Twelve digits give 0.3 where the sum gives 0.30000000000000004.
        const double value =
            parseNumber<double>(
                roundedText(from + (to - from) * double(index) / double(*count - 1), 12))
                .value_or(from);
        const double within = std::clamp(value, std::min(from, to), std::max(from, to));
        values.push_back(entry.parameter->type == ValueType::Real ? within : std::round(within));
    }
    return values;
}

} // namespace

std::string SweepPlan::commandLine(const std::string& out) const
{
    Strings words{"biotope-cli", "sweep", source.name};
    for (const std::string& assignment : source.assignments) {
        append(words, {"--set", assignment});
    }
    for (const std::string& event : source.events) {
        append(words, {"--at", event});
    }
    for (const std::string& variation : variations) {
        append(words, {"--vary", variation});
    }
    if (!design.keys.empty()) {
        append(words, {"--design", design.source});
    }
    append(words, {"--seeds", seeds.text()});
    if (steps < Sweep::endless || until.empty()) {
        append(words, {"--steps", toText(steps)});
    }
    for (const Condition& condition : until) {
        append(words, {"--until", condition.text()});
    }
    for (const std::string& key : measured) {
        append(words, {"--measure", key});
    }
    if (every > 0) {
        append(words, {"--every", toText(every)});
    }
    return shellLine(concatenated(words, {"--out", out}));
}

Sweep::Sweep(SweepPlan plan) : m_plan(std::move(plan))
{
    Machine machine(1);
    // Each run adapts the source for itself.
    Snapshot loaded = loadUnadapted(m_plan.source, machine.pool);
    m_start = std::move(loaded.world);
    m_inputs = std::move(loaded.inputs);
    m_inputs.add(m_plan.design.source);
    WorldState adapted{m_start.scenario};
    adapt(adapted, m_plan.source, &m_differences);
    m_scenario = adapted.scenario;
    addDesign();
    for (const std::string& variation : m_plan.variations) {
        addVariation(variation);
    }
    const auto designed = m_plan.design.keys.size();
    double settings = 1;
    for (size_t axis = m_axes.size(); axis-- > 0;) {
        m_axes[axis].stride = size_t(std::min(settings, double(maxRuns)));
        settings *= axis >= designed || axis == 0 ? double(m_axes[axis].values.size()) : 1;
    }
    const double runs = settings * double(m_plan.seeds.count);
    if (runs < 1 || runs > maxRuns) {
        throw InputError(Text::tr("this sweep would have %1 runs; it may have from 1 to %2"), runs,
                         maxRuns);
    }
    m_runs = size_t(runs);
    if (designed == 0) {
        checkExtremes(m_scenario);
    }
    for (size_t row = 0; row < m_plan.design.lines.size(); ++row) {
        at(m_plan.design.placeOf(row), [&] {
            Scenario scenario = m_scenario;
            for (const Axis& axis : std::span(m_axes).first(designed)) {
                scenario.set(axis.key, axis.values[row]);
            }
            checkExtremes(scenario);
        });
    }

    // The source alone may be too large for settings that every run replaces.
    const auto world = [&] {
        try {
            return begin(m_plan.source, machine);
        } catch (const Error&) {
            return begin(sourceOf(0), machine);
        }
    }();
    m_mayEndEarly = !m_plan.until.empty() || world->mayStop();
    m_extras = extrasAskedFor(*world, m_plan.measured, m_plan.until);
    m_names = biotope::statisticNames(*world, m_extras);
    m_startHash = world->hash();
    m_plan.steps = std::min(m_plan.steps, endless);
}

std::string Sweep::fingerprintWith(const Seeds& seeds) const
{
    std::string identity =
        filled("%1 %2 %3 %4", m_startHash, seeds.text(), m_plan.steps, m_plan.every);
    for (const Axis& axis : m_axes) {
        identity += ' ' + axis.key;
        for (const double value : axis.values) {
            identity += ' ' + toText(value);
        }
    }
    for (const Condition& condition : m_plan.until) {
        identity += ' ' + condition.text();
    }
    if (!m_plan.design.keys.empty()) {
        identity += filled(" design %1", m_plan.design.keys.size());
    }
    return sha256Of(identity);
}

Json Sweep::note(const std::string& out) const
{
    Json note = provenanceOf(m_plan.source, m_differences);
    Json until = Json::array();
    for (const Condition& condition : m_plan.until) {
        until.push_back(condition.text());
    }
    note["sweep"] = fingerprint();
    note["command"] = m_plan.commandLine(out);
    note["runs"] = std::int64_t(m_runs);
    note["last_step"] = toText(lastStep());
    note["steps"] = m_plan.steps == endless ? Json() : Json(m_plan.steps);
    note["every"] = std::int64_t(m_plan.every);
    note["seeds"] = filled("%1:%2", m_plan.seeds.first, m_plan.seeds.seedOf(m_runs - 1));
    note["vary"] = m_plan.variations;
    note["until"] = until;
    note["scenario"] = scenarioText(m_scenario, Detail::Complete);
    if (!m_plan.design.keys.empty()) {
        note["design"] = m_plan.design.source;
        note["design_sha256"] = sha256OfFile(m_plan.design.source);
    }
    return note;
}

Sweep::Axis& Sweep::addAxis(const std::string& key)
{
    const Scenario::Entry entry = m_scenario.entry(key);
    checkNotDriven(m_scenario, entry.key());
    if (std::ranges::count(m_axes, entry.key(), &Axis::key) > 0) {
        throw InputError(Text::tr("%1 is varied twice"), entry.key());
    }
    if (m_plan.source.isSnapshot() && entry.parameter->effect == Effect::OnRestart) {
        throw InputError(
            Text::tr(
                "%1 only takes effect on a restart, so it cannot change in a world that has begun"),
            entry.key());
    }
    const std::string unit = translated(entry.parameter->unit);
    return m_axes.emplace_back(Axis{entry.key(),
                                    entry.parameter,
                                    {},
                                    entry.title() + (unit.empty() ? unit : " (" + unit + ')')});
}

void Sweep::addDesign()
{
    const Design& design = m_plan.design;
    const auto width = design.keys.size();
    for (const std::string& key : design.keys) {
        at(design.source, [&] { addAxis(key); });
    }
    for (size_t cell = 0; cell < design.cells.size(); ++cell) {
        Axis& axis = m_axes[cell % width];
        std::string written = design.cells[cell];
        // Samplers know only real numbers.
        if (const auto real = parseNumber<double>(written);
            real && axis.parameter->type == ValueType::Whole && std::isfinite(*real) &&
            *real != std::round(*real)) {
            written = toText(std::round(*real));
            const std::string warning =
                filled(Text::tr("%1: %2 was rounded to whole numbers"), design.source, axis.key);
            if (!contains(m_warnings, warning)) {
                m_warnings.push_back(warning);
            }
        } else if (real && axis.parameter->type == ValueType::Switch) {
            written = toText(*real);
        }
        try {
            axis.values.push_back(axis.parameter->parse(axis.key, written));
        } catch (const InputError& error) {
            throw InputError("%1: %2", design.placeOf(cell / width), error.message());
        }
    }
}

void Sweep::addVariation(const std::string& variation)
{
    const std::string written = trimmed(after(variation, '='));
    if (written.empty()) {
        throw InputError(Text::tr("write KEY=a,b,c or KEY=FROM:TO:COUNT, not \"%1\""), variation);
    }
    if (m_axes.size() == maxAxes + m_plan.design.keys.size()) {
        throw InputError(Text::tr("a sweep may vary at most %1 parameters"), maxAxes);
    }
    Axis& axis = addAxis(before(variation, '='));
    if (contains(written, ':')) {
        axis.values = rangeOf(m_scenario.entry(axis.key), written);
    } else {
        for (const std::string& value : at(axis.key, [&] { return splitValues(written); })) {
            axis.values.push_back(axis.parameter->parse(axis.key, value));
        }
    }
    if (std::set(axis.values.begin(), axis.values.end()).size() < axis.values.size()) {
        throw InputError(Text::tr("%1: \"%2\" gives a value more than once"), axis.key, written);
    }
}

// A world's size only rises or only falls with each parameter, so the largest is at a corner.
void Sweep::checkExtremes(const Scenario& scenario) const
{
    const auto varied = std::span(m_axes).subspan(m_plan.design.keys.size());
    for (size_t corner = 0; corner < size_t(1) << varied.size(); ++corner) {
        Scenario extreme = scenario;
        for (size_t axis = 0; axis < varied.size(); ++axis) {
            const auto [least, greatest] = std::ranges::minmax(varied[axis].values);
            extreme.set(varied[axis].key, (corner >> axis & 1) != 0 ? greatest : least);
        }
        m_start.tables.empty() ? checkStart(extreme) : checkSize(extreme);
    }
}

size_t Sweep::positionOf(size_t run, size_t axis) const
{
    return m_plan.seeds.settingOf(run) / m_axes[axis].stride % m_axes[axis].values.size();
}

WorldSource Sweep::sourceOf(size_t run) const
{
    WorldSource source = m_plan.source;
    source.seed = seedOf(run);
    for (size_t index = 0; index < m_axes.size(); ++index) {
        const Axis& axis = m_axes[index];
        source.assignments.push_back(axis.key + '=' +
                                     axis.parameter->text(axis.values[positionOf(run, index)]));
    }
    return source;
}

std::unique_ptr<World> Sweep::begin(const WorldSource& source, Machine& machine) const
{
    WorldState start = m_start;
    const std::vector<Command> commands = adapt(start, source);
    auto world = std::make_unique<World>(start, machine);
    for (const Command& command : commands) {
        world->apply(command);
    }
    return world;
}

Sweep::Rows Sweep::rowsOf(size_t run, Machine& machine, const Interruption& stopping) const
{
    const auto begun = begin(sourceOf(run), machine);
    World& world = *begun;
    const std::vector<Watch> watches = watchesOf(m_plan.until, world);
    Rows rows;
    for (; !stopping.requested(); world.step()) {
        const bool held = anyHolds(watches, world);
        const bool last = held || world.isStopped() || world.steps() == lastStep();
        if (last || (m_plan.every > 0 && world.steps() % m_plan.every == 0)) {
            rows.push_back({run, world.steps(), world.hash(), measure(world, m_extras)});
        }
        world.checkStatistics();
        if (last) {
            rows.back().stopped = held ? "until" : world.isStopped() ? "rules" : "steps";
            return rows;
        }
    }
    return {};
}

bool Sweep::perform(size_t count, const std::function<size_t(size_t)>& runAt, int threads,
                    const std::function<void(const Rows&)>& take, const Proceed& proceed) const
{
    Strings failures;
    const auto job = [&](size_t index, Machine& machine,
                         const Interruption& stopping) -> ParallelJobs::Delivery {
        const size_t run = runAt(index);
        const auto failure = [&](const std::string& cause) {
            return [this, &failures, run, cause] {
                failures.push_back(
                    filled(Text::tr("run %1 (%2) has failed: %3"), run, describe(run), cause));
            };
        };
        try {
            Rows rows = rowsOf(run, machine, stopping);
            return rows.empty() ? ParallelJobs::Delivery()
                                : [&take, finished = std::move(rows)] { take(finished); };
        } catch (const Error& error) {
            return failure(error.message());
        } catch (const std::bad_alloc&) {
            return failure(Text::tr("there is not enough memory"));
        }
    };
    const bool complete = ParallelJobs::run(count, threads, job, proceed);
    if (!failures.empty()) {
        constexpr size_t maxToName = 20;
        throw RunsFailed("%1\n%2", joined(slice(failures, 0, maxToName), '\n'),
                         filled(Text::tr("failed runs, which have no rows: %1"), failures.size()));
    }
    return complete;
}

std::string Sweep::describe(size_t run) const
{
    const Strings varied = slice(sourceOf(run).assignments, m_plan.source.assignments.size());
    return joined(concatenated(varied, {filled(Text::tr("seed %1"), seedOf(run))}), ", ");
}

std::string Sweep::header() const
{
    std::string line = "run,seed,";
    for (const Axis& axis : m_axes) {
        line += csvText("set." + axis.key) + ',';
    }
    line += m_mayEndEarly ? "step,hash,stopped" : "step,hash";
    for (const StatisticName& name : m_names) {
        line += ',' + csvText(name.key());
    }
    return line + '\n';
}

std::string Sweep::lead(size_t run) const
{
    std::string text = filled("%1,%2,", run, seedOf(run));
    for (size_t index = 0; index < m_axes.size(); ++index) {
        text += m_axes[index].parameter->text(m_axes[index].values[positionOf(run, index)]) + ',';
    }
    return text;
}

std::string Sweep::lines(const Rows& rows) const
{
    std::string text;
    for (const Row& row : rows) {
        std::string figures = toText(row.step) + ',' + row.hash;
        if (m_mayEndEarly) {
            figures += ',' + toText(row.stopped);
        }
        for (const double value : row.statistics) {
            figures += ',' + cellOf(value);
        }
        text += lead(row.run) + figures + '\n';
    }
    return text;
}

} // namespace biotope
