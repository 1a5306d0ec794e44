#pragma once

#include "core/scenario/command.h"

namespace biotope {

class AgentStore;
class Unwrapping;

/// Parses an agents file for PlaceAgents. `source` names it in messages.
/// A file with more than `maxRows` agents is refused at once.
AgentRows parseAgents(const std::string& bytes, const std::string& source,
                      size_t maxRows = UINT32_MAX);
AgentRows readAgents(const std::string& path, size_t maxRows = UINT32_MAX);

/// id, x, y, vx, vy and the kind's own.
Strings agentColumns(const AgentStore& population);
/// Some of those columns, a row an agent, in the order of their ids. Each row begins with `lead`.
void writeAgentRows(const AgentStore& population, const Strings& columns, const std::string& lead,
                    const std::function<void(std::string_view)>& write,
                    const Unwrapping* unwrapping = nullptr);
/// All of them, under a header.
void writeAgents(const AgentStore& population, const std::string& path);

} // namespace biotope
