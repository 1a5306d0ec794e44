#include "core/lab/sweep.h"
#include "core/io/codecs/csv.h"
#include "core/io/load/provenance.h"
#include "core/lab/estimate.h"
#include "core/lab/study_note.h"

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

StepSpan StepSpan::parse(const std::string& text)
{
    const auto first = parseNumber<std::uint64_t>(before(text, ':'));
    const auto last = parseNumber<std::uint64_t>(after(text, ':'));
    if (!first || !last || *last < *first) {
        throw InputError(Text::tr("must be two steps in order, such as 600:3600, not \"%1\""),
                         text);
    }
    return {*first, *last};
}

SweepPlan SweepPlan::in(const Json& note)
{
    SweepPlan plan{Testbed::sourceIn(note), textsIn(note, "vary"),
                   Seeds::parse(textIn(note, "seeds"))};
    plan.steps =
        member(note, "steps").is_null() ? Sweep::endless : wholeIn(note, "steps", Sweep::endless);
    plan.every = wholeIn(note, "every", Sweep::endless);
    plan.measured = textsIn(note, "measure");
    std::ranges::transform(textsIn(note, "until"), std::back_inserter(plan.until),
                           Condition::parse);
    if (note.contains("average")) {
        plan.average = StepSpan::parse(textIn(note, "average"));
    }
    if (note.contains("design")) {
        plan.design = note.contains("design_text")
                          ? Design::parse(textIn(note, "design_text"), textIn(note, "design"))
                          : Design::read(unchangedFileIn(note, "design"));
    }
    return plan;
}

std::string Sweep::commandLine(const std::string& out) const
{
    Strings words = concatenated({"biotope-cli", "sweep"}, Testbed::wordsOf(m_plan.source));
    for (const std::string& variation : m_plan.variations) {
        append(words, {"--vary", variation});
    }
    if (!m_plan.design.empty()) {
        append(words, {"--design", m_plan.design.source});
    }
    if (m_design.seeds.empty()) {
        append(words, {"--seeds", m_plan.seeds.text()});
    }
    if (m_steps < endless || m_plan.until.empty()) {
        append(words, {"--steps", toText(m_steps)});
    }
    for (const Condition& condition : m_plan.until) {
        append(words, {"--until", condition.text()});
    }
    for (const std::string& key : m_plan.measured) {
        append(words, {"--measure", key});
    }
    if (m_plan.every > 0) {
        append(words, {"--every", toText(m_plan.every)});
    }
    if (m_plan.average) {
        append(words, {"--average", m_plan.average->text()});
    }
    return shellLine(concatenated(words, {"--out", out}));
}

Sweep::Sweep(SweepPlan plan) : m_plan(std::move(plan))
{
    if (!m_plan.design.empty()) {
        m_testbed.reads(m_plan.design.source);
        m_design = DesignedRuns(m_plan.design, m_testbed);
    }
    if (!m_design.seeds.empty() && m_plan.seeds != Seeds()) {
        throw InputError(Text::tr("%1: has a column \"seed\", so no other seeds can be given"),
                         m_plan.design.source);
    }
    for (size_t key = 0; key < m_design.values.size(); ++key) {
        m_axes.push_back({m_testbed.keys()[key], m_design.values[key]});
    }
    for (const std::string& variation : m_plan.variations) {
        addVariation(variation);
    }
    countRuns();
    checkSizes();
    chooseSteps();

    Machine machine(1);
    const auto world = m_testbed.sample(trialOf(0), machine);
    m_mayEndEarly = !m_plan.until.empty() || world->mayStop();
    m_extras = extrasAskedFor(*world, m_plan.measured, m_plan.until);
    m_names = biotope::statisticNames(*world, m_extras);
    m_startHash = world->hash();
}

void Sweep::countRuns()
{
    double settings = 1;
    for (size_t axis = m_axes.size(); axis-- > 0;) {
        m_axes[axis].stride = size_t(std::min(settings, double(maxRuns)));
        settings *= axis >= m_design.values.size() ? double(m_axes[axis].values.size()) : 1;
    }
    const double runs = settings * double(m_design.rows) * double(m_plan.seeds.count);
    if (runs < 1 || runs > maxRuns) {
        throw InputError(Text::tr("this sweep would have %1 runs; it may have from 1 to %2"), runs,
                         maxRuns);
    }
    m_runs = size_t(runs);
}

