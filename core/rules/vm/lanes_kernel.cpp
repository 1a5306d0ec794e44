// Unlike the other kernels, these are plain loops that the compiler turns into vector code for each
// target. So an operation is written only once, in calculate.h.

#include "core/rules/vm/lanes.h"

#include "core/base/kernel.h"
#include "core/rules/ir/calculate.h"
#include "core/rules/vm/neighbour_list.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/rules/vm/lanes_kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

#ifdef __wasm__
// A browser does not unroll, and two lanes a turn would be mostly the loop's own work.
#pragma clang diagnostic ignored "-Wpass-failed"
#define BIOTOPE_PRAGMA(words) _Pragma(#words)
#define BIOTOPE_FOR_LANES(lane, count)                                                             \
    BIOTOPE_PRAGMA(clang loop vectorize(assume_safety) vectorize_width(count))                     \
    for (size_t lane = 0; lane < (count); ++lane)
#else
// Otherwise GCC unrolls a chunk's loop first, and then finds no vectors in it.
#define BIOTOPE_FOR_LANES(lane, count)                                                             \
    _Pragma("GCC unroll 1") for (size_t lane = 0; lane < (count); ++lane)
#endif
#define BIOTOPE_FOR_CHUNK(lane) BIOTOPE_FOR_LANES(lane, chunkLanes)

