#pragma once

#include "core/rules/translation/translation.h"

namespace biotope::rules {

/// `add` or `remove`.
Value callOnLinks(Translation& method, const Value& links, Arguments call);

} // namespace biotope::rules
