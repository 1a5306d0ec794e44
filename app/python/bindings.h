#pragma once

#include "app/python/casters.h"
#include "app/python/shared_run.h"

// The private module biotope._core, which _core.pyi describes. The package's Python half checks
// types and shapes, and makes the frames.

namespace biotope::python {

using RunClass = pybind11::class_<SharedRun>;

void bindWorld(RunClass& run);
void bindPopulations(RunClass& run);
void bindSweep(pybind11::module_& module);
void bindSearch(pybind11::module_& module);
void bindTeam(pybind11::module_& module);

/// Makes a method of a function of a run. Ctrl-C may abandon it, so it must be safe to repeat.
template <typename Result, typename... Arguments>
auto query(Result (*function)(Run&, Arguments...))
{
    return [function](SharedRun& self, Arguments... arguments) {
        return self.patientlyWith(
            [&](Run& run, const Interruption&) { return function(run, arguments...); });
    };
}

/// The same for one that always runs to its end.
template <typename Result, typename... Arguments>
auto change(Result (*function)(Run&, Arguments...))
{
    return [function](SharedRun& self, Arguments... arguments) {
        return self.with([&](Run& run) { return function(run, arguments...); });
    };
}

/// All the cores, for none.
int threadsOf(std::optional<std::int64_t> threads);
std::vector<Condition> conditionsOf(const Strings& texts);

} // namespace biotope::python
