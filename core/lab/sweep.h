#pragma once

#include "core/io/codecs/json.h"
#include "core/io/load/world_source.h"
#include "core/lab/design.h"
#include "core/lab/designed_runs.h"
#include "core/lab/parallel_jobs.h"
#include "core/lab/run_log.h"
#include "core/lab/seeds.h"
#include "core/lab/study_note.h"
#include "core/measure/condition.h"

namespace biotope {

/// Steps of a world, with both ends.
struct StepSpan {
    std::uint64_t first = 0;
    std::uint64_t last = 0;

    /// From "FROM:TO".
    static StepSpan parse(const std::string& text);
    std::string text() const { return filled("%1:%2", first, last); }
};

/// A sweep as it is asked for.
struct SweepPlan {
    WorldSource source;
    Strings variations; ///< "KEY=a,b,c" or "KEY=FROM:TO:COUNT"
    Seeds seeds;
    /// By default 600, or to the end of the `average`, or without end if there are conditions.
    std::optional<std::uint64_t> steps;
    std::uint64_t every = 0; ///< Steps between rows; with 0, a run has only its last.
    Design design;           ///< Each of its rows is run with every combination of the variations.
    std::vector<Condition> until;
    Strings measured; ///< The keys of extra statistics.

    std::optional<StepSpan> average;

    /// The one that has made a note.
    static SweepPlan in(const Json& note);
};

/// Names the runs of a sweep that have failed.
class RunsFailed : public Error {
public:
    using Error::Error;
};

/// Every combination of some parameters' values, each with the same seeds. Runs are numbered from
/// 0; the seed changes fastest, then the last parameter, and the design's row slowest.
class Sweep {
public:
    static constexpr size_t maxRuns = maxStudyRuns;
    static constexpr size_t maxAxes = 8;
    /// As the steps of runs that only a condition ends.
    static constexpr std::uint64_t endless = World::maxSteps;

    struct Axis : Testbed::Key {
        std::vector<double> values;
        size_t stride = 1; ///< The settings for which one of its values stays.
    };

    struct Row {
        size_t run;
        std::uint64_t step;
        std::string hash;
        std::vector<double> statistics; ///< With an average, their deviations follow.
        const char* stopped = "";       ///< In a run's last row, "steps", "until" or "rules".
    };
    using Rows = std::vector<Row>;

    /// An InputError if anything in the plan is wrong, so that no run begins in vain.
    explicit Sweep(SweepPlan plan);

    const SweepPlan& plan() const { return m_plan; }
    const InputFiles& inputs() const { return m_testbed.inputs(); }
    const std::vector<Axis>& axes() const { return m_axes; }
    const std::vector<StatisticName>& statisticNames() const { return m_names; }
    size_t runs() const { return m_runs; }
    std::uint64_t lastStep() const { return m_testbed.firstStep() + m_steps; }
    /// The command that runs it, quoted for a POSIX shell.
    std::string commandLine(const std::string& out) const;
    /// The same for two sweeps only if their runs are.
    std::string fingerprint() const { return fingerprintWith(m_plan.seeds); }
    /// That of the same sweep with other seeds.
    std::string fingerprintWith(const Seeds& seeds) const;
    /// All that it takes to repeat it into the file `out`.
    Json note(const std::string& out) const;
    /// Of what will not be run quite as it was written.
    const Strings& warnings() const { return m_design.warnings; }

    std::uint64_t seedOf(size_t run) const;
    /// An index into the axis's values.
    size_t positionOf(size_t run, size_t axis) const;
    /// Its varied settings and its seed.
    std::string describe(size_t run) const { return m_testbed.describe(trialOf(run)); }
    /// What `run` and the window need to repeat it.
    WorldSource sourceOf(size_t run) const { return m_testbed.sourceOf(trialOf(run)); }

    /// Runs those that `runAt` gives for 0 up to `count`, and hands their rows to `take` in that
    /// order on the calling thread. Returns whether all were run. One that fails does not hold up
    /// the rest: RunsFailed follows them.
    bool perform(size_t count, const std::function<size_t(size_t)>& runAt, int threads,
                 const std::function<void(const Rows&)>& take, const Proceed& proceed) const;

    std::string header() const;
    /// How each of a run's lines begins, up to the step.
    std::string lead(size_t run) const;
    std::string lines(const Rows& rows) const;
    static void addHashes(const Rows& rows, HashChain& hashes);

private:
    void addVariation(const std::string& variation);
    void countRuns();
    void checkSizes() const;
    void chooseSteps();
    size_t designRowOf(size_t run) const { return run / (m_runs / m_design.rows); }
    Trial trialOf(size_t run) const;
    Rows rowsOf(size_t run, Machine& machine, const Interruption& stopping) const;

    SweepPlan m_plan;
    Testbed m_testbed{m_plan.source};
    DesignedRuns m_design;
    std::vector<Axis> m_axes;
    std::vector<StatisticName> m_names;
    size_t m_runs = 1;
    std::uint64_t m_steps = 0;
    std::vector<Address> m_extras;
    bool m_mayEndEarly = false;
    std::string m_startHash;
};

} // namespace biotope
