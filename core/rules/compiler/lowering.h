#pragma once

#include "core/rules/translation/translation.h"

namespace biotope::rules {

/// `owner` is the class that is being declared, or null.
Constant constantOf(const Syntax& expression, const Module& module, const Class* owner,
                    Compilation& compilation);

/// Translates the method or the attribute `name`. For a Look or a Statistic, the program's results
/// are the value's parts as floats. `born` need not exist: it begins with the genes' mutation.
Program lower(const Module& module, const Class& owner, const std::string& name, Hook hook,
              Compilation& compilation, const Instrumentation& instrumentation = {});

} // namespace biotope::rules
