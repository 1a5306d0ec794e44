#pragma once

#include "core/agents/context.h"
#include "core/life/flock/flock_kernel.h"
#include "core/life/flock/parameters.h"

namespace biotope::flock {

struct Columns : MovingSchema {
    ColumnHandle<float> density =
        add<float>({.name = "density", .label = Text::mark("Density"), .allowed = {0, 1e9}});
};
inline const Columns column;

inline constexpr Purpose kickPurpose{"kick"};

// For drawing.
inline constexpr std::uint8_t opacity = 155;
inline constexpr float speedContrast = 1.6F;
inline constexpr float densityContrast = 1.3F;

/// The terms of a step, for the processor's kernel and for the graphics card's.
Flocking flocking(const Context& context);

} // namespace biotope::flock
