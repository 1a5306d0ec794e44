#pragma once

#include "core/rules/vm/binding.h"

namespace biotope::rules {

struct Effects;

inline constexpr size_t maxLanes = 512;

/// The agents, or the cells of one row, that are being worked on: one in each lane.
struct AgentBatch {
    const Binding& binding;
    Effects& effects;
    size_t first = 0;
    size_t count = 0;
    const Word* rows = nullptr; ///< Null if they are the rows that follow `first`.
    const float* meals = nullptr;
    Word* const* registers = nullptr;

    size_t row(size_t lane) const { return rows != nullptr ? size_t(rows[lane]) : first + lane; }
    Id id(size_t lane) const
    {
        return binding.agents.kind().isField() ? row(lane) : binding.agents.idAt(row(lane));
    }
    Word* operator[](Register number) const { return registers[number]; }
    float real(Register number, size_t lane) const
    {
        return std::bit_cast<float>(registers[number][lane]);
    }
    Vec2 vector(Register x, Register y, size_t lane) const
    {
        return {real(x, lane), real(y, lane)};
    }
    void setVector(Register x, Register y, size_t lane, Vec2 value) const
    {
        registers[x][lane] = std::bit_cast<Word>(value.x);
        registers[y][lane] = std::bit_cast<Word>(value.y);
    }

    template <typename Visit>
    void forLanes(Chunks chunks, const Visit& visit) const
    {
        for (const size_t chunk : chunks) {
            for (size_t lane = chunk, end = std::min(count, chunk + chunkLanes); lane < end;
                 ++lane) {
                visit(lane);
            }
        }
    }
    /// Only those that the mask holds.
    template <typename Visit>
    void forLanes(Chunks chunks, Register mask, const Visit& visit) const
    {
        forLanes(chunks, [&, truths = registers[mask]](size_t lane) {
            if (truths[lane] != 0) {
                visit(lane);
            }
        });
    }
};

} // namespace biotope::rules
