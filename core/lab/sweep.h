#pragma once

#include "core/io/source.h"
#include "core/lab/batch.h"
#include "core/world/statistics.h"

namespace biotope {

/// A sweep as it is asked for.
struct SweepPlan {
    Source source;
    QStringList variations; ///< "KEY=a,b,c" or "KEY=FROM:TO:COUNT"
    std::uint64_t seeds = 1;
    std::uint64_t steps = 600;
    std::uint64_t every = 0; ///< Steps between rows; with 0, a run has only its last.

    /// The command that runs it, quoted for a POSIX shell.
    QString commandLine(const QString& out) const;
};

/// Names the runs of a sweep that have failed.
class RunsFailed : public Error {
public:
    using Error::Error;
};

/// Every combination of some parameters' values, each with the same seeds. Runs are numbered from
/// 0; the seed changes fastest, and then the last parameter.
class Sweep {
public:
    static constexpr size_t maxRuns = 1000000;
    static constexpr size_t maxAxes = 8;

    struct Axis {
        QString key;
        std::shared_ptr<const Parameter> parameter;
        std::vector<double> values;
        QString title; ///< In the user's language, with its unit.
    };

    struct Row {
        size_t run;
        std::uint64_t step;
        QString hash;
        std::vector<double> statistics;
    };
    using Rows = std::vector<Row>;

    /// An InputError if anything in the plan is wrong, so that no run begins in vain.
    explicit Sweep(SweepPlan plan);

    const SweepPlan& plan() const { return m_plan; }
    const std::vector<Axis>& axes() const { return m_axes; }
    const std::vector<StatisticName>& statisticNames() const { return m_names; }
    size_t runs() const { return m_runs; }
    std::uint64_t lastStep() const { return m_start.step + m_plan.steps; }
    /// The same for two sweeps only if their runs are.
    const QString& fingerprint() const { return m_fingerprint; }

    std::uint64_t seedOf(size_t run) const { return run % m_plan.seeds + 1; }
    /// An index into the axis's values.
    size_t positionOf(size_t run, size_t axis) const;
    /// Its varied settings and its seed.
    QString describe(size_t run) const;
    /// What `run` and the window need to repeat it.
    Source sourceOf(size_t run) const;

    /// Runs those that `runAt` gives for 0 up to `count`, and hands their rows to `take` in that
    /// order on the calling thread. Returns whether all were run. One that fails does not hold up
    /// the rest: RunsFailed follows them.
    bool perform(size_t count, const std::function<size_t(size_t)>& runAt, int threads,
                 const std::function<void(const Rows&)>& take, const Proceed& proceed) const;

    QByteArray header() const;
    /// How each of a run's lines begins, up to the step.
    QByteArray lead(size_t run) const;
    QByteArray lines(const Rows& rows) const;

private:
    void addAxis(const QString& variation);
    void checkExtremes() const;
    std::unique_ptr<World> begin(const Source& source, Machine& machine) const;
    Rows rowsOf(size_t run, Machine& machine, const Interruption& stopping) const;

    SweepPlan m_plan;
    WorldState m_start;
    Scenario m_scenario; ///< The start's, with the events that the source adds.
    std::vector<Axis> m_axes;
    std::vector<StatisticName> m_names;
    size_t m_runs = 1;
    QString m_fingerprint;
};

} // namespace biotope
