#pragma once

#include "core/scenario/command.h"

namespace biotope {
class AgentStore;
}

namespace biotope::rules {

/// Adding sets a field's first state to 1 under the brush, and erasing sets it to 0.
void brushField(AgentStore& field, const UseTool& stroke);

} // namespace biotope::rules
