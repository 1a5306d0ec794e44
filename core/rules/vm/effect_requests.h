#pragma once

#include "core/rules/vm/agent_batch.h"

namespace biotope::rules {

/// Notes the operations from Op::Fault on as the batch's effects. `made` counts each lane's
/// requests.
void noteWishes(const AgentBatch& batch, const Instruction& instruction, Chunks chunks,
                std::span<std::uint8_t> made);

} // namespace biotope::rules
