#include "core/lab/search/settings_search.h"

#include "core/base/no_value.h"
#include "core/io/codecs/csv.h"
#include "core/io/load/provenance.h"
#include "core/lab/run_log.h"

namespace biotope {

namespace {

const Strings endNames{"lived", "died_out", "faulted"};

WorldSource withoutSeed(WorldSource source)
{
    source.seed.reset();
    return source;
}

} // namespace

std::string Outcome::text() const
{
    std::string cells = filled("%1,%2,%3", step, hash, endNames[size_t(end)]);
    for (const double figure : figures) {
        cells += ',' + cellOf(figure);
    }
    return cells;
}

std::optional<Outcome> Outcome::parse(std::span<const std::string> cells, size_t figures)
{
    constexpr size_t fixed = 3;
    if (cells.size() != fixed + figures || !contains(endNames, cells[2])) {
        return std::nullopt;
    }
    Outcome outcome{End(indexOf(endNames, cells[2])),
                    parseNumber<std::uint64_t>(cells[0]).value_or(0), cells[1]};
    for (const std::string& cell : cells.subspan(fixed)) {
        outcome.figures.push_back(parseNumber<double>(cell).value_or(noValue));
    }
    return outcome;
}

SearchPlan SearchPlan::in(const Json& note)
{
    SearchPlan plan{Testbed::sourceIn(note), textsIn(note, "free"),
                    wholeIn(note, "runs", maxStudyRuns)};
    plan.source.seed = wholeIn(note, "seed", UINT64_MAX);
    return plan;
}

SettingsSearch::SettingsSearch(const char* name, const SearchPlan& plan)
    : m_name(name), m_testbed(withoutSeed(plan.source)),
      m_space(plan.free.empty()
                  ? SearchSpace::tellingKeys(m_testbed.scenario(), plan.source.isSnapshot())
                  : plan.free,
              m_testbed),
      m_seed(plan.source.seed.value_or(1)), m_runs(size_t(plan.runs))
{
    Parameter{.allowed = {1, maxStudyRuns}}.check("runs", double(plan.runs));
}

std::unique_ptr<World> SettingsSearch::sample(Machine& machine) const
{
    return m_testbed.sample({m_space.valuesAt(Point(m_space.size(), 0.5))}, machine);
}

Point SettingsSearch::anyPoint(Random& random) const
{
    Point point(m_space.size());
    std::ranges::generate(point, [&] { return random.uniform(); });
    return point;
}

Strings SettingsSearch::warnings() const
{
    Strings all;
    if (!m_firstFault.empty()) {
        all.push_back(filled(Text::tr("runs that have faulted: %1. The first was %2"), m_faulted,
                             m_firstFault));
    }
    return all;
}

std::vector<Trial> SettingsSearch::pending()
{
    // A large batch is handed out in parts, so that memory does not grow with it.
    constexpr size_t mostPending = 1024;
    if (m_done == m_batchEnd && m_done < m_runs) {
        m_batchEnd = std::min(m_runs, m_done + beginBatch());
    }
    const std::uint64_t firstSeed = 1 + std::uint64_t(randomFor(0, "seeds").bits());
    for (size_t run = m_done + m_pending.size(); run < std::min(m_batchEnd, m_done + mostPending);
         ++run) {
        Random random = randomFor(run, "proposal");
        const Point point = propose(random);
        m_pending.push_back(
            {run, point, {m_space.valuesAt(point), m_testbed.forking(firstSeed + run)}});
    }
    std::vector<Trial> trials(m_pending.size());
    std::ranges::transform(m_pending, trials.begin(), &Candidate::trial);
    return trials;
}

Outcome SettingsSearch::evaluate(const Trial& trial, Machine& machine,
                                 const Interruption& stopping) const
{
    Outcome outcome;
    const auto cause = failureOf([&] {
        m_testbed.run(trial, machine, stopping,
                      [&, observe = observer(outcome)](const World& world) {
                          const bool goesOn = observe(world);
                          outcome.step = world.steps();
                          outcome.hash = goesOn ? "" : world.hash();
                          return goesOn;
                      });
    });
    return !cause ? outcome
                  : Outcome{Outcome::End::Faulted,
                            outcome.step,
                            {},
                            std::vector(figureNames().size(), noValue),
                            *cause};
}

void SettingsSearch::take(Outcome outcome)
{
    Candidate candidate = std::move(m_pending.at(0));
    m_pending.pop_front();
    m_hashes.add(m_done++, outcome.step, outcome.hash);
    if (outcome.end != Outcome::End::Faulted) {
        m_diedOut += outcome.end == Outcome::End::DiedOut ? 1 : 0;
        learn(std::move(candidate), std::move(outcome));
        return;
    }
    ++m_faulted;
    if (m_firstFault.empty() && !outcome.cause.empty()) {
        m_firstFault = m_testbed.describe(candidate.trial) + ": " + outcome.cause;
    }
}

bool SettingsSearch::evaluatePending(int threads, const std::function<void(Outcome)>& deliver,
                                     const std::function<bool()>& proceed)
{
    const std::vector<Trial> trials = pending();
    const size_t first = m_done;
    const auto job = [&](size_t index, Machine& machine,
                         const Interruption& stopping) -> ParallelJobs::Delivery {
        return [&, index, outcome = evaluate(trials[index], machine, stopping)] {
            // After a stop, some before it may be missing.
            if (first + index == m_done) {
                deliver(outcome);
            }
        };
    };
    ParallelJobs::run(trials.size(), threads, job, [&](size_t) { return proceed(); });
    return m_done == first + trials.size();
}

std::string SettingsSearch::logHeader() const
{
    std::string line = "run,seed," + m_testbed.keyColumns() + "step,hash,end";
    for (const std::string& name : figureNames()) {
        line += ',' + csvText(name);
    }
    return line + '\n';
}

std::string SettingsSearch::logLine(const Outcome& outcome) const
{
    const Trial& trial = m_pending.at(0).trial;
    return filled("%1,%2,", m_done, trial.seed) + m_testbed.cellsOf(trial) + outcome.text() + '\n';
}

Json SettingsSearch::summary() const
{
    Json facts{{"runs", m_done}, {"faulted", m_faulted}, {"died_out", m_diedOut}};
    summarise(facts);
    return facts;
}

Json SettingsSearch::planNote(Strings& words) const
{
    Json note = m_testbed.note();
    note["free"] = m_space.texts();
    note["runs"] = m_runs;
    note["seed"] = toText(m_seed);
    words = concatenated({"biotope-cli", m_name}, Testbed::wordsOf(m_testbed.source()));
    for (const std::string& free : m_space.texts()) {
        append(words, {"--free", free});
    }
    append(words, {"--runs", toText(m_runs), "--seed", toText(m_seed)});
    describePlan(note, words);
    return note;
}

std::string SettingsSearch::fingerprint() const
{
    Strings words;
    Json note = planNote(words);
    // Files may have moved meanwhile.
    for (const char* name : {"version", "source", "target"}) {
        note.erase(name);
    }
    return sha256Of(jsonLine(note));
}

Json SettingsSearch::note(const std::string& out) const
{
    Strings words;
    Json note = planNote(words);
    note[m_name] = fingerprint();
    note["command"] = shellLine(concatenated(words, {"--out", out}));
    if (m_done == m_runs) {
        note[HashChain::noteKey] = hashes();
        note["summary"] = summary();
    }
    return note;
}

} // namespace biotope
