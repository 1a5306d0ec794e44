#pragma once

#include "core/text/strings.h"

namespace biotope {

class World;

/// Of all that affects the future, as 32 hexadecimal digits.
std::string hashOf(const World& world);

} // namespace biotope
