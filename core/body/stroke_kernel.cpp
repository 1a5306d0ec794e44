#include "core/body/stroke.h"

#include "core/base/kernel.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/body/stroke_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/base/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace biotope::HWY_NAMESPACE {

void findDirections(const float* angles, size_t count, float* x, float* y)
{
    for (size_t index = 0; index < count; index += laneCount) {
        const Vectors along = direction(load(angles + index));
        store(along.x, x + index);
        store(along.y, y + index);
    }
}

} // namespace biotope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE

namespace biotope {

void directionsOf(Simd simd, const float* angles, size_t count, float* x, float* y)
{
    BIOTOPE_KERNEL(findDirections, simd)(angles, count, x, y);
}

} // namespace biotope
#endif
