#include "core/rules/vm/stencil.h"

namespace biotope::rules {

double Stencil::sumAt(const Cells& cells, size_t cell,
                      const std::function<double(size_t)>& valueOf) const
{
    const int column = int(cell) % cells.columns;
    const int row = int(cell) / cells.columns;
    const auto strip = [&](int across) {
        const int x = wrappedIndex(cells, column + across, cells.columns);
        const auto valueAt = [&](int down) {
            const int y = wrappedIndex(cells, row + down, cells.rows);
            return x >= 0 && y >= 0 ? valueOf(size_t(y) * size_t(cells.columns) + size_t(x)) : 0;
        };
        double sum = 0;
        for (int down = 0; const double weight : weights[size_t(std::abs(across))]) {
            sum += weight * (valueAt(-down) + (down > 0 ? valueAt(down) : 0));
            ++down;
        }
        return sum;
    };
    double sum = strip(0);
    for (int across = 1; across < std::ssize(weights); ++across) {
        sum += strip(-across) + strip(across);
    }
    return sum;
}

} // namespace biotope::rules
