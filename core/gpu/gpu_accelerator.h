#pragma once

#include <cstdint>
#include <memory>

class QObject;

namespace biotope {

class Accelerator;

/// Limits to keep within, where they are lower than the driver's own.
struct GpuLimits {
    std::int64_t bufferBytes = INT32_MAX;
    int groups = INT32_MAX; ///< In one dispatch.
};

/// Steps a flock or a slime mould with OpenGL 4.3 compute shaders. Call it on the window's thread;
/// `owner` must outlive the result. Whether the card can do it shows when a world is loaded.
std::shared_ptr<Accelerator> makeGpuAccelerator(QObject* owner, GpuLimits limits = {});

} // namespace biotope