void Sweep::checkSizes() const
{
    std::vector<Range> ranges;
    for (const Axis& axis : m_axes) {
        ranges.push_back({std::ranges::min(axis.values), std::ranges::max(axis.values)});
    }
    if (m_design.values.empty()) {
        m_testbed.checkSizes(ranges);
    }
    for (size_t row = 0; row < m_design.rows && !m_design.values.empty(); ++row) {
        for (size_t key = 0; key < m_design.values.size(); ++key) {
            ranges[key] = {m_design.values[key][row], m_design.values[key][row]};
        }
        at(m_plan.design.placeOf(row), [&] { m_testbed.checkSizes(ranges); });
    }
}

void Sweep::chooseSteps()
{
    const std::uint64_t first = m_testbed.firstStep();
    const auto& average = m_plan.average;
    const std::uint64_t usual = average ? average->last - std::min(average->last, first)
                                : m_plan.until.empty() ? 600
                                                       : endless;
    m_steps = std::min(m_plan.steps.value_or(usual), endless);
    if (average && (average->first < first || average->last > lastStep())) {
        throw InputError(
            Text::tr("the runs have the steps %1 to %2, so they cannot be averaged over %3"), first,
            lastStep(), average->text());
    }
    if (average && m_plan.every > 0) {
        throw InputError(Text::tr("a run that is averaged has only one row, so leave out --every"));
    }
}

std::string Sweep::fingerprintWith(const Seeds& seeds) const
{
    std::string identity = filled("%1 %2 %3 %4", m_startHash, seeds.text(), m_steps, m_plan.every);
    for (const Axis& axis : m_axes) {
        identity += ' ' + axis.key;
        for (const double value : axis.values) {
            identity += ' ' + toText(value);
        }
    }
    for (const Condition& condition : m_plan.until) {
        identity += ' ' + condition.text();
    }
    if (!m_plan.design.empty()) {
        identity += filled(" design %1", m_design.values.size());
    }
    for (const std::uint64_t seed : m_design.seeds) {
        identity += ' ' + toText(seed);
    }
    identity += joined(m_design.carried, '\n') +
                (m_plan.average ? " average " + m_plan.average->text() : "");
    return sha256Of(identity);
}

Json Sweep::note(const std::string& out) const
{
    Json note = m_testbed.note();
    Json until = Json::array();
    for (const Condition& condition : m_plan.until) {
        until.push_back(condition.text());
    }
    note["sweep"] = fingerprint();
    note["command"] = commandLine(out);
    note["runs"] = std::int64_t(m_runs);
    note["last_step"] = toText(lastStep());
    note["steps"] = m_steps == endless ? Json() : Json(m_steps);
    note["every"] = std::int64_t(m_plan.every);
    note["seeds"] = filled("%1:%2", m_plan.seeds.first, m_plan.seeds.seedOf(m_runs - 1));
    note["vary"] = m_plan.variations;
    note["until"] = until;
    note["measure"] = m_plan.measured;
    if (m_plan.average) {
        note["average"] = m_plan.average->text();
    }
    if (!m_plan.design.empty()) {
        note["design"] = m_plan.design.source;
        note["design_sha256"] = sha256OfFile(m_plan.design.source);
    }
    if (!m_plan.design.text.empty()) {
        note["design_text"] = m_plan.design.text;
    }
    return note;
}

void Sweep::addVariation(const std::string& variation)
{
    const std::string written = trimmed(after(variation, '='));
    if (written.empty()) {
        throw InputError(Text::tr("write KEY=a,b,c or KEY=FROM:TO:COUNT, not \"%1\""), variation);
    }
    if (m_axes.size() == maxAxes + m_design.values.size()) {
        throw InputError(Text::tr("a sweep may vary at most %1 parameters"), maxAxes);
    }
    Axis& axis = m_axes.emplace_back(Axis{m_testbed.vary(before(variation, '='))});
    if (contains(written, ':')) {
        axis.values = rangeOf(m_testbed.scenario().entry(axis.key), written);
    } else {
        for (const std::string& value : at(axis.key, [&] { return splitValues(written); })) {
            axis.values.push_back(axis.parameter->parse(axis.key, value));
        }
    }
    if (std::set(axis.values.begin(), axis.values.end()).size() < axis.values.size()) {
        throw InputError(Text::tr("%1: \"%2\" gives a value more than once"), axis.key, written);
    }
}

