#pragma once

#include "core/base/bytes.h"
#include "core/scenario/command.h"

namespace biotope {

class KindRegistry;

void writeCommand(ByteWriter& writer, Command command);
/// Checks what World::apply takes on trust.
Command readCommand(ByteReader& reader, const KindRegistry& kinds);

} // namespace biotope
