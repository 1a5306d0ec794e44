#pragma once

#include "core/io/export/file_plan.h"
#include "core/lab/run_log.h"
#include "core/lab/search/settings_search.h"

namespace biotope {

/// Keeps a search's files. Its runs grow in a log beside them, from which the same search goes on,
/// and nothing else is replaced until it is complete.
class SearchJob {
public:
    /// Either path may be empty, and without `out` there is no log.
    SearchJob(SettingsSearch& search, std::string out, std::string companion);

    /// "fit.runs.csv" for "fit.csv"
    static std::string logPath(const std::string& out);

    /// Takes the runs that an earlier job has logged. It repeats the first, in case this version
    /// of Biotope gives other results. False if it was stopped.
    bool resume(int threads, const std::function<bool()>& proceed);
    /// That of the search's first pending trial.
    void take(Outcome outcome);
    /// Evaluates and takes all that are pending. False if it was stopped.
    bool advance(int threads, const std::function<bool()>& proceed);
    /// Writes the results, once all runs are done.
    void finish(int threads);

private:
    /// Gives the bytes of the log that hold. Nothing if it was stopped.
    std::optional<std::uint64_t> replay(int threads, const std::function<bool()>& proceed);

    SettingsSearch& m_search;
    std::string m_out;
    std::string m_companion;
    std::string m_partial; ///< Empty if there is no log.
    FilePlan m_files;
    std::optional<RunLogWriter> m_log;
};

} // namespace biotope
