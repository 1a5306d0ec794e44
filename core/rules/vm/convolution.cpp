#include "core/rules/vm/convolution.h"
#include "core/rules/vm/scalar_interpreter.h"
#include "core/rules/vm/stencil.h"

#include <cmath>

namespace biotope::rules {

namespace {

Stencil tabulated(const Kernel& kernel, const AgentStore& owner, const Cells& cells,
                  const ThreadPool& pool)
{
    constexpr double farthest = 200;
    const auto fail = [&](SourcePos pos, const std::string& cause) {
        throw FaultError(faultIn(kernel.files, owner, pos, cause));
    };
    const double width = double(owner.arena().width) / cells.columns;
    const double height = double(owner.arena().height) / cells.rows;
    const double reach = valueOf(kernel.reach, owner);
    if (const double most = farthest * std::min(width, height); reach < 0 || reach > most) {
        fail(kernel.pos,
             filled(Text::tr("the reach is %1, but must be from 0 to %2"), reach, most));
    }
    const Binding binding(kernel.weight, {owner});
    ScalarInterpreter interpreter(binding);
    Effects none;
    Stencil stencil;
    double total = 0;
    for (int across = 0; across * width <= reach; ++across) {
        std::vector<double>& weights = stencil.weights.emplace_back();
        for (int down = 0;; ++down) {
            const double distance =
                std::sqrt(across * width * (across * width) + down * height * (down * height));
            if (distance > reach) {
                break;
            }
            pool.checkInterruption();
            if (const auto stop = interpreter.run({0, 1, nullptr, &distance}, none)) {
                const FaultSite& site = kernel.weight.faultSites[size_t(stop->site)];
                fail(site.pos, filled(Text::tr("at a distance of %1: %2"), distance,
                                      site.describe(stop->shown[0], stop->shown[1])));
            }
            total += weights.emplace_back(interpreter.results()[0]) * (across > 0 ? 2 : 1) *
                     (down > 0 ? 2 : 1);
        }
    }
    for (std::vector<double>& weights : stencil.weights) {
        for (double& weight : weights) {
            weight /= total;
            if (!std::isfinite(weight) || !std::isfinite(total)) {
                fail(kernel.pos,
                     filled(Text::tr(
                                "its weights add up to %1, and so cannot be scaled to add up to 1"),
                            total));
            }
        }
    }
    return stencil;
}

} // namespace

ValueSource convolutionOf(const Binding& binding, const Kernel& kernel, const AgentStore& field)
{
    const Cells& cells = field.lattice();
    const Context& context = *binding.context;
    Stencil stencil =
        tabulated(kernel, *binding.groups[size_t(kernel.owner)].at(0).agents, cells, context.pool);
    const ValueSource state = ValueSource::of(field, {.name = kernel.state});
    const auto valueAt = [state](size_t cell) { return realOf(state.at(cell)); };
    ValueSource source{.size = cells.count()};
    // In a turn the field changes, and agents ask for only a few of its cells.
    if (binding.program.inTurn || !binding.agents.kind().hasCells()) {
        source.form = ValueSource::Computed;
        source.compute = [stencil = std::move(stencil), &cells, valueAt,
                          &pool = context.pool](size_t cell) {
            pool.checkInterruption();
            return wordOf(stencil.sumAt(cells, cell, valueAt));
        };
        return source;
    }
    LargeVector<double> converted(state.form == ValueSource::Reals ? 0
                                                                   : cells.count() + vectorPadding);
    for (size_t cell = 0; cell < converted.size(); ++cell) {
        converted[cell] = valueAt(cell);
    }
    const double* values =
        converted.empty() ? static_cast<const double*>(state.values) : converted.data();
    const auto sums = std::make_shared_for_overwrite<double[]>(cells.count() + vectorPadding);
    context.pool.forStrips(size_t(cells.rows), 32, [&](Strip rows) {
        stencil.sumRows(context.simd, cells, values, rows, sums.get());
    });
    source.form = ValueSource::Reals;
    source.values = sums.get();
    source.storage = sums;
    return source;
}

} // namespace biotope::rules
