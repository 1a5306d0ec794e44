#include "core/lab/search/search_space.h"

namespace biotope {

namespace {

Range parseRange(const Testbed::Key& key, const std::string& text)
{
    const Strings ends = split(text, ':');
    if (ends.size() != 2) {
        throw InputError(Text::tr("%1: a range is written LOW:HIGH, not \"%2\""), key.key, text);
    }
    const Range range{key.parameter->parse(key.key, ends[0]),
                      key.parameter->parse(key.key, ends[1])};
    if (range.low >= range.high) {
        throw InputError(Text::tr("%1: the low end of \"%2\" must be under the high one"), key.key,
                         text);
    }
    return range;
}

} // namespace

SearchSpace::SearchSpace(const Strings& free, Testbed& testbed)
{
    if (free.empty() || free.size() > maxKeys) {
        throw InputError(Text::tr("a search needs from 1 to %1 free parameters"), maxKeys);
    }
    std::vector<Range> ranges;
    for (const std::string& text : free) {
        const Testbed::Key& key = testbed.vary(before(text, '='));
        ranges.push_back(contains(text, '=') ? parseRange(key, after(text, '='))
                                             : usualRange(*key.parameter));
        if (ranges.back().low >= ranges.back().high) {
            throw InputError(Text::tr("%1 has no range of its own; write %1=LOW:HIGH"), key.key);
        }
        m_sides.push_back({key, ranges.back()});
    }
    testbed.checkSizes(ranges);
}

Range SearchSpace::usualRange(const Parameter& parameter)
{
    const size_t words = parameter.words().size();
    return words > 0 ? Range{0, double(words - 1)} : parameter.slider;
}

Strings SearchSpace::tellingKeys(const Scenario& scenario, bool hasBegun)
{
    constexpr size_t most = 10;
    Entries entries = scenario.entries();
    std::ranges::stable_partition(entries,
                                  [](const auto& entry) { return entry.parameter->group.empty(); });
    Strings keys;
    for (const Scenario::Entry& entry : entries) {
        const Parameter& parameter = *entry.parameter;
        const Range range = usualRange(parameter);
        if (entry.population != noPopulation && range.low < range.high &&
            !contains({"count", "max_count", "cell", "food"}, parameter.key) &&
            scenario.habitat.cycleOf(entry.key()) == nullptr &&
            (!hasBegun || parameter.effect == Effect::Live)) {
            keys.push_back(entry.key());
        }
    }
    return slice(keys, 0, most);
}

double SearchSpace::grainOf(size_t key) const
{
    const Side& side = m_sides[key];
    return side.isWhole() ? 1 / (side.range.high - side.range.low + 1) : 0;
}

double SearchSpace::Side::rounded(double value) const
{
    int digits = 6;
    for (double span = range.high - range.low; digits < 17 && std::abs(value) > span; span *= 10) {
        ++digits;
    }
    return std::clamp(isWhole() ? std::floor(value)
                                : parseNumber<double>(roundedText(value, digits)).value_or(value),
                      range.low, range.high);
}

std::vector<double> SearchSpace::valuesAt(const Point& point) const
{
    std::vector<double> values;
    for (const Side& side : m_sides) {
        const double span = side.range.high - side.range.low + (side.isWhole() ? 1 : 0);
        values.push_back(side.rounded(side.range.low + span * point[values.size()]));
    }
    return values;
}

std::string SearchSpace::Side::text(Range part) const
{
    return filled("%1=%2:%3", key.key, key.parameter->text(part.low),
                  key.parameter->text(part.high));
}

Strings SearchSpace::texts() const
{
    Strings all;
    for (const Side& side : m_sides) {
        all.push_back(side.text(side.range));
    }
    return all;
}

Strings SearchSpace::around(const Trial& trial) const
{
    constexpr double share = 0.08;
    Strings near;
    for (size_t key = 0; key < size(); ++key) {
        const Side& side = m_sides[key];
        const double reach = share * (side.range.high - side.range.low);
        const double whole = side.isWhole() ? std::round(reach) : reach;
        const Range part{side.rounded(trial.values[key] - whole),
                         side.rounded(trial.values[key] + whole)};
        if (part.low < part.high) {
            near.push_back(side.text(part));
        }
    }
    return near;
}

} // namespace biotope
