#pragma once

#include "core/base/thread_pool.h"

#include <algorithm>
#include <array>
#include <span>

namespace biotope {
namespace scattering {

/// Touches the targets that are `owned`, and returns whether the rows have any others.
template <typename Target, typename Touch>
bool touchOwned(const std::int32_t* indices, Rows rows, Target* targets, Rows owned, Touch touch)
{
    const auto first = std::uint32_t(owned.begin);
    const auto count = std::uint32_t(owned.size());
    size_t others = rows.size();
    // Listing them first starts to fetch each target early, and leaves no branch to guess.
    std::array<std::uint32_t, 256> mine;
    for (size_t begin = rows.begin; begin < rows.end; begin += mine.size()) {
        const size_t end = std::min(rows.end, begin + mine.size());
        size_t listed = 0;
        for (size_t row = begin; row < end; ++row) {
            const std::uint32_t within = std::uint32_t(indices[row]) - first;
            __builtin_prefetch(targets + first + std::min(within, count - 1));
            mine[listed] = std::uint32_t(row);
            listed += within < count ? 1 : 0;
        }
        std::uint32_t negative = 0;
        for (size_t row = begin; row < end; ++row) {
            negative += std::uint32_t(indices[row]) >> 31;
        }
        for (const std::uint32_t row : std::span(mine).first(listed)) {
            touch(targets[indices[row]], row);
        }
        others -= listed + negative;
    }
    return others > 0;
}

/// From the least index that is not negative to past the greatest.
inline Rows reachOf(std::span<const std::int32_t> indices)
{
    std::uint32_t least = UINT32_MAX;
    std::int32_t greatest = -1;
    for (const std::int32_t index : indices) {
        least = std::min(least, std::uint32_t(index));
        greatest = std::max(greatest, index);
    }
    return {least, size_t(greatest) + 1};
}

inline bool beginsWithin(std::span<const std::int32_t> indices, Rows owned)
{
    const auto first = std::ranges::find_if(indices, [](std::int32_t index) { return index >= 0; });
    return first != indices.end() && size_t(*first) >= owned.begin && size_t(*first) < owned.end;
}

} // namespace scattering

/// Calls `touch(targets[index], row)` for each index that is not negative, in no fixed order but
/// never for one on two threads. Each thread owns a stretch of the targets. It reads the strips
/// that begin there, and then those that others found to reach it, so nearly sorted indices need no
/// atomics and little more than one pass.
template <typename Target, typename Touch>
void scatter(std::span<const std::int32_t> indices, std::span<Target> targets, ThreadPool& pool,
             const Touch& touch)
{
    using namespace scattering;
    constexpr size_t grain = 4096;
    if (pool.threads() == 1 || indices.size() < 4 * grain) {
        touchOwned(indices.data(), {0, indices.size()}, targets.data(), {0, targets.size()}, touch);
        return;
    }
    std::vector<Rows> reach(ThreadPool::stripCount(indices.size(), grain));
    const auto forOwners = [&](const auto& visit) {
        pool.forStrips(
            targets.size(), ThreadPool::stripCount(targets.size(), pool.threads()),
            [&](Strip owned) {
                for (size_t strip = 0; strip < reach.size(); ++strip) {
                    const Rows rows{strip * grain, std::min(indices.size(), (strip + 1) * grain)};
                    visit(owned, rows, indices.subspan(rows.begin, rows.size()), reach[strip]);
                }
            });
    };
    forOwners([&](Rows owned, Rows rows, std::span<const std::int32_t> part, Rows& reached) {
        if (beginsWithin(part, owned) &&
            touchOwned(indices.data(), rows, targets.data(), owned, touch)) {
            reached = reachOf(part);
        }
    });
    forOwners([&](Rows owned, Rows rows, std::span<const std::int32_t> part, Rows reached) {
        if (reached.begin < owned.end && reached.end > owned.begin && !beginsWithin(part, owned)) {
            touchOwned(indices.data(), rows, targets.data(), owned, touch);
        }
    });
}

} // namespace biotope
