#pragma once

#include "core/world/command.h"

namespace biotope {

class AgentStore;

/// Parses an agents file for PlaceAgents. `source` names it in messages.
AgentRows parseAgents(const QByteArray& bytes, const QString& source);
AgentRows readAgents(const QString& path);

/// "id,x,y,vx,vy" and the kind's own columns, a row an agent, in the order of their ids.
void writeAgents(const AgentStore& population, const QString& path);

} // namespace biotope
