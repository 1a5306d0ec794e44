#pragma once

#include "core/base/simd.h"
#include "core/rules/ir/operations.h"
#include "core/rules/vm/subjects.h"
#include "core/rules/vm/value_source.h"
#include "core/space/neighbours/survey.h"

#include <optional>

namespace biotope::rules {

/// Operations work on chunks of this many lanes, whatever the width of the processor's vectors.
inline constexpr size_t chunkLanes = 16;

/// A bit for each lane of a batch that is at work.
struct Mask {
    std::array<std::uint16_t, maxLanes / chunkLanes> chunks{};

    static Mask ofFirst(size_t count)
    {
        // Whole words, since a wide read would have to wait for narrow stores.
        std::array<std::uint64_t, 4> words{};
        for (size_t word = 0; word < words.size(); ++word) {
            const size_t lanes = count - std::min(count, 64 * word);
            words[word] = lanes >= 64 ? UINT64_MAX : (std::uint64_t(1) << lanes) - 1;
        }
        return std::bit_cast<Mask>(words);
    }

    bool isEmpty() const
    {
        const auto words = std::bit_cast<std::array<std::uint64_t, 4>>(chunks);
        return (words[0] | words[1] | words[2] | words[3]) == 0;
    }

    /// Those of a few lanes in one chunk.
    unsigned bitsAt(size_t first, size_t count) const
    {
        return chunks[first / chunkLanes] >> first % chunkLanes & ((1U << count) - 1);
    }
    void operator|=(const Mask& other)
    {
        std::ranges::transform(chunks, other.chunks, chunks.begin(), std::bit_or<std::uint16_t>());
    }

    /// Without a part of itself.
    Mask without(Mask part) const
    {
        std::ranges::transform(chunks, part.chunks, part.chunks.begin(),
                               std::bit_xor<std::uint16_t>());
        return part;
    }

    template <typename Visit>
    void forLanes(const Visit& visit) const
    {
        for (size_t chunk = 0; chunk < chunks.size(); ++chunk) {
            for (unsigned left = chunks[chunk]; left != 0; left &= left - 1) {
                visit(chunk * chunkLanes + size_t(std::countr_zero(left)));
            }
        }
    }
};

/// The kernels of one vector target. Unless it says otherwise, each works on all the lanes of a
/// chunk in which any is at work.
struct Lanes {
    using Operation = void (*)(const Word* a, const Word* b, const Word* c, Word* out, const Mask&);

    /// The same for `width` lanes, with a bit for each that is at work.
    using VectorOperation = void (*)(const Word* a, const Word* b, const Word* c, Word* out,
                                     unsigned working);

    /// The lanes of an Encounter, and of a vector in machine code.
    size_t width;
    std::array<Operation, size_t(Op::Constant)> arithmetic;
    std::array<VectorOperation, size_t(Op::Constant)> ofOneVector;
    /// It leaves the other lanes as they are.
    void (*set)(const Word* values, Word* out, const Mask&);
    void (*fill)(Word value, Word* out, const Mask&);
    /// Those of the mask whose value is more than `least`.
    Mask (*above)(const Word* values, Word least, const Mask&);
    bool (*holdsForAll)(const Word* truths, const Mask&);
    /// These three are for a source that is an array, and `load` and `store` for a run of rows.
    void (*gather)(const ValueSource& source, const Word* references, Word* out, const Mask&);
    void (*load)(const ValueSource& source, size_t first, Word* out, const Mask&);
    void (*store)(ValueSource::Form form, Range allowed, const Word* values, size_t count,
                  void* target, size_t first);
    /// One round of a NeighbourList. Gives those of the mask that have a neighbour in it, and
    /// nothing after the last round.
    std::optional<Mask> (*readRound)(const Encounters* lists, size_t round,
                                     const std::array<Word*, 3>& out, const Mask&);
    /// Op::Move in a rectangle without obstacles. Gives those that it has left out, as they leave.
    Mask (*moveWithin)(Vec2 size, const std::array<const Word*, 4>& in,
                       const std::array<Word*, 4>& out, const Mask&);
    /// Adds up runs of `count` values, lane by lane and in order. It reads and writes whole chunks.
    void (*sumRuns)(const ValueSource& source, std::span<const size_t> firsts, size_t count,
                    Word* out);

    static const Lanes& of(Simd simd);
};

} // namespace biotope::rules
