#pragma once

#include "core/base/thread_pool.h"

#include <span>

namespace biotope {

/// Calls `touch(targets[index], row)` for each index that is not negative, never for one on two
/// threads. Each thread owns a stretch of the targets and skips the strips that hold none of its
/// indices, so nearly sorted indices need no atomics and little more than one pass.
template <typename Target, typename Touch>
void scatter(std::span<const std::int32_t> indices, std::span<Target> targets, ThreadPool& pool,
             const Touch& touch)
{
    const size_t size = targets.size();
    const auto touchWithin = [&](Rows rows, Rows owned) {
        const Touch local = touch;
        const auto first = std::uint32_t(owned.begin);
        const auto count = std::uint32_t(owned.size());
        const std::int32_t* all = indices.data();
        Target* base = targets.data();
        // Listing them first starts to fetch each target early, and leaves no branch to guess.
        std::array<std::uint32_t, 256> mine;
        for (size_t begin = rows.begin; begin < rows.end; begin += mine.size()) {
            size_t listed = 0;
            for (size_t row = begin, end = std::min(rows.end, begin + mine.size()); row < end;
                 ++row) {
                const std::uint32_t within = std::uint32_t(all[row]) - first;
                __builtin_prefetch(base + first + std::min(within, count - 1));
                mine[listed] = std::uint32_t(row);
                listed += within < count ? 1 : 0;
            }
            for (const std::uint32_t row : std::span(mine).first(listed)) {
                local(base[all[row]], row);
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
