#include "core/space/neighbours/bodies.h"

#include <algorithm>
#include <array>
#include <bit>

namespace biotope {

void Bodies::findGiants(float spacing)
{
    // Less than this widens a search too little to be worth a pass.
    if (radius.column == nullptr || largestRadius < 3 * spacing) {
        return;
    }
    // A float's exponent sorts the radii by powers of two.
    constexpr int fractionBits = 23;
    std::array<std::uint32_t, 256> counts{};
    for (size_t row = 0; row < count; ++row) {
        ++counts[std::bit_cast<std::uint32_t>(radius[row]) >> fractionBits & 0xff];
    }

    // In candidates: those of the cells, and a giant costs as much as a vector of them.
    const auto cost = [spacing](float usual, size_t larger) {
        return 4 * square(3 + usual / spacing) + 8 * float(larger);
    };
    float least = cost(largestRadius, 0) / 2;
    size_t larger = 0;
    for (std::uint32_t exponent = 254; exponent > 0 && larger < count; --exponent) {
        larger += counts[exponent];
        const auto bound = std::bit_cast<float>(exponent << fractionBits);
        if (larger > 0 && cost(bound, larger) < least) {
            least = cost(bound, larger);
            usualRadius = bound;
        }
    }
    for (Row row = 0; row < count && usualRadius < largestRadius; ++row) {
        if (radius[row] > usualRadius) {
            giants.push_back(row);
        }
    }
}

} // namespace biotope
