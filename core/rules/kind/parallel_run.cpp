#include "core/rules/kind/parallel_run.h"
#include "core/rules/native/fusion.h"
#include "core/rules/native/scalar_runner.h"

namespace biotope::rules {
namespace {

/// Enough work to be worth another thread's while.
size_t grainOf(const Binding& binding)
{
    if (std::ranges::any_of(binding.program.code.body, needsOneThread, &Instruction::op)) {
        return size_t(1) << 30;
    }
    const bool searches =
        std::ranges::any_of(binding.program.populationRefs, &PopulationRef::searched);
    return searches ? 256 : binding.agents.kind().isField() ? 16384 : 2048;
}

/// Scalar unless the vector interpreter is to serve so many.
Simd simdFor(const Binding& binding, size_t count)
{
    static const Simd fastest = bestSimd();
    return count <= 2 || !VectorInterpreter::suits(binding.program) ? Simd::Scalar
           : binding.context != nullptr                             ? binding.context->simd
                                                                    : fastest;
}

/// Runs batches on one thread, with whichever interpreter serves each.
class BatchRunner {
public:
    BatchRunner(const Binding& binding, const FusedRuns& fused, const Subjects& subjects)
        : m_binding(binding), m_subjects(subjects), m_fused(fused)
    {
        if (const Simd simd = simdFor(binding, subjects.count); simd != Simd::Scalar) {
            m_vectors = &VectorInterpreter::readyFor(binding, simd, subjects.count);
        }
    }

    /// Calls `visit(batch, results)` after each, until that returns false.
    template <typename Visit>
    void run(bool goesOnAfterStop, const Visit& visit)
    {
        const Program& program = m_binding.program;
        const size_t columns =
            program.has(Op::SumAdjacent) ? size_t(m_binding.agents.lattice().columns) : SIZE_MAX;
        for (size_t done = 0; done < m_subjects.count;) {
            const Subjects batch = m_subjects.part(
                done, std::min({m_subjects.count - done, VectorInterpreter::lanesFor(program),
                                columns - (m_subjects.first + done) % columns}));
            if (m_binding.context != nullptr && program.isScalar) {
                m_binding.context->pool.checkInterruption();
            }
            if (m_vectors == nullptr ||
                !m_vectors->run(batch, m_fused, outcome.effects, m_results)) {
                runOneByOne(batch, goesOnAfterStop);
            }
            if ((outcome.stop && !goesOnAfterStop) || !visit(batch, m_results)) {
                return;
            }
            done += batch.count;
        }
    }

    RunOutcome outcome;

private:
    void runOneByOne(const Subjects& batch, bool goesOnAfterStop)
    {
        ScalarRunner& scalar = m_scalar ? *m_scalar : m_scalar.emplace(m_binding);
        for (size_t lane = 0; lane < batch.count && (goesOnAfterStop || !outcome.stop); ++lane) {
            // An endless loop would keep each of the others as long.
            const auto stop =
                m_isEndless ? outcome.stop : scalar.run(batch.part(lane, 1), outcome.effects);
            for (size_t part = 0; part < m_results.size(); ++part) {
                m_results[part][lane] =
                    stop ? std::numeric_limits<double>::quiet_NaN() : scalar.result(part);
            }
            if (stop && m_binding.agents.isMember(batch.row(lane))) {
                outcome.stop = outcome.stop.value_or(*stop);
                m_isEndless = scalar.isOutOfFuel();
                m_vectors = m_isEndless ? nullptr : m_vectors;
            } else if (stop) {
                // Remains have no life for rules to be wrong about, and stay as they are.
                for (const Binding::Link& link : m_binding.links) {
                    store(link, batch.row(lane), link.own.at(batch.row(lane)));
                }
            }
        }
    }

    const Binding& m_binding;
    Subjects m_subjects;
    VectorInterpreter* m_vectors = nullptr;
    const FusedRuns& m_fused;
    std::optional<ScalarRunner> m_scalar;
    Results m_results;
    bool m_isEndless = false;
};

double sumOf(const AgentStore& agents, const Subjects& batch, const double* values)
{
    // Four sums need not wait for each other.
    std::array<double, 4> sums{};
    for (size_t lane = 0; lane < batch.count; ++lane) {
        sums[lane % sums.size()] += agents.isMember(batch.first + lane) ? values[lane] : 0;
    }
    return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

} // namespace

void RunOutcome::operator+=(const RunOutcome& later)
{
    effects += later.effects;
    std::ranges::transform(sums, later.sums, sums.begin(), std::plus());
    stop = stop ? stop : later.stop;
}

RunOutcome runOn(const Binding& binding, const Subjects& subjects)
{
    const Program& program = binding.program;
    const std::array gives{program.hasResult(0), program.hasResult(1), program.hasResult(2)};
    const FusedRuns fused = fusedRunsOf(binding, simdFor(binding, subjects.count));
    // The strips after one that has stopped cannot have the first stop.
    std::atomic<size_t> firstStopped = SIZE_MAX;
    return binding.context->pool.sum<RunOutcome>(
        subjects.count, grainOf(binding), [&](Strip strip) {
            if (strip.index > firstStopped) {
                return RunOutcome();
            }
            BatchRunner runner(binding, fused, subjects.part(strip.begin, strip.size()));
            runner.run(false, [&](const Subjects& batch, const Results& results) {
                for (size_t part = 0; part < gives.size(); ++part) {
                    runner.outcome.sums[part] +=
                        gives[part] ? sumOf(binding.agents, batch, results[part].data()) : 0;
                }
                return strip.index < firstStopped;
            });
            for (size_t first = firstStopped; runner.outcome.stop && strip.index < first;) {
                firstStopped.compare_exchange_weak(first, strip.index);
                first = firstStopped;
            }
            return std::move(runner.outcome);
        });
}

std::optional<Stop> look(const Binding& binding, Rows rows,
                         const std::function<void(Rows, const Results&)>& take)
{
    const FusedRuns fused = fusedRunsOf(binding, simdFor(binding, rows.size()));
    BatchRunner runner(binding, fused, Subjects::of(rows));
    runner.run(true, [&](const Subjects& batch, const Results& results) {
        take({batch.first, batch.first + batch.count}, results);
        return true;
    });
    return runner.outcome.stop;
}

} // namespace biotope::rules
