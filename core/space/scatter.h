#pragma once

#include "core/base/thread_pool.h"

#include <span>

namespace biotope {

/// Calls `touch(index, row)` for each index that is not negative, never for one on two threads.
/// Each thread owns a stretch of the `size` targets and skips the strips that hold none of its
/// indices, so nearly sorted indices need no atomics and little more than one pass.
template <typename Touch>
void scatter(std::span<const std::int32_t> indices, size_t size, ThreadPool& pool,
             const Touch& touch)
{
    const auto touchWithin = [&](Rows rows, Rows owned) {
        const Touch local = touch;
        const auto first = std::uint32_t(owned.begin);
        const auto count = std::uint32_t(owned.size());
        const std::int32_t* all = indices.data();
        for (size_t row = rows.begin; row < rows.end; ++row) {
            if (std::uint32_t(all[row]) - first < count) {
                local(all[row], row);
            }
        }
    };
    constexpr size_t grain = 4096;
    if (pool.threads() == 1 || indices.size() < 4 * grain) {
        touchWithin({0, indices.size()}, {0, size});
        return;
    }

    std::vector<Rows> reach(ThreadPool::stripCount(indices.size(), grain));
    pool.forStrips(indices.size(), grain, [&](Strip strip) {
        std::uint32_t least = UINT32_MAX;
        std::int32_t greatest = -1;
        for (const std::int32_t index : indices.subspan(strip.begin, strip.size())) {
            least = std::min(least, std::uint32_t(index));
            greatest = std::max(greatest, index);
        }
        reach[strip.index] = {least, size_t(greatest) + 1};
    });
    pool.forStrips(size, ThreadPool::stripCount(size, pool.threads()), [&](Strip owned) {
        for (size_t strip = 0; strip < reach.size(); ++strip) {
            if (reach[strip].begin < owned.end && reach[strip].end > owned.begin) {
                touchWithin({strip * grain, std::min(indices.size(), (strip + 1) * grain)}, owned);
            }
        }
    });
}

} // namespace biotope
