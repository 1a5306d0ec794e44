#pragma once

// Changes to many agents at once, by numbers and not by text.

#include "core/agents/context.h"
#include "core/scenario/command.h"

namespace biotope {

/// The rows of some ids. An InputError gives the position of one that is unknown or repeated.
std::vector<Row> rowsOf(const AgentStore& agents, std::span<const Id> ids);

/// These throw an InputError and change nothing, or succeed.
void setField(const ActContext& context, const SetField& command);
void setColumns(const ActContext& context, const SetColumns& command);
void removeAgents(const ActContext& context, const RemoveAgents& command);
/// Returns the first new id. If the kind itself refuses the agents, they have been added already.
Id addAgents(const ActContext& context, const AddAgents& command);

} // namespace biotope
