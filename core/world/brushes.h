#pragma once

#include "core/world/context.h"

namespace biotope {

/// The tools that add and erase.
void useBrush(const ActContext& context, const UseTool& stroke);

} // namespace biotope
