#pragma once

#include "core/rules/vm/agent_batch.h"

namespace biotope::rules {

/// Notes the operations from Op::Fault on in the batch's outcome. `made` counts each lane's wishes.
void noteWishes(const AgentBatch& batch, const Instruction& instruction, Chunks chunks,
                std::span<std::uint8_t> made);

} // namespace biotope::rules
