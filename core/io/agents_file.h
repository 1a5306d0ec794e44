#pragma once

#include "core/world/command.h"

namespace biotope {

class AgentStore;

/// Parses an agents file for PlaceAgents. `source` names it in messages.
/// A file with more than `maxRows` agents is refused at once.
AgentRows parseAgents(const QByteArray& bytes, const QString& source, size_t maxRows = UINT32_MAX);
AgentRows readAgents(const QString& path, size_t maxRows = UINT32_MAX);

/// id, x, y, vx, vy and the kind's own.
QStringList agentColumns(const AgentStore& population);
/// Some of those columns, a row an agent, in the order of their ids. Each row begins with `lead`.
void writeAgentRows(const AgentStore& population, const QStringList& columns,
                    const QByteArray& lead, const std::function<void(QByteArrayView)>& write);
/// All of them, under a header.
void writeAgents(const AgentStore& population, const QString& path);

} // namespace biotope