HWY_BEFORE_NAMESPACE();
namespace biotope::HWY_NAMESPACE {
namespace {

using namespace rules;
namespace hn = hwy::HWY_NAMESPACE;

constexpr std::array<Word, chunkLanes> laneBits{1,   2,   4,    8,    16,   32,   64,    128,
                                                256, 512, 1024, 2048, 4096, 8192, 16384, 32768};

constexpr size_t width = Encounter::lanesFor(hn::MaxLanes(hn::ScalableTag<float>()));

template <Op op, size_t count>
HWY_INLINE void operateOn(const Word* HWY_RESTRICT a, const Word* HWY_RESTRICT b,
                          const Word* HWY_RESTRICT c, Word* HWY_RESTRICT out, unsigned working)
{
    if constexpr (op == Op::Sine || op == Op::Cosine) {
        Word large = 0;
        BIOTOPE_FOR_LANES(lane, count)
        {
            large |= std::abs(realOf(a[lane])) < maths::largestQuickAngle ? 0 : laneBits[lane];
            out[lane] = wordOf(maths::quickSine(realOf(a[lane]), op == Op::Sine ? 0 : 1));
        }
        working &= unsigned(large);
    } else if constexpr (op == Op::DivideWhole) {
        Word large = 0;
        BIOTOPE_FOR_LANES(lane, count)
        {
            const Word isExact = calculate(Op::FitsReal, a[lane], 0, 0) &
                                 calculate(Op::FitsReal, b[lane], 0, 0) & (b[lane] != 0 ? 1 : 0);
            large |= (isExact - 1) & laneBits[lane];
            out[lane] = wordOf(converted(a[lane]) / converted(b[lane]));
        }
        working &= unsigned(large);
    } else if constexpr (operationOf(op).purity != Purity::Slow) {
        BIOTOPE_FOR_LANES(lane, count)
        {
            out[lane] = calculate(op, a[lane], b[lane], c[lane]);
        }
        return;
    }
    for (; working != 0; working &= working - 1) {
        const int lane = std::countr_zero(working);
        out[lane] = calculate(op, a[lane], b[lane], c[lane]);
    }
}

template <Op op>
void operate(const Word* a, const Word* b, const Word* c, Word* out, const Mask& mask)
{
    for (size_t at = 0; const unsigned working : mask.chunks) {
        if (working != 0) {
            operateOn<op, chunkLanes>(a + at, b + at, c + at, out + at, working);
        }
        at += chunkLanes;
    }
}

template <Op op>
void operateOnVector(const Word* a, const Word* b, const Word* c, Word* out, unsigned working)
{
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2
    // Machine code calls this with vectors in use, which would stall the maths library's SSE.
    if constexpr (operationOf(op).purity == Purity::Slow) {
        _mm256_zeroupper();
    }
#endif
    operateOn<op, width>(a, b, c, out, working);
}

void set(const Word* HWY_RESTRICT values, Word* HWY_RESTRICT out, const Mask& mask)
{
    for (size_t at = 0; const Word working : mask.chunks) {
        if (working != 0) {
            BIOTOPE_FOR_CHUNK(lane)
            {
                const Word taken = (working & laneBits[lane]) != 0 ? -1 : 0;
                out[at + lane] = (values[at + lane] & taken) | (out[at + lane] & ~taken);
            }
        }
        at += chunkLanes;
    }
}

void fill(Word value, Word* out, const Mask& mask)
{
    for (size_t at = 0; const unsigned working : mask.chunks) {
        if (working != 0) {
            std::fill_n(out + at, chunkLanes, value);
        }
        at += chunkLanes;
    }
}

Mask above(const Word* values, Word least, const Mask& mask)
{
    Mask found = mask;
    for (std::uint16_t& working : found.chunks) {
        if (working != 0) {
            Word bits = 0;
            BIOTOPE_FOR_CHUNK(lane)
            {
                bits |= laneBits[lane] & (values[lane] > least ? -1 : 0);
            }
            working &= std::uint16_t(bits);
        }
        values += chunkLanes;
    }
    return found;
}

bool holdsForAll(const Word* truths, const Mask& mask)
{
    std::array<Word, chunkLanes> failed{};
    for (const Word working : mask.chunks) {
        if (working != 0) {
            BIOTOPE_FOR_CHUNK(lane)
            {
                failed[lane] |= working & laneBits[lane] & (truths[lane] - 1);
            }
        }
        truths += chunkLanes;
    }
    Word any = 0;
    BIOTOPE_FOR_CHUNK(lane)
    {
        any |= failed[lane];
    }
    return any == 0;
}

template <typename T>
HWY_INLINE Word widened(T value)
{
    if constexpr (std::is_floating_point_v<T>) {
        return wordOf(value);
    } else {
        return value;
    }
}

/// A column is padded, so that even an empty one has a first row.
template <typename T>
void gatherFrom(const ValueSource& source, const Word* HWY_RESTRICT references,
                Word* HWY_RESTRICT out, const Mask& mask)
{
    const T* HWY_RESTRICT column = static_cast<const T*>(source.values);
    const size_t size = source.size;
    for (size_t at = 0; const unsigned working : mask.chunks) {
        if (working != 0) {
            BIOTOPE_FOR_CHUNK(lane)
            {
                const auto row = size_t(references[at + lane]);
                out[at + lane] = widened(column[row < size ? row : 0]);
            }
        }
        at += chunkLanes;
    }
}

void gather(const ValueSource& source, const Word* references, Word* out, const Mask& mask)
{
    constexpr std::array ofForm{gatherFrom<double>, gatherFrom<float>, gatherFrom<Word>,
                                gatherFrom<std::uint8_t>};
    ofForm[source.form](source, references, out, mask);
}

template <typename T>
void loadFrom(const void* values, size_t first, Word* HWY_RESTRICT out, const Mask& mask)
{
    static_assert(chunkLanes <= vectorPadding);
    const T* HWY_RESTRICT column = static_cast<const T*>(values) + first;
    for (size_t at = 0; const unsigned working : mask.chunks) {
        if (working != 0) {
            BIOTOPE_FOR_CHUNK(lane)
            {
                out[at + lane] = widened(column[at + lane]);
            }
        }
        at += chunkLanes;
    }
}

void load(const ValueSource& source, size_t first, Word* out, const Mask& mask)
{
    constexpr std::array ofForm{loadFrom<double>, loadFrom<float>, loadFrom<Word>,
                                loadFrom<std::uint8_t>};
    ofForm[source.form](source.values, first, out, mask);
}

template <typename T>
void storeAs(Range allowed, const Word* HWY_RESTRICT values, size_t count, void* target,
             size_t first)
{
    T* HWY_RESTRICT column = static_cast<T*>(target) + first;
    for (size_t lane = 0; lane < count; ++lane) {
        if constexpr (std::is_floating_point_v<T>) {
            const double raised =
                realOf(values[lane]) < allowed.low ? allowed.low : realOf(values[lane]);
            column[lane] = T(allowed.high < raised ? allowed.high : raised);
        } else {
            column[lane] = T(values[lane]);
        }
    }
}

void store(ValueSource::Form form, Range allowed, const Word* values, size_t count, void* target,
           size_t first)
{
    constexpr std::array ofForm{storeAs<double>, storeAs<float>, storeAs<Word>,
                                storeAs<std::uint8_t>};
    ofForm[form](allowed, values, count, target, first);
}

std::optional<Mask> readRound(const Encounters* lists, size_t round,
                              const std::array<Word*, 3>& out, const Mask& mask)
{
    Word* HWY_RESTRICT references = out[0];
    Word* HWY_RESTRICT x = out[1];
    Word* HWY_RESTRICT y = out[2];
    Mask seeing;
    bool isOver = true;
    for (size_t first = 0; first < NeighbourList::lanes; first += width, ++lists) {
        if (const unsigned working = mask.bitsAt(first, width);
            working != 0 && round < lists->size()) {
            const Encounter& encounter = lists->first[round];
            BIOTOPE_FOR_LANES(lane, width)
            {
                references[first + lane] = encounter.body;
                x[first + lane] = wordOf(encounter.dx[lane]);
                y[first + lane] = wordOf(encounter.dy[lane]);
            }
            seeing.chunks[first / chunkLanes] |=
                std::uint16_t((working & encounter.lanes) << first % chunkLanes);
            isOver = false;
        }
    }
    return isOver ? std::nullopt : std::optional(seeing);
}

Mask moveWithin(Vec2 size, const std::array<const Word*, 4>& in, const std::array<Word*, 4>& out,
                const Mask& mask)
{
    Mask leaving = mask;
    for (size_t at = 0; std::uint16_t& working : leaving.chunks) {
        Word outside = 0;
        for (size_t axis = 0; working != 0 && axis < 2; ++axis) {
            const float limit = axis == 0 ? size.x : size.y;
            std::array<std::array<Word, chunkLanes>, 2> moved{};
            BIOTOPE_FOR_CHUNK(lane)
            {
                const auto offset = float(realOf(in[2 + axis][at + lane]));
                const double place = float(realOf(in[axis][at + lane])) + offset;
                outside |= laneBits[lane] & ((place >= 0 ? 0 : -1) | (place < limit ? 0 : -1));
                moved[0][lane] = wordOf(place);
                moved[1][lane] = wordOf(offset);
            }
            std::memcpy(out[axis] + at, moved[0].data(), sizeof(moved[0]));
            std::memcpy(out[2 + axis] + at, moved[1].data(), sizeof(moved[1]));
        }
        working &= std::uint16_t(outside);
        at += chunkLanes;
    }
    return leaving;
}

/// Truths are summed as bytes, and widened afterwards.
template <typename T>
void sumRunsOf(const T* column, std::span<const size_t> firsts, size_t count,
               Word* HWY_RESTRICT out)
{
    // The compiler's own vectors, since Highway has none of doubles for WebAssembly.
    constexpr size_t bytes = std::min<size_t>(HWY_MAX_BYTES, chunkLanes * sizeof(T));
    using Vector [[gnu::vector_size(bytes)]] = T;
    std::array<T, chunkLanes> sums{};
    for (size_t at = 0; at < count; at += chunkLanes) {
        for (size_t part = 0; part < chunkLanes; part += bytes / sizeof(T)) {
            Vector sum{};
            for (const size_t first : firsts) {
                Vector values;
                std::memcpy(&values, column + first + at + part, bytes);
                sum += values;
            }
            std::memcpy(&sums[part], &sum, bytes);
        }
        BIOTOPE_FOR_CHUNK(lane)
        {
            out[at + lane] = widened(sums[lane]);
        }
    }
}

void sumRuns(const ValueSource& source, std::span<const size_t> firsts, size_t count, Word* out)
{
    if (source.form == ValueSource::Reals) {
        sumRunsOf(static_cast<const double*>(source.values), firsts, count, out);
    } else {
        sumRunsOf(static_cast<const std::uint8_t*>(source.values), firsts, count, out);
    }
}

template <size_t... ops>
constexpr Lanes lanesOf(std::index_sequence<ops...> /*all*/)
{
    return {width,
            {&operate<Op(ops)>...},
            {&operateOnVector<Op(ops)>...},
            set,
            fill,
            above,
            holdsForAll,
            gather,
            load,
            store,
            readRound,
            moveWithin,
            sumRuns};
}

} // namespace

const rules::Lanes& ruleLanes()
{
    static constexpr rules::Lanes lanes = lanesOf(std::make_index_sequence<size_t(Op::Constant)>());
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
