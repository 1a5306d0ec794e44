// Which lines of sight a wall cuts, a vector at a time. Highway includes this once a target.
#if defined(BIOTOPE_OCCLUSION_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef BIOTOPE_OCCLUSION_INL
#undef BIOTOPE_OCCLUSION_INL
#else
#define BIOTOPE_OCCLUSION_INL
#endif

#include "core/base/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace biotope::HWY_NAMESPACE {

/// The line from the origin to a point.
struct Segments {
    HWY_INLINE explicit Segments(Vectors to)
        : end(to), perSquare(all(1) / (squaredLength(to) + all(1e-20F)))
    {
    }

    HWY_INLINE Floats squaredDistanceTo(Vectors point) const
    {
        const Floats along = clamped((point.x * end.x + point.y * end.y) * perSquare, 0, 1);
        return squaredLength({point.x - along * end.x, point.y - along * end.y});
    }
    /// Positive on one side, and negative on the other.
    HWY_INLINE Floats sideOf(Vectors point) const { return end.x * point.y - end.y * point.x; }

    Vectors end;
    Floats perSquare;
};

/// The eye is at the origin, outside the wall. Two segments come near each other where they cross,
/// or at an end of one.
HWY_INLINE FloatMask cuts(Vectors from, Vectors to, Floats radius, const Segments& sight)
{
    const Segments axis({to.x - from.x, to.y - from.y});
    const Vectors target{sight.end.x - from.x, sight.end.y - from.y};
    const Floats nearest =
        hn::Min(hn::Min(sight.squaredDistanceTo(from), sight.squaredDistanceTo(to)),
                axis.squaredDistanceTo(target));
    const FloatMask crosses = hn::And(sight.sideOf(from) * sight.sideOf(to) < all(0),
                                      axis.sideOf(from) * axis.sideOf(target) > all(0));
    return hn::Or(crosses, nearest < radius * radius);
}

} // namespace biotope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
