#pragma once

#include "core/rules/declarations/declaring.h"
#include "core/rules/translation/translation.h"

namespace biotope::rules {

/// `call` is the Call that follows `links`. It throws a CompileError.
Network readNetwork(const Syntax& name, const Syntax& call, const Declaring& declaring);

} // namespace biotope::rules
