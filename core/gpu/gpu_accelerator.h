#pragma once

#include "core/gpu/gl_context.h"

#include <cstdint>
#include <functional>
#include <string>

namespace biotope {

class Accelerator;

struct GpuOptions {
    /// These two are limits to keep within, where they are lower than the driver's own.
    std::int64_t bufferBytes = INT32_MAX;
    int groups = INT32_MAX; ///< In one dispatch.
    /// If set, each pass is waited for, and this is told its name and its seconds.
    std::function<void(const std::string&, double)> timePass;
};

/// Steps a flock or a slime mould with OpenGL 4.3 compute shaders. Whether the card can do it shows
/// when a world is loaded.
std::shared_ptr<Accelerator> makeGpuAccelerator(std::unique_ptr<GlContext> context,
                                                GpuOptions options = {});

} // namespace biotope
