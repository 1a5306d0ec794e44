#include "core/text/text.h"

#include <numeric>

namespace biotope {
namespace {

/// Two letters that are swapped count as one slip.
size_t editDistance(const std::u32string& from, const std::u32string& to)
{
    std::vector<size_t> costs(to.size() + 1);
    std::iota(costs.begin(), costs.end(), 0);
    std::vector<size_t> above = costs;
    for (size_t row = 0; row < from.size(); ++row) {
        const std::vector<size_t> twoAbove = std::exchange(above, costs);
        ++costs[0];
        for (size_t i = 0; i < to.size(); ++i) {
            costs[i + 1] =
                std::min({above[i] + (from[row] == to[i] ? 0 : 1), costs[i] + 1, above[i + 1] + 1});
            if (row > 0 && i > 0 && from[row] == to[i - 1] && from[row - 1] == to[i]) {
                costs[i + 1] = std::min(costs[i + 1], twoAbove[i - 1] + 1);
            }
        }
    }
    return costs.back();
}

} // namespace

std::string suggestion(std::string_view unknown, const Strings& known)
{
    if (known.empty()) {
        return Text::tr("there are none");
    }
    const std::string wanted = caseFolded(firstLetters(unknown, 200));
    const auto distance = [codes = codePoints(wanted)](const std::string& name) {
        return editDistance(codes, codePoints(caseFolded(name)));
    };
    const std::string& nearest = *std::ranges::min_element(known, {}, distance);
    // In a key, only the last part says how many slips are plausible.
    const std::string part = afterLast(wanted, '.');
    const size_t letters = letterCount(part);
    const auto completed = std::ranges::find_if(known, [&](const std::string& name) {
        const std::string folded = caseFolded(name);
        return folded.ends_with('.' + wanted) || (letters > 3 && folded.starts_with(wanted));
    });
    const bool isNear =
        distance(nearest) <= std::max<size_t>(letterCount(wanted) > 2 ? 1 : 0, (letters + 1) / 3);
    if (isNear || completed != known.end()) {
        return filled(Text::tr("did you mean \"%1\"?"), isNear ? nearest : *completed);
    }
    Strings listed = known;
    std::erase_if(listed, [owner = chopped(wanted, part.size())](const std::string& name) {
        return !caseFolded(name).starts_with(owner);
    });
    listed = listed.empty() ? known : listed;
    if (constexpr size_t maxToList = 24; listed.size() > maxToList) {
        listed.resize(maxToList);
        listed.emplace_back("…");
    }
    return filled(Text::tr("choose from %1"), joined(listed, ", "));
}

} // namespace biotope
