#pragma once

#include "core/space/cells.h"

#include <cstdint>
#include <vector>

namespace biotope {

class Obstacles;

/// The parts of an arena that obstacles seal from each other, such as islands, cell by cell.
class Enclosures {
public:
    /// They are numbered from the largest. Any beyond this many share the last number.
    static constexpr size_t maxCount = 32;

    Enclosures(const Arena& arena, const Cells& cells, const Obstacles& obstacles);

    size_t count() const { return m_count; }
    /// A cell on a shore belongs to the land beside it.
    int of(int cell) const { return m_ofCell[size_t(cell)]; }

private:
    std::vector<std::uint8_t> m_ofCell;
    size_t m_count = 0;
};

} // namespace biotope
