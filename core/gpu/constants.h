#pragma once

#include "core/text/strings.h"

namespace biotope {

/// The invocations in a group of a compute shader.
inline constexpr int groupSize = 256;

/// How often the loops of one invocation may go round, all together. Mesa's software driver ends
/// them after 65,535 turns, and a card's driver may reset one that takes seconds.
inline constexpr int maxTurns = 60000;
/// The walls near one place. A pass goes through them up to ten times.
inline constexpr int maxNearWalls = 4000;

/// The keys of the colour modes that the shaders know. A shader gets a mode as its index here.
inline const Strings shaderColourModes{"plain", "species", "heading", "speed", "density"};

/// GLSL declarations of the numbers that the shaders share with the engine and the kinds.
std::string shaderConstants();

} // namespace biotope
