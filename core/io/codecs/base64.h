#pragma once

#include "core/text/strings.h"

namespace biotope {

std::string toBase64(std::string_view bytes);
/// Skips white space, and stops at what cannot be read.
std::string fromBase64(std::string text);

} // namespace biotope
