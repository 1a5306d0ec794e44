// Short names for the Highway operations that kernels share. Highway includes this once a target.
// Nothing here fuses or approximates, so every target computes the same bits.

#if defined(BIOTOPE_LANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef BIOTOPE_LANES_INL
#undef BIOTOPE_LANES_INL
#else
#define BIOTOPE_LANES_INL
#endif

#include "core/base/column.h"
#include "core/base/random.h"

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

/// For a term that zones may make different for each agent. Without them `values` is null.
HWY_INLINE Floats loadOr(const float* values, size_t index, float usual)
{
    return values != nullptr ? load(values + index) : all(usual);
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
#if HWY_TARGET == HWY_AVX3 || HWY_TARGET == HWY_AVX2
    const hn::DFromV<Vector> tag;
    hn::BlendedStore(values, hn::FirstN(tag, count), tag, to);
#else
    std::array<T, laneCount> lanes{};
    store(values, lanes.data());
    std::copy_n(lanes.begin(), count, to);
#endif
}

/// Rounds a count up.
HWY_INLINE size_t wholeVectors(size_t count)
{
    return (count + laneCount - 1) / laneCount * laneCount;
}

/// Plain loads in a loop of their own wait for many cache misses at once, which a gather among
/// arithmetic cannot.
template <typename T>
HWY_INLINE void fetch(const T* from, const std::int32_t* indices, size_t count, T* to)
{
#pragma GCC unroll 8
    for (size_t index = 0; index < count; ++index) {
        to[index] = from[indices[index]];
    }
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

/// The first lane is the lowest.
HWY_INLINE unsigned bitsOf(FloatMask mask)
{
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(floatLanes, mask, bytes.data());
    return bytes[0] | unsigned(bytes[1]) << 8;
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

/// Brings back a place that is less than one period outside a torus.
HWY_INLINE Floats wrapped(Floats place, float period)
{
    return place + hn::IfThenElseZero(place < all(0), all(period)) -
           hn::IfThenElseZero(place >= all(period), all(period));
}

struct Vectors {
    Floats x;
    Floats y;
};

HWY_INLINE Floats squaredLength(Vectors vectors)
{
    return vectors.x * vectors.x + vectors.y * vectors.y;
}

HWY_INLINE Vectors sum(Vectors first, Vectors second)
{
    return {first.x + second.x, first.y + second.y};
}

HWY_INLINE Vectors scaled(Vectors vectors, Floats factors)
{
    return {vectors.x * factors, vectors.y * factors};
}

HWY_INLINE Vectors either(FloatMask mask, Vectors yes, Vectors no)
{
    return {hn::IfThenElse(mask, yes.x, no.x), hn::IfThenElse(mask, yes.y, no.y)};
}

/// Each shortened to 1 if it is longer.
HWY_INLINE Vectors cappedAtOne(Vectors vectors)
{
    return scaled(vectors, all(1) / hn::Max(hn::Sqrt(squaredLength(vectors)), all(1)));
}

HWY_INLINE Floats nearestWhole(Floats x)
{
    return (x + all(0x1.8p23F)) - all(0x1.8p23F);
}

/// The same operations, and so the same bits, as the scalar direction().
HWY_INLINE Vectors direction(Floats angle)
{
    const Floats halfTurns = nearestWhole(angle * all(1 / pi));
    const Floats r = (angle - halfTurns * all(3.140625F)) - halfTurns * all(9.67653589793e-4F);
    const Floats q = r * r;
    const Floats sine =
        r + r * q *
                (all(-1.F / 6) +
                 q * (all(1.F / 120) +
                      q * (all(-1.F / 5040) + q * (all(1.F / 362880) - q * all(1.F / 39916800)))));
    const Floats cosine =
        all(1) +
        q * (all(-1.F / 2) +
             q * (all(1.F / 24) +
                  q * (all(-1.F / 720) + q * (all(1.F / 40320) + q * (all(-1.F / 3628800) +
                                                                      q * all(1.F / 479001600))))));
    const Floats sign = hn::BitCast(floatLanes, hn::ShiftLeft<31>(truncated(halfTurns)));
    return {hn::Xor(cosine, sign), hn::Xor(sine, sign)};
}

HWY_INLINE Floats clamped(Floats values, float low, float high)
{
    return hn::Min(hn::Max(values, all(low)), all(high));
}

/// As Cells::cellOf. A place on a torus must already be wrapped.
HWY_INLINE Ints cellsOf(Vectors places, float perX, float perY, int columns, int rows)
{
    return truncated(clamped(places.y * all(perY), 0, float(rows - 1))) * allInts(columns) +
           truncated(clamped(places.x * all(perX), 0, float(columns - 1)));
}

/// As LaneNoise::bits.
HWY_INLINE Bits noiseBits(const LaneNoise& noise, const Id* ids)
{
    Bits low;
    Bits high;
    hn::LoadInterleaved2(bitLanes, reinterpret_cast<const std::uint32_t*>(ids), low, high);
    Bits bits = hn::Xor(low, hn::Set(bitLanes, noise.first));
    for (const Bits salt : {high + hn::Set(bitLanes, noise.second), hn::Zero(bitLanes)}) {
        bits = hn::Xor(bits, hn::ShiftRight<16>(bits)) * hn::Set(bitLanes, LaneNoise::firstMixer);
        bits = hn::Xor(bits, hn::ShiftRight<15>(bits)) * hn::Set(bitLanes, LaneNoise::secondMixer);
        bits = hn::Xor(bits, hn::ShiftRight<16>(bits)) + salt;
    }
    return bits;
}

/// As LaneNoise::uniforms.
HWY_INLINE Vectors uniforms(const LaneNoise& noise, const Id* ids)
{
    const Bits bits = noiseBits(noise, ids);
    const Floats low = toFloats(hn::BitCast(intLanes, hn::And(bits, hn::Set(bitLanes, 0xffff))));
    const Floats high = toFloats(hn::BitCast(intLanes, hn::ShiftRight<16>(bits)));
    return {(low + all(0.5F)) * all(0x1p-16F), (high + all(0.5F)) * all(0x1p-16F)};
}

/// The numbers of the chosen lanes, side by side. Below AVX-512, Highway's Compress has GCC copy
/// its table to the stack in every call, so the table is kept here.
HWY_INLINE Ints chosenLanes(FloatMask chosen)
{
    if constexpr (laneCount == 4 || laneCount == 8) {
        static constexpr auto table = [] {
            std::array<std::array<std::uint8_t, 8>, 256> lanes{};
            for (size_t mask = 0; mask < lanes.size(); ++mask) {
                size_t count = 0;
                for (std::uint8_t lane = 0; lane < 8; ++lane) {
                    if ((mask >> lane & 1) != 0) {
                        lanes[mask][count++] = lane;
                    }
                }
            }
            return lanes;
        }();
        return loadBytes(table[bitsOf(chosen)].data());
    }
    return hn::Compress(laneNumbers(), forInts(chosen));
}

/// Stores the chosen lanes of several vectors side by side. It may write a whole vector.
class Packer {
public:
    HWY_INLINE explicit Packer(FloatMask chosen)
        : m_lanes(indicesOf(chosenLanes(chosen))), m_count(hn::CountTrue(floatLanes, chosen))
    {
    }

    HWY_INLINE size_t count() const { return m_count; }
    HWY_INLINE void store(Ints values, std::int32_t* to) const
    {
        hn::StoreU(packed(values), intLanes, to);
    }
    HWY_INLINE void store(Floats values, float* to) const
    {
        hn::StoreU(hn::BitCast(floatLanes, packed(hn::BitCast(intLanes, values))), floatLanes, to);
    }

private:
    using Indices = decltype(hn::IndicesFromVec(intLanes, Ints{}));

    static HWY_INLINE Indices indicesOf(Ints lanes)
    {
#if HWY_TARGET == HWY_WASM
        return {(lanes * allInts(0x04040404) + allInts(0x03020100)).raw};
#else
        return hn::IndicesFromVec(intLanes, lanes);
#endif
    }

    HWY_INLINE Ints packed(Ints values) const
    {
#if HWY_TARGET == HWY_WASM
        // Highway looks the bytes up one by one there.
        return {wasm_i8x16_swizzle(values.raw, m_lanes.raw)};
#else
        return hn::TableLookupLanes(values, m_lanes);
#endif
    }

    Indices m_lanes;
    size_t m_count;
};

} // namespace biotope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
