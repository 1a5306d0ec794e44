#pragma once

#include "core/rules/compiler/lowering.h"

namespace biotope::rules {

/// What a `class` statement declares. It throws a CompileError.
Class readClass(const Syntax& syntax, Module& module, Compilation& compilation);

} // namespace biotope::rules
