#include "core/measure/condition.h"
#include "core/text/error.h"
#include "core/world/world.h"

#include <cmath>

namespace biotope {

Condition Condition::parse(const std::string& text)
{
    const size_t sign = text.find_first_of("<>");
    const auto value = parseNumber<double>(text.substr(sign + 1));
    if (sign == 0 || sign == std::string::npos || !value || std::isnan(*value)) {
        throw InputError(
            Text::tr("a condition is written STATISTIC<NUMBER or STATISTIC>NUMBER, not \"%1\""),
            text);
    }
    return {trimmed(text.substr(0, sign)), text[sign] == '<', *value};
}

Watch::Watch(Condition condition, const World& world) : m_condition(std::move(condition))
{
    const std::vector<StatisticName> names = allStatisticNames(world);
    m_statistic = names[statisticIndex(names, m_condition.key)];
}

bool Watch::holds(const World& world) const
{
    const bool diedOut = m_statistic.name == "count" &&
                         std::ranges::count(world.extinctions(), m_statistic.serial) > 0;
    return (diedOut && m_condition.holds(0)) || m_condition.holds(measure(world, m_statistic));
}

std::vector<Watch> watchesOf(const std::vector<Condition>& conditions, const World& world)
{
    std::vector<Watch> watches;
    watches.reserve(conditions.size());
    for (const Condition& condition : conditions) {
        watches.emplace_back(condition, world);
    }
    return watches;
}

bool anyHolds(const std::vector<Watch>& watches, const World& world)
{
    return std::ranges::any_of(watches, [&](const Watch& watch) { return watch.holds(world); });
}

std::vector<Address> extrasAskedFor(const World& world, Strings keys,
                                    const std::vector<Condition>& conditions)
{
    for (const Condition& condition : conditions) {
        keys.push_back(condition.key);
    }
    return extrasAmong(world, keys);
}

} // namespace biotope
