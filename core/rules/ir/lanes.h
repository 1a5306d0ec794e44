#pragma once

#include "core/base/simd.h"
#include "core/rules/ir/program.h"

namespace biotope::rules {

/// Operations work on chunks of this many lanes, whatever the width of the processor's vectors.
inline constexpr size_t chunkLanes = 16;

/// The first lanes of the chunks in which anybody is at work.
using Chunks = std::span<const std::uint32_t>;

/// The kernels of one vector target.
struct Lanes {
    using Operation = void (*)(const Instruction&, Word* const* registers, Chunks);

    std::array<Operation, laneOpCount> operations;
    /// These give 0 for a reference that is not under `size`.
    void (*gatherWords)(const void* column, size_t size, const Word* references, Word* out, Chunks);
    void (*gatherBytes)(const void* column, size_t size, const Word* references, Word* out, Chunks);
    void (*fill)(Word value, Word* out, Chunks);
    /// Marks the lanes whose list is longer than `index`.
    void (*markLonger)(const Word* lengths, Word index, Word* out, Chunks);
    /// Each adds up runs of `count` values, lane by lane and in order. They read and write whole
    /// vectors.
    void (*sumBytes)(std::span<const void* const> runs, size_t count, Word* out);
    void (*sumWholes)(std::span<const void* const> runs, size_t count, Word* out);
    void (*sumReals)(std::span<const void* const> runs, size_t count, Word* out);
    /// It writes exactly `count` bytes.
    void (*narrow)(const Word* truths, size_t count, std::uint8_t* out);
    bool (*any)(const Word* truths, Chunks);

    static const Lanes& of(Simd simd);
};

} // namespace biotope::rules
