#pragma once

#include "core/world/kind.h"

namespace biotope {

std::span<const Kind* const> allKinds();

/// An InputError that suggests the nearest, if there is none of this name.
const Kind& kindNamed(const QString& name);

} // namespace biotope
