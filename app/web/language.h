#pragma once

#include "core/io/codecs/json.h"

namespace biotope {

/// `catalogue` has, for each context, the translations by their English.
void speak(const Json& catalogue, bool hasDecimalComma);

} // namespace biotope
