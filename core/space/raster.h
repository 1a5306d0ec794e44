#pragma once

#include <string>
#include <vector>

namespace biotope {

/// A table of numbers from outside, for the cells of a field.
struct Raster {
    std::string source; ///< For messages.
    size_t columns = 0;
    size_t rows = 0;
    std::vector<double> values; ///< Row by row, from the top. A missing one is NaN.
    bool isPicture = false;     ///< Its values are brightnesses from 0 to 255, and it is stretched.
};

} // namespace biotope
