#pragma once

#include "core/agents/agent_store.h"
#include "core/body/body.h"

namespace biotope {

/// The name of the inherited part that is a jointed body.
inline constexpr const char* bodyPart = "body";

/// Empty if it has none.
inline Body bodyOf(const Heredity& heredity)
{
    const auto found = heredity.parts.find(bodyPart);
    return found != heredity.parts.end() ? std::any_cast<Body>(found->second) : Body();
}

/// Null unless the kind has jointed bodies.
inline const Column<Body>* bodiesOf(const AgentStore& agents)
{
    const InheritedPart* part = agents.kind().genetics.findPart(bodyPart);
    return part != nullptr ? &agents[ColumnHandle<Body>{part->column}] : nullptr;
}

} // namespace biotope