size_t Sweep::positionOf(size_t run, size_t axis) const
{
    return m_plan.seeds.settingOf(run) / m_axes[axis].stride % m_axes[axis].values.size();
}

std::uint64_t Sweep::seedOf(size_t run) const
{
    return m_testbed.forking(m_design.seeds.empty() ? m_plan.seeds.seedOf(run)
                                                    : m_design.seeds[designRowOf(run)]);
}

Trial Sweep::trialOf(size_t run) const
{
    Trial trial{{}, seedOf(run)};
    for (size_t axis = 0; axis < m_axes.size(); ++axis) {
        trial.values.push_back(m_axes[axis].values[positionOf(run, axis)]);
    }
    return trial;
}

Sweep::Rows Sweep::rowsOf(size_t run, Machine& machine, const Interruption& stopping) const
{
    const auto& average = m_plan.average;
    std::vector<RunningMean> means(average ? m_names.size() : 0);
    std::vector<Watch> watches;
    Rows rows;
    m_testbed.run(trialOf(run), machine, stopping, [&](const World& world) {
        if (world.steps() == m_testbed.firstStep()) {
            watches = watchesOf(m_plan.until, world);
        }
        if (average && world.steps() >= average->first && world.steps() <= average->last) {
            for (size_t index = 0; const double value : measure(world, m_extras)) {
                means.at(index++).add(value);
            }
        }
        const bool held = anyHolds(watches, world);
        const bool last = held || world.isStopped() || world.steps() == lastStep();
        if (last || (m_plan.every > 0 && world.steps() % m_plan.every == 0)) {
            rows.push_back({run, world.steps(), world.hash(), measure(world, m_extras)});
        }
        if (last) {
            rows.back().stopped = held ? "until" : world.isStopped() ? "rules" : "steps";
        }
        return !last;
    });
    for (size_t index = 0; index < means.size(); ++index) {
        rows.back().statistics[index] = means[index].mean();
        rows.back().statistics.push_back(means[index].deviation());
    }
    return rows;
}

bool Sweep::perform(size_t count, const std::function<size_t(size_t)>& runAt, int threads,
                    const std::function<void(const Rows&)>& take, const Proceed& proceed) const
{
    Strings failures;
    const auto job = [&](size_t index, Machine& machine,
                         const Interruption& stopping) -> ParallelJobs::Delivery {
        const size_t run = runAt(index);
        Rows rows;
        if (const auto cause = failureOf([&] { rows = rowsOf(run, machine, stopping); })) {
            return [this, &failures, run, cause] {
                failures.push_back(
                    filled(Text::tr("run %1 (%2) has failed: %3"), run, describe(run), *cause));
            };
        }
        return [&take, finished = std::move(rows)] { take(finished); };
    };
    const bool complete = ParallelJobs::run(count, threads, job, proceed);
    if (!failures.empty()) {
        constexpr size_t maxToName = 20;
        throw RunsFailed("%1\n%2", joined(slice(failures, 0, maxToName), '\n'),
                         filled(Text::tr("failed runs, which have no rows: %1"), failures.size()));
    }
    return complete;
}

std::string Sweep::header() const
{
    Strings results{"step", "hash"};
    if (m_mayEndEarly) {
        results.emplace_back("stopped");
    }
    for (const char* ending : {"", ".sd"}) {
        for (size_t index = 0; index < m_names.size() && (m_plan.average || *ending == 0);
             ++index) {
            results.push_back(csvText(m_names[index].key() + ending));
        }
    }
    return "run,seed," + m_testbed.keyColumns() +
           m_design.carriedColumns(concatenated(results, {"run", "stopped"})) +
           joined(results, ',') + '\n';
}

std::string Sweep::lead(size_t run) const
{
    const Trial trial = trialOf(run);
    return filled("%1,%2,", run, trial.seed) + m_testbed.cellsOf(trial) +
           itemAt(m_design.carried, ptrdiff_t(designRowOf(run)));
}

void Sweep::addHashes(const Rows& rows, HashChain& hashes)
{
    for (const Row& row : rows) {
        hashes.add(row.run, row.step, row.hash);
    }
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
