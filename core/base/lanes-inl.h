// Short names for the Highway operations that kernels share. Highway includes this once a target.
// Nothing here fuses or approximates, so every target computes the same bits.

#if defined(BIOTOPE_LANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef BIOTOPE_LANES_INL
#undef BIOTOPE_LANES_INL
#else
#define BIOTOPE_LANES_INL
#endif

#include "core/base/column.h"
#include "core/base/maths.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace biotope::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

inline constexpr hn::ScalableTag<float> floatLanes;
inline constexpr hn::ScalableTag<std::int32_t> intLanes;
inline constexpr hn::ScalableTag<std::uint32_t> bitLanes;
inline constexpr hn::Rebind<std::uint8_t, hn::ScalableTag<float>> byteLanes;
inline constexpr size_t laneCount = hn::MaxLanes(floatLanes);
static_assert(laneCount <= vectorPadding);

using Floats = decltype(hn::Zero(floatLanes));
using Ints = decltype(hn::Zero(intLanes));
using Bits = decltype(hn::Zero(bitLanes));
using FloatMask = decltype(hn::FirstN(floatLanes, 0));
using IntMask = decltype(hn::FirstN(intLanes, 0));

HWY_INLINE Floats all(float value)
{
    return hn::Set(floatLanes, value);
}

HWY_INLINE Ints allInts(int value)
{
    return hn::Set(intLanes, value);
}

HWY_INLINE Floats load(const float* from)
{
    return hn::LoadU(floatLanes, from);
}

HWY_INLINE Ints load(const std::int32_t* from)
{
    return hn::LoadU(intLanes, from);
}

HWY_INLINE Ints loadBytes(const std::uint8_t* from)
{
    return hn::PromoteTo(intLanes, hn::LoadU(byteLanes, from));
}

HWY_INLINE void store(Floats values, float* to)
{
    hn::StoreU(values, floatLanes, to);
}

HWY_INLINE void store(Ints values, std::int32_t* to)
{
    hn::StoreU(values, intLanes, to);
}

/// Stores no more than `count` lanes: what follows them may be another thread's.
template <typename Vector, typename T>
HWY_INLINE void storeFirst(Vector values, size_t count, T* to)
{
    if (laneCount == 1 || count >= laneCount) {
        store(values, to);
        return;
    }
    std::array<T, laneCount> lanes{};
    store(values, lanes.data());
    std::copy_n(lanes.begin(), count, to);
}

HWY_INLINE Floats toFloats(Ints values)
{
    return hn::ConvertTo(floatLanes, values);
}

/// Rounds towards zero. The values must fit, which spares one lane Highway's costly range checks.
HWY_INLINE Ints truncated(Floats values)
{
#if HWY_TARGET == HWY_SCALAR
    return allInts(int(hn::GetLane(values)));
#else
    return hn::ConvertTo(intLanes, values);
#endif
}

HWY_INLINE FloatMask forFloats(IntMask mask)
{
    return hn::RebindMask(floatLanes, mask);
}

HWY_INLINE IntMask forInts(FloatMask mask)
{
    return hn::RebindMask(intLanes, mask);
}

HWY_INLINE Ints laneNumbers()
{
    static constexpr std::array<std::int32_t, vectorPadding> numbers{0, 1, 2,  3,  4,  5,  6,  7,
                                                                     8, 9, 10, 11, 12, 13, 14, 15};
    return load(numbers.data());
}

/// A distance along one axis of a torus, as Arena::offset gives it.
HWY_INLINE Floats shortWay(Floats distance, float period)
{
    return distance - hn::IfThenElseZero(hn::Abs(distance) > all(period / 2),
                                         hn::CopySignToAbs(all(period), distance));
}

/// Stores the chosen lanes of several vectors side by side. It may write a whole vector.
class Packer {
public:
    HWY_INLINE explicit Packer(FloatMask chosen)
        : m_lanes(hn::IndicesFromVec(intLanes, hn::Compress(laneNumbers(), forInts(chosen)))),
          m_count(hn::CountTrue(floatLanes, chosen))
    {
    }

    HWY_INLINE size_t count() const { return m_count; }
    HWY_INLINE void store(Ints values, std::int32_t* to) const
    {
        hn::StoreU(hn::TableLookupLanes(values, m_lanes), intLanes, to);
    }
    HWY_INLINE void store(Floats values, float* to) const
    {
        hn::StoreU(
            hn::BitCast(floatLanes, hn::TableLookupLanes(hn::BitCast(intLanes, values), m_lanes)),
            floatLanes, to);
    }

private:
    decltype(hn::IndicesFromVec(intLanes, Ints{})) m_lanes;
    size_t m_count;
};

} // namespace biotope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
