#pragma once

#include "core/rules/vm/agent_batch.h"

namespace biotope::rules {

/// The place in the arena that any two numbers stand for: round a torus, or else the nearest.
Vec2 inside(const Arena& arena, Vec2 place);

/// Op::Move, Op::Put and Op::CellAt.
void findPlaces(const AgentBatch& batch, const Instruction& instruction, Chunks chunks);

} // namespace biotope::rules
