#include "core/history/muller_plot.h"

#include <set>

namespace biotope {

namespace {

std::set<Id> groupsWorthShowing(const Succession& succession)
{
    std::set<Id> shown;
    for (const auto& sample : succession.samples()) {
        double total = 0;
        for (const auto& [group, count] : sample->sizes) {
            total += count;
        }
        for (const auto& [group, count] : sample->sizes) {
            if (count >= MullerPlot::minShare * total) {
                shown.insert(group);
            }
        }
    }
    return shown;
}

} // namespace

MullerPlot::MullerPlot(const Succession& succession) : bands(1)
{
    const std::set<Id> shown = groupsWorthShowing(succession);
    std::map<Id, size_t> bandOf{{0, 0}};
    for (const auto& [group, origin] : succession.origins()) {
        const size_t parent = bandOf[origin.parent];
        bandOf[group] = shown.contains(group) ? bands.size() : parent;
        if (shown.contains(group)) {
            bands.push_back({group, bands[parent].group, origin.hue});
        }
    }

    for (const auto& sample : succession.samples()) {
        steps.push_back(sample->step);
        std::vector<std::int64_t> own(bands.size());
        for (const auto& [group, count] : sample->sizes) {
            own[bandOf[group]] += count;
        }
        std::vector<std::int64_t> withHeirs = own;
        for (size_t index = bands.size(); index-- > 1;) {
            withHeirs[bandOf[bands[index].parent]] += withHeirs[index];
        }

        // Half of a group's own members lie on each side of its descendants.
        const double total = std::max(double(withHeirs[0]), 1.0);
        std::vector<double> nextChild(bands.size());
        for (size_t index = 0; index < bands.size(); ++index) {
            Band& band = bands[index];
            const double low = nextChild[bandOf[band.parent]];
            const double high = low + double(withHeirs[index]);
            nextChild[bandOf[band.parent]] = high;
            nextChild[index] = low + double(own[index]) / 2;
            band.members.push_back(own[index]);
            band.low.push_back(low / total);
            band.high.push_back(high / total);
        }
    }
}

const MullerPlot::Band* MullerPlot::bandAt(size_t sample, double share) const
{
    const auto found = std::find_if(bands.rbegin(), bands.rend(), [&](const Band& band) {
        return share >= band.low[sample] && share < band.high[sample];
    });
    return found != bands.rend() ? &*found : nullptr;
}

} // namespace biotope
