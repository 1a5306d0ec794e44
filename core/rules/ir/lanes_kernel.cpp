#include "core/rules/ir/lanes.h"

#include "core/base/kernel.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/rules/ir/lanes_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/base/lanes-inl.h"

// No result depends on the bits of a NaN, or on how a target's minimum treats one.

HWY_BEFORE_NAMESPACE();
namespace biotope::HWY_NAMESPACE {
namespace {

using rules::chunkLanes;
using rules::Chunks;
using rules::Op;
using rules::Word;

HWY_INLINE Floats real(Ints bits)
{
    return hn::BitCast(floatLanes, bits);
}

HWY_INLINE Ints bitsOf(Floats values)
{
    return hn::BitCast(intLanes, values);
}

HWY_INLINE Ints truth(IntMask mask)
{
    return hn::IfThenElseZero(mask, allInts(1));
}

/// Wrapping is defined for unsigned lanes alone.
HWY_INLINE Bits wrapping(Ints values)
{
    return hn::BitCast(bitLanes, values);
}

HWY_INLINE Ints whole(Bits values)
{
    return hn::BitCast(intLanes, values);
}

HWY_INLINE Floats unlessNan(FloatMask valid, Floats values)
{
    return hn::IfThenElse(valid, values, all(std::numeric_limits<float>::quiet_NaN()));
}

HWY_INLINE Floats rounded(Floats x)
{
    const Floats size = hn::Abs(x);
    return hn::IfThenElse(size < all(0x1p23F),
                          hn::CopySign((size + all(0x1p23F)) - all(0x1p23F), x), x);
}

using Real = Floats;

HWY_INLINE Floats squareRoot(Floats x)
{
    return hn::Sqrt(x);
}

HWY_INLINE Floats powerOfTwo(Floats twos)
{
    return real(hn::ShiftLeft<23>(truncated(twos) + allInts(127)));
}

HWY_INLINE Floats binaryExponent(Floats x)
{
    return toFloats(hn::ShiftRight<23>(bitsOf(x)) - allInts(127));
}

#define BIOTOPE_SERIES HWY_INLINE
#include "core/base/series-inl.h"
#undef BIOTOPE_SERIES

/// Too large a power is infinite, so that it is caught as a fault.
HWY_INLINE Floats exponentials(Floats given)
{
    const Floats power = exponentialSeries(hn::IfThenElseZero(hn::Abs(given) <= all(80), given));
    const Floats beyond =
        hn::IfThenZeroElse(given < all(0), given * all(std::numeric_limits<float>::infinity()));
    return hn::IfThenElse(hn::Abs(given) <= all(80), power, beyond);
}

HWY_INLINE Floats logarithms(Floats given)
{
    const FloatMask valid = hn::And(given > all(1e-37F), given < all(1e37F));
    return unlessNan(valid, logarithmSeries(hn::IfThenElse(valid, given, all(1))));
}

HWY_INLINE Floats angles(Floats x, Floats y)
{
    const FloatMask steep = hn::Abs(y) > hn::Abs(x);
    const Floats large = hn::Abs(hn::IfThenElse(steep, y, x));
    const Floats ratio =
        hn::Abs(hn::IfThenElse(steep, x, y)) / hn::IfThenElse(large == all(0), all(1), large);
    Floats angle = arcTangentSeries(ratio);
    angle = hn::IfThenElse(steep, all(pi / 2) - angle, angle);
    angle = hn::IfThenElse(x < all(0), all(pi) - angle, angle);
    return hn::IfThenElse(y < all(0), all(0) - angle, angle);
}

/// LaneNoise's hash, with the number of the draw in the place of an id's upper half.
HWY_INLINE Floats uniformsOf(Bits id, Bits draw, Bits firstKey, Bits secondKey)
{
    Bits bits = hn::Xor(id, firstKey);
    for (const Bits salt : {draw * hn::Set(bitLanes, 0x9e3779b9) + secondKey, hn::Zero(bitLanes)}) {
        bits = hn::Xor(bits, hn::ShiftRight<16>(bits)) * hn::Set(bitLanes, LaneNoise::firstMixer);
        bits = hn::Xor(bits, hn::ShiftRight<15>(bits)) * hn::Set(bitLanes, LaneNoise::secondMixer);
        bits = hn::Xor(bits, hn::ShiftRight<16>(bits)) + salt;
    }
    return toFloats(whole(hn::ShiftRight<8>(bits))) * all(0x1p-24F);
}

/// Python's `//` and `%`, which no vector target has exactly.
template <Op op>
HWY_INLINE Word divided(Word dividend, Word divisor)
{
    if constexpr (op == Op::FloorDivideWhole || op == Op::ModuloWhole) {
        if (divisor == 0 || divisor == -1) {
            return divisor == 0 || op == Op::ModuloWhole ? 0 : Word(0U - std::uint32_t(dividend));
        }
        const Word rest = dividend % divisor;
        const bool down = rest != 0 && (rest < 0) != (divisor < 0);
        return op == Op::ModuloWhole ? rest + (down ? divisor : 0)
                                     : dividend / divisor - (down ? 1 : 0);
    } else {
        const double a = std::bit_cast<float>(dividend);
        const double b = std::bit_cast<float>(divisor);
        double rest = std::fmod(a, b);
        rest += rest != 0 && (rest < 0) != (b < 0) ? b : 0;
        return std::bit_cast<Word>(float(op == Op::Modulo ? rest : std::round((a - rest) / b)));
    }
}

template <Op op>
HWY_INLINE Ints unary(Ints a)
{
    switch (op) {
    case Op::Absolute:
        return bitsOf(hn::Abs(real(a)));
    case Op::Root:
        return bitsOf(hn::Sqrt(real(a)));
    case Op::Floor:
        return bitsOf(rounded(real(a)) - hn::IfThenElseZero(rounded(real(a)) > real(a), all(1)));
    case Op::Round:
        return bitsOf(rounded(real(a)));
    case Op::Exponential:
        return bitsOf(exponentials(real(a)));
    case Op::Logarithm:
        return bitsOf(logarithms(real(a)));
    case Op::ToReal:
        return bitsOf(toFloats(a));
    case Op::ToWhole:
        return truncated(hn::IfThenElseZero(hn::Abs(real(a)) < all(0x1p31F), real(a)));
    default:
        return a;
    }
}

template <Op op>
HWY_INLINE Ints binary(Ints a, Ints b)
{
    switch (op) {
    case Op::Add:
        return bitsOf(real(a) + real(b));
    case Op::Subtract:
        return bitsOf(real(a) - real(b));
    case Op::Multiply:
        return bitsOf(real(a) * real(b));
    case Op::Divide:
        return bitsOf(real(a) / real(b));
    case Op::Less:
        return truth(forInts(real(a) < real(b)));
    case Op::LessOrEqual:
        return truth(forInts(real(a) <= real(b)));
    case Op::Equal:
        return truth(forInts(real(a) == real(b)));
    case Op::Angle:
        return bitsOf(angles(real(a), real(b)));
    case Op::AddWhole:
        return whole(wrapping(a) + wrapping(b));
    case Op::SubtractWhole:
        return whole(wrapping(a) - wrapping(b));
    case Op::MultiplyWhole:
        return whole(wrapping(a) * wrapping(b));
    case Op::LessWhole:
        return truth(a < b);
    case Op::EqualWhole:
        return truth(a == b);
    case Op::And:
        return hn::And(a, b);
    case Op::Or:
        return hn::Or(a, b);
    default:
        return hn::AndNot(b, a);
    }
}

constexpr bool isUnary(Op op)
{
    return op == Op::Copy || (op >= Op::Absolute && op <= Op::Logarithm) || op == Op::ToReal ||
           op == Op::ToWhole;
}

template <Op op>
void operate(const rules::Instruction& instruction, Word* const* registers, Chunks chunks)
{
    // The table has an entry before its first, for noRegister.
    const Word* a = registers[instruction.in[0]];
    const Word* b = registers[instruction.in[1]];
    const Word* c = registers[instruction.in[2]];
    const Word* d = registers[instruction.in[3]];
    Word* out = registers[instruction.out[0]];
    Word* second = registers[instruction.out[1]];
    constexpr bool divides = op == Op::FloorDivide || op == Op::Modulo ||
                             op == Op::FloorDivideWhole || op == Op::ModuloWhole;
    for (const size_t chunk : chunks) {
        for (size_t at = chunk; at < chunk + chunkLanes; at += divides ? 1 : laneCount) {
            if constexpr (divides) {
                out[at] = divided<op>(a[at], b[at]);
            } else if constexpr (op == Op::Select) {
                store(hn::IfThenElse(load(a + at) == allInts(0), load(c + at), load(b + at)),
                      out + at);
            } else if constexpr (op == Op::AddIf || op == Op::AddWholeIf) {
                constexpr Op adding = op == Op::AddIf ? Op::Add : Op::AddWhole;
                const Ints sum = binary<adding>(load(out + at), load(b + at));
                store(hn::IfThenElse(load(a + at) == allInts(0), load(out + at), sum), out + at);
            } else if constexpr (op == Op::Direction) {
                const FloatMask valid = hn::Abs(real(load(a + at))) < all(1e6F);
                const Vectors heading = direction(hn::IfThenElseZero(valid, real(load(a + at))));
                store(bitsOf(unlessNan(valid, heading.x)), out + at);
                store(bitsOf(unlessNan(valid, heading.y)), second + at);
            } else if constexpr (op == Op::Uniform) {
                store(bitsOf(uniformsOf(wrapping(load(a + at)), wrapping(load(b + at)),
                                        wrapping(load(c + at)), wrapping(load(d + at)))),
                      out + at);
            } else if constexpr (isUnary(op)) {
                store(unary<op>(load(a + at)), out + at);
            } else {
                store(binary<op>(load(a + at), load(b + at)), out + at);
            }
        }
    }
}

/// A byte is picked out of its word, which the column's padding allows.
template <typename T>
void gather(const void* column, size_t size, const Word* references, Word* out, Chunks chunks)
{
    static_assert(std::endian::native == std::endian::little);
    for (const size_t chunk : chunks) {
        for (size_t at = chunk; at < chunk + chunkLanes; at += laneCount) {
            const Ints rows = load(references + at);
            const IntMask valid = hn::AndNot(rows < allInts(0), rows < allInts(int(size)));
            const auto* first = static_cast<const float*>(column);
            const Ints safe = hn::IfThenElseZero(valid, rows);
            Ints values = bitsOf(hn::GatherIndex(floatLanes, first,
                                                 sizeof(T) == 1 ? hn::ShiftRight<2>(safe) : safe));
            if constexpr (sizeof(T) == 1) {
                values =
                    hn::And(values >> hn::ShiftLeft<3>(hn::And(safe, allInts(3))), allInts(0xff));
            }
            store(hn::IfThenElseZero(valid, values), out + at);
        }
    }
}

void fill(Word value, Word* out, Chunks chunks)
{
    for (const size_t chunk : chunks) {
        for (size_t at = chunk; at < chunk + chunkLanes; at += laneCount) {
            store(allInts(value), out + at);
        }
    }
}

void markLonger(const Word* lengths, Word index, Word* out, Chunks chunks)
{
    for (const size_t chunk : chunks) {
        for (size_t at = chunk; at < chunk + chunkLanes; at += laneCount) {
            store(truth(allInts(index) < load(lengths + at)), out + at);
        }
    }
}

template <typename T>
void sumRuns(std::span<const void* const> runs, size_t count, Word* out)
{
    for (size_t at = 0; at < count; at += laneCount) {
        Ints sum = allInts(0);
        for (const void* run : runs) {
            const T* values = static_cast<const T*>(run) + at;
            if constexpr (std::is_same_v<T, float>) {
                sum = bitsOf(real(sum) + load(values));
            } else {
                sum = binary<Op::AddWhole>(sum, load(values));
            }
        }
        store(sum, out + at);
    }
}

/// Truths are summed as bytes, four times as many at once, and widened afterwards.
void sumBytes(std::span<const void* const> runs, size_t count, Word* out)
{
    const hn::ScalableTag<std::uint8_t> wide;
    constexpr size_t width = hn::MaxLanes(wide);
    std::array<std::uint8_t, width> bytes{};
    const auto sumAt = [&](auto tag, size_t at) HWY_ATTR {
        auto sum = hn::Zero(tag);
        for (const void* run : runs) {
            sum = sum + hn::LoadU(tag, static_cast<const std::uint8_t*>(run) + at);
        }
        return sum;
    };
    size_t at = 0;
    for (; at + width <= count; at += width) {
        hn::StoreU(sumAt(wide, at), wide, bytes.data());
        for (size_t part = 0; part < width; part += laneCount) {
            store(loadBytes(&bytes[part]), out + at + part);
        }
    }
    for (; at < count; at += laneCount) {
        store(hn::PromoteTo(intLanes, sumAt(byteLanes, at)), out + at);
    }
}

void narrow(const Word* truths, size_t count, std::uint8_t* out)
{
    size_t at = 0;
    for (; at + laneCount <= count; at += laneCount) {
        hn::StoreU(hn::DemoteTo(byteLanes, load(truths + at)), byteLanes, out + at);
    }
    std::copy(truths + at, truths + count, out + at);
}

bool any(const Word* truths, Chunks chunks)
{
    Ints seen = allInts(0);
    for (const size_t chunk : chunks) {
        for (size_t at = chunk; at < chunk + chunkLanes; at += laneCount) {
            seen = hn::Or(seen, load(truths + at));
        }
    }
    return !hn::AllTrue(intLanes, seen == allInts(0));
}

template <size_t... ops>
constexpr rules::Lanes lanesOf(std::index_sequence<ops...> /*all*/)
{
    return {{&operate<Op(ops)>...},
            gather<Word>,
            gather<std::uint8_t>,
            fill,
            markLonger,
            sumBytes,
            sumRuns<Word>,
            sumRuns<float>,
            narrow,
            any};
}

} // namespace

const rules::Lanes& ruleLanes()
{
    static constexpr rules::Lanes lanes = lanesOf(std::make_index_sequence<rules::laneOpCount>());
    return lanes;
}

} // namespace biotope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE

namespace biotope {

const rules::Lanes& rules::Lanes::of(Simd simd)
{
    return BIOTOPE_KERNEL(ruleLanes, simd)();
}

} // namespace biotope
#endif
