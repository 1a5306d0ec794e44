#pragma once

#include "core/agents/context.h"

namespace biotope {

/// The tools that add and erase.
void useBrush(const ActContext& context, const UseTool& stroke);

} // namespace biotope
