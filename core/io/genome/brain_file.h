#pragma once

#include "core/brain/genome.h"
#include "core/io/codecs/json.h"

namespace biotope {

/// Brain files are JSON as neataptic's Network.toJSON() writes it.
Genome brainFromJson(const Json& network);
Json brainToJson(const Genome& genome);

Genome readBrain(const std::string& path);

} // namespace biotope
