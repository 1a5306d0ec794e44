#pragma once

#include "core/rules/vm/agent_batch.h"

namespace biotope::rules {

/// Op::Adjacent, Op::LoadAdjacent and Op::SumAdjacent. They work on all the lanes.
void readAdjacent(const AgentBatch& batch, const Instruction& instruction);

} // namespace biotope::rules
