#include "core/lab/search/search_job.h"

#include "core/platform/files.h"
#include "core/platform/paths.h"

namespace biotope {

namespace {

void copyFile(const std::string& from, const std::string& to)
{
    File source(from, File::Mode::Read);
    OutputFile copy(to);
    for (std::string part; !(part = source.read(1 << 16)).empty();) {
        copy.write(part);
    }
    copy.commit();
}

} // namespace

SearchJob::SearchJob(SettingsSearch& search, std::string out, std::string companion)
    : m_search(search), m_out(std::move(out)), m_companion(std::move(companion)),
      m_files(search.testbed().inputs())
{
    m_files.writes(m_out);
    m_files.writes(m_companion);
    if (!m_out.empty() && !isStream(m_out)) {
        m_files.writes(notePath(m_out));
        m_files.writes(logPath(m_out));
        m_partial = partialPath(m_out, search.fingerprint());
    }
}

std::string SearchJob::logPath(const std::string& out)
{
    return (extensionOf(out) == "csv" ? beforeLast(out, '.') : out) + ".runs.csv";
}

bool SearchJob::resume(int threads, const std::function<bool()>& proceed)
{
    if (m_partial.empty() || m_log) {
        return true;
    }
    const Json former = noteOf(m_out);
    const bool wasComplete = std::ranges::count(former, Json(m_search.fingerprint())) > 0;
    if (wasComplete && !pathExists(m_partial) && isPlainFile(logPath(m_out))) {
        copyFile(logPath(m_out), m_partial);
    }
    const auto valid = pathExists(m_partial) ? replay(threads, proceed) : 0;
    if (!valid) {
        return false;
    }
    if (*valid == 0) {
        writeFile(m_partial, m_search.logHeader());
    } else if (File log(m_partial, File::Mode::Update); !log.resize(*valid)) {
        failWriting(m_partial, log.failure());
    }
    m_log.emplace(m_partial);
    return true;
}

std::optional<std::uint64_t> SearchJob::replay(int threads, const std::function<bool()>& proceed)
{
    const size_t figures = m_search.figureNames().size();
    std::uint64_t valid = 0;
    try {
        RunLogReader log(m_partial);
        std::vector<Trial> trials;
        for (size_t left = 0;
             log.header() == m_search.logHeader() && m_search.done() < m_search.runs(); --left) {
            left = left > 0 ? left : (trials = m_search.pending()).size();
            const auto row = log.next();
            auto outcome =
                row ? Outcome::parse(std::span(row->cells).subspan(size_t(log.columnOf("step"))),
                                     figures)
                    : std::nullopt;
            const auto repeatFirst = [&](size_t, Machine& machine,
                                         const Interruption& stopping) -> ParallelJobs::Delivery {
                return [&, repeated = m_search.evaluate(trials.front(), machine, stopping)] {
                    outcome = repeated;
                };
            };
            if (outcome && m_search.done() == 0 &&
                !ParallelJobs::run(1, threads, repeatFirst, [&](size_t) { return proceed(); })) {
                return std::nullopt;
            }
            if (!outcome || m_search.logLine(*outcome) != joined(row->cells, ',') + '\n') {
                break;
            }
            m_search.take(*outcome);
            valid = row->end;
        }
    } catch (const InputError&) {
        // What follows a damaged line is run again.
        return valid;
    }
    return valid;
}

void SearchJob::take(Outcome outcome)
{
    if (m_log) {
        m_log->add(m_search.logLine(outcome));
    }
    m_search.take(std::move(outcome));
}

bool SearchJob::advance(int threads, const std::function<bool()>& proceed)
{
    return m_search.evaluatePending(
        threads, [this](Outcome outcome) { take(std::move(outcome)); }, proceed);
}

void SearchJob::finish(int threads)
{
    m_log.reset();
    const std::string table = m_search.table();
    if (occurrences(table, '\n') < 2) {
        throw Error(Text::tr("no run has given a result: %1 have faulted, and %2 have died out"),
                    m_search.faulted(), m_search.diedOut());
    }
    if (!m_companion.empty()) {
        writeFile(m_companion, m_search.companion(threads));
    }
    if (!m_out.empty()) {
        writeFile(m_out, table);
    }
    if (!m_partial.empty()) {
        writeNote(m_search.note(m_out), m_out);
        moveFile(m_partial, logPath(m_out));
    }
}

} // namespace biotope
