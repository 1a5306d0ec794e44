#pragma once

#include "core/text/strings.h"

namespace biotope {

/// The seeds with which a sweep runs each setting. They change fastest in the runs' numbers.
struct Seeds {
    std::uint64_t count = 1;
    std::uint64_t first = 1;

    /// "N" for 1 to N, or "A:B" with both ends.
    static Seeds parse(const std::string& text);
    std::string text() const;

    bool contains(std::uint64_t seed) const { return seed >= first && seed - first < count; }
    bool contains(const Seeds& other) const
    {
        return contains(other.first) && contains(other.first + (other.count - 1));
    }
    std::uint64_t seedOf(size_t run) const { return first + run % count; }
    size_t settingOf(size_t run) const { return run / count; }
    size_t runOf(size_t setting, std::uint64_t seed) const
    {
        return setting * count + (seed - first);
    }
    bool operator==(const Seeds&) const = default;
};

} // namespace biotope
