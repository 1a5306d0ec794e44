#pragma once

#include "core/rules/heredity/inherited_part.h"

namespace biotope::rules {

/// Has a written kind's founders get these parts, and its children inherit them and their genes. It
/// comes after the kind has the rest of its `founding`.
void addConception(KindSpec& kind, std::vector<Inheritance> parts);

} // namespace biotope::rules
