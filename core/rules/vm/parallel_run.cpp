#include "core/rules/vm/parallel_run.h"
#include "core/rules/vm/evaluator.h"

namespace biotope::rules {
namespace {

/// Enough work to be worth another thread's while.
size_t grainOf(const Binding& binding)
{
    const bool searches =
        std::ranges::any_of(binding.program.populationRefs, &PopulationRef::searched);
    return searches ? 256 : binding.agents.kind().isField() ? 16384 : 2048;
}

/// Calls `visit` for each batch. In a field, none goes past the end of a row of cells.
template <typename Visit>
void forBatches(const Binding& binding, Rows rows, const Visit& visit)
{
    const Program& program = binding.program;
    const bool inRows =
        program.has(Op::Adjacent) || program.has(Op::LoadAdjacent) || program.has(Op::SumAdjacent);
    const size_t columns = inRows ? size_t(binding.agents.lattice().columns) : SIZE_MAX;
    Evaluator& evaluator = Evaluator::readyFor(binding, rows.size());
    for (size_t first = rows.begin; first < rows.end;) {
        const size_t count =
            std::min({rows.end - first, Evaluator::lanesFor(program), columns - first % columns});
        visit(evaluator, Rows{first, first + count});
        first += count;
    }
}

struct Sum {
    std::array<double, 2> parts{};

    void operator+=(const Sum& other)
    {
        parts[0] += other.parts[0];
        parts[1] += other.parts[1];
    }
};

/// What is not finite counts as 0.
double sumOf(const AgentStore& agents, Rows rows, const float* values)
{
    // Four sums need not wait for each other.
    std::array<double, 4> sums{};
    for (size_t lane = 0; lane < rows.size(); ++lane) {
        const bool counts = std::isfinite(values[lane]) && agents.isMember(rows.begin + lane);
        sums[lane % sums.size()] += counts ? values[lane] : 0;
    }
    return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

} // namespace

Effects runOn(const Binding& binding, Rows rows)
{
    return binding.context->pool.sum<Effects>(rows.size(), grainOf(binding), [&](Strip strip) {
        Effects effects;
        forBatches(binding, {rows.begin + strip.begin, rows.begin + strip.end},
                   [&](Evaluator& evaluator, Rows part) {
                       evaluator.run({binding, effects, part.begin, part.size()});
                   });
        return effects;
    });
}

Effects runOn(const Binding& binding, std::span<const Word> rows, std::span<const float> meals)
{
    return binding.context->pool.sum<Effects>(rows.size(), grainOf(binding), [&](Strip strip) {
        Effects effects;
        forBatches(binding, strip, [&](Evaluator& evaluator, Rows part) {
            evaluator.run({binding, effects, 0, part.size(), &rows[part.begin],
                           meals.empty() ? nullptr : &meals[part.begin]});
        });
        return effects;
    });
}

void look(const Binding& binding, Rows rows, const std::function<void(Rows, const Results&)>& take)
{
    Effects ignored;
    forBatches(binding, rows, [&](Evaluator& evaluator, Rows part) {
        evaluator.run({binding, ignored, part.begin, part.size()});
        take(part, {evaluator.result(0), evaluator.result(1), evaluator.result(2)});
    });
}

double totalOf(const Binding& binding)
{
    const auto parts =
        size_t(std::ranges::count(binding.program.code, Op::Result, &Instruction::op));
    const Sum all = binding.context->pool.sum<Sum>(
        binding.agents.stepped().size(), grainOf(binding), [&](Strip strip) {
            Sum sum;
            look(binding, strip, [&](Rows rows, const Results& results) {
                for (size_t part = 0; part < parts; ++part) {
                    sum.parts[part] += sumOf(binding.agents, rows, results[part]);
                }
            });
            return sum;
        });
    return parts == 1 ? all.parts[0]
                      : std::sqrt(all.parts[0] * all.parts[0] + all.parts[1] * all.parts[1]);
}

} // namespace biotope::rules
