#pragma once

#include "core/agents/kind_registry.h"

namespace biotope {

/// The kinds that come with Biotope. Add others to a copy.
const KindRegistry& builtInKinds();

} // namespace biotope
