#pragma once

#include "core/lab/search/settings_search.h"

#include <map>

namespace biotope {

/// The best run in each bin of a grid over two figures. Its memory depends only on the bins.
class EliteGrid {
public:
    struct Elite {
        size_t run;
        Point point;
        Trial trial;
        Outcome outcome; ///< Its first two figures are its place.
        double quality;
    };
    using Bin = std::array<int, 2>;

    /// An axis without a range spans the values that it has seen.
    EliteGrid(int bins, std::array<std::optional<Range>, 2> ranges);

    /// One that lies outside a given range is passed over.
    void offer(Elite elite);
    /// They are good until the next offer.
    std::map<Bin, const Elite*> elites() const;
    void setPicture(size_t run, std::shared_ptr<const Image> picture);

    int bins() const { return m_bins; }
    bool isFixed(size_t axis) const { return m_isFixed[axis]; }
    /// Nothing while it has seen no value.
    std::optional<Range> rangeOf(size_t axis) const { return m_ranges[axis]; }

private:
    /// It keeps a finer grid, so that few bins fall empty when the ranges grow.
    static constexpr int fineness = 2;

    void place(Elite elite);

    int m_bins;
    std::array<std::optional<Range>, 2> m_ranges;
    std::array<bool, 2> m_isFixed;
    std::map<Bin, Elite> m_fine;
};

} // namespace biotope
