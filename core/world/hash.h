#pragma once

#include <QString>

namespace biotope {

class World;

/// Of all that affects the future, as 32 hexadecimal digits.
QString hashOf(const World& world);

} // namespace biotope
