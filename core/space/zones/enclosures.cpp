#include "core/space/zones/enclosures.h"
#include "core/space/obstacles.h"

#include <numeric>

namespace biotope {
namespace {

/// Calls `visit(cell, offset)` for the up to eight cells around one.
template <typename Visit>
void forAdjacent(const Cells& cells, int cell, const Visit& visit)
{
    for (int near = 0; near < 9; ++near) {
        const int right = near % 3 - 1;
        const int down = near / 3 - 1;
        const int column = cell % cells.columns + right;
        const int row = cell / cells.columns + down;
        if (cells.wraps ||
            (column >= 0 && column < cells.columns && row >= 0 && row < cells.rows)) {
            visit((row + cells.rows) % cells.rows * cells.columns +
                      (column + cells.columns) % cells.columns,
                  Vec2{float(right) / cells.perX, float(down) / cells.perY});
        }
    }
}

} // namespace

Enclosures::Enclosures(const Arena& arena, const Cells& cells, const Obstacles& obstacles)
    : m_ofCell(cells.count())
{
    constexpr int unseen = -1;
    constexpr int closed = -2;
    const auto centreOf = [&](int cell) {
        return cells.centreOf(cell % cells.columns, cell / cells.columns);
    };
    const auto total = int(cells.count());
    std::vector<int> partOf(cells.count());
    for (int cell = 0; cell < total; ++cell) {
        const bool open = arena.contains(centreOf(cell)) && !obstacles.covers(centreOf(cell));
        partOf[size_t(cell)] = open ? unseen : closed;
    }

    std::vector<size_t> sizes;
    std::vector<int> reached;
    for (int first = 0; first < total; ++first) {
        if (partOf[size_t(first)] != unseen) {
            continue;
        }
        const auto part = int(sizes.size());
        partOf[size_t(first)] = part;
        reached = {first};
        for (size_t next = 0; next < reached.size(); ++next) {
            const Vec2 from = centreOf(reached[next]);
            forAdjacent(cells, reached[next], [&](int other, Vec2 offset) {
                if (partOf[size_t(other)] == closed ||
                    (partOf[size_t(other)] == unseen && !obstacles.hides(from, offset))) {
                    // A shore joins the land, but leads nowhere.
                    if (std::exchange(partOf[size_t(other)], part) == unseen) {
                        reached.push_back(other);
                    }
                }
            });
        }
        sizes.push_back(reached.size());
    }

    std::vector<size_t> bySize(sizes.size());
    std::iota(bySize.begin(), bySize.end(), 0);
    std::ranges::stable_sort(bySize, std::greater(), [&](size_t part) { return sizes[part]; });
    std::vector<std::uint8_t> numbers(sizes.size());
    for (size_t rank = 0; rank < bySize.size(); ++rank) {
        numbers[bySize[rank]] = std::uint8_t(std::min(rank, maxCount - 1));
    }
    std::ranges::transform(partOf, m_ofCell.begin(), [&](int part) {
        return part >= 0 ? numbers[size_t(part)] : std::uint8_t(0);
    });
    m_count = std::min(sizes.size(), maxCount);
}

} // namespace biotope
