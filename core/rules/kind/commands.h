// The methods that users run: the World's buttons, and `clicked`. Each is a tool of its kind.
#pragma once

#include "core/agents/context.h"
#include "core/rules/kind/script.h"

namespace biotope::rules {

void addCommandTools(KindSpec& kind, const Script& script);

/// False if the tool is none of those.
bool runCommand(const Script& script, const ActContext& context, const UseTool& stroke);

} // namespace biotope::rules
