#pragma once

#include <QStringList>

namespace biotope {

/// The invocations in a group of a compute shader.
inline constexpr int groupSize = 256;

/// The keys of the colour modes that the shaders know. A shader gets a mode as its index here.
inline const QStringList shaderColourModes{"plain", "species", "heading", "speed", "density"};

/// GLSL declarations of the numbers that the shaders share with the engine and the kinds.
QByteArray shaderConstants();

} // namespace biotope
