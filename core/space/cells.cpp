#include "core/space/cells.h"

namespace biotope {

Cells Cells::covering(const Arena& arena, float size, size_t maxCells)
{
    size = std::max(size, std::sqrt(arena.width * arena.height / float(maxCells)));
    const auto along = [&](float side) {
        return int(std::clamp(side / size, 1.F, float(std::min<size_t>(maxCells, 1 << 24))));
    };
    const int columns = along(arena.width);
    const int rows = along(arena.height);
    return {columns, rows, float(columns) / arena.width, float(rows) / arena.height, arena.wraps()};
}

Cells Cells::fitted(const Arena& arena, double size)
{
    const auto along = [&](float side) {
        return int(std::clamp(std::round(side / size), 1.0, 0x1p24));
    };
    const int columns = along(arena.width);
    const int rows = along(arena.height);
    return {columns, rows, float(columns) / arena.width, float(rows) / arena.height, arena.wraps()};
}

} // namespace biotope
