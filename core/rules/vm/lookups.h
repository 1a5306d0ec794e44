// The scalar operations that read the world through its census.
#pragma once

#include "core/rules/vm/item_list.h"

namespace biotope::rules {

/// For an operation from Op::Seek to Op::Linked.
void fillList(const Binding& binding, const Instruction& instruction, const Words& in,
              Nearby& nearby, ItemList& list);

/// For one from Op::SeekNearest to Op::ComponentSize, but for Op::IsAlive. Ties go by the lots of
/// the agent in `row`.
Words lookUp(const Binding& binding, const Instruction& instruction, Row row, const Words& in,
             Nearby& nearby);

/// The links of attribute `number` that an agent's population has. Nothing if it is nobody.
std::optional<LinkSet> linksOf(const Binding& binding, Word number, Word identity);

} // namespace biotope::rules
