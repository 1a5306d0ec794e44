#pragma once

#include "core/rules/compiler/lowering.h"

namespace biotope::rules {

/// Adds a file's classes, functions and constants, and the parameters that a class has without
/// saying so. It throws a CompileError.
void declare(Syntax file, Module& module, Compilation& compilation);

/// Once all files have been declared: checks the classes and methods that classes have named.
void checkReferences(const Module& module);

} // namespace biotope::rules
