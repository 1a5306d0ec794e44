#pragma once

#include "core/brain/genome.h"

#include <QJsonObject>

namespace biotope {

/// Brain files are JSON as neataptic's Network.toJSON() writes it.
Genome brainFromJson(const QJsonObject& network);
QJsonObject brainToJson(const Genome& genome);

Genome readBrain(const QString& path);

} // namespace biotope
