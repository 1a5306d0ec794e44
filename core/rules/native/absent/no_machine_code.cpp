// Stands in for core/rules/native in a browser, where a program cannot make machine code.

#include "core/rules/native/fusion.h"
#include "core/rules/native/scalar_runner.h"

namespace biotope::rules {

bool hasNativeCode()
{
    return false;
}

bool mayCompile(const Binding& /*binding*/)
{
    return false;
}

FusedRuns fusedRunsOf(const Binding& /*binding*/, Simd /*simd*/)
{
    return {};
}

ScalarRunner::ScalarRunner(const Binding& binding) : interpreter(binding), m_binding(binding) {}

void ScalarRunner::followColumns() {}

Stop ScalarRunner::stopOf(const Subjects& /*subject*/, int /*exit*/) const
{
    throw std::logic_error("there is no machine code to stop");
}

} // namespace biotope::rules
