#pragma once

#include "core/base/bytes.h"
#include "core/scenario/command.h"

namespace biotope {

class KindRegistry;

void writeText(ByteWriter& writer, const std::string& text);
std::string readText(ByteReader& reader);
/// The length of a list, whose items must have at least a byte each.
size_t readCount(ByteReader& reader, size_t limit = SIZE_MAX);

void writeCommand(ByteWriter& writer, Command command);
/// Checks what World::apply takes on trust.
Command readCommand(ByteReader& reader, const KindRegistry& kinds);

} // namespace biotope
