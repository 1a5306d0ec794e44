#include "core/lab/search/elite_grid.h"

namespace biotope {

namespace {

bool isBetter(const EliteGrid::Elite& one, const EliteGrid::Elite& other)
{
    return one.quality != other.quality ? one.quality > other.quality : one.run < other.run;
}

} // namespace

EliteGrid::EliteGrid(int bins, std::array<std::optional<Range>, 2> ranges)
    : m_bins(bins), m_ranges(ranges), m_isFixed{ranges[0].has_value(), ranges[1].has_value()}
{
}

void EliteGrid::offer(Elite elite)
{
    const std::vector<double>& figures = elite.outcome.figures;
    auto ranges = m_ranges;
    bool hasGrown = false;
    for (size_t axis = 0; axis < ranges.size(); ++axis) {
        const double value = figures[axis];
        if (!ranges[axis] || !ranges[axis]->contains(value)) {
            if (m_isFixed[axis]) {
                return;
            }
            const Range former = ranges[axis].value_or(Range{value, value});
            ranges[axis] = {std::min(former.low, value), std::max(former.high, value)};
            hasGrown = true;
        }
    }
    m_ranges = ranges;
    if (hasGrown) {
        for (auto& [bin, kept] : std::exchange(m_fine, {})) {
            place(std::move(kept));
        }
    }
    place(std::move(elite));
}

void EliteGrid::place(Elite elite)
{
    Bin bin{};
    for (size_t axis = 0; axis < bin.size(); ++axis) {
        const Range range = m_ranges[axis].value_or(Range());
        const double share = range.high > range.low ? (elite.outcome.figures[axis] - range.low) /
                                                          (range.high - range.low)
                                                    : 0;
        bin[axis] = std::min(int(share * m_bins * fineness), m_bins * fineness - 1);
    }
    if (const auto rival = m_fine.find(bin);
        rival == m_fine.end() || isBetter(elite, rival->second)) {
        m_fine.insert_or_assign(bin, std::move(elite));
    }
}

std::map<EliteGrid::Bin, const EliteGrid::Elite*> EliteGrid::elites() const
{
    std::map<Bin, const Elite*> best;
    for (const auto& [fine, elite] : m_fine) {
        const Elite*& holder = best[{fine[0] / fineness, fine[1] / fineness}];
        holder = holder == nullptr || isBetter(elite, *holder) ? &elite : holder;
    }
    return best;
}

void EliteGrid::setPicture(size_t run, std::shared_ptr<const Image> picture)
{
    for (auto& [bin, elite] : m_fine) {
        if (elite.run == run) {
            elite.outcome.picture = std::move(picture);
            return;
        }
    }
}

} // namespace biotope
