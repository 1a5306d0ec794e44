#pragma once

#include "core/measure/statistics.h"

namespace biotope {

/// "hunters.count<10": true once a statistic has passed a value.
struct Condition {
    std::string key;
    bool below = true;
    double value = 0;

    static Condition parse(const std::string& text);
    std::string text() const { return key + (below ? '<' : '>') + toText(value); }
    bool holds(double statistic) const { return below ? statistic < value : statistic > value; }
};

/// A condition on the statistics of one world.
class Watch {
public:
    /// An InputError if the world has no such statistic.
    Watch(Condition condition, const World& world);

    /// In the step in which a population dies out its count is 0, even if it has started anew.
    bool holds(const World& world) const;

private:
    Condition m_condition;
    StatisticName m_statistic;
};

std::vector<Watch> watchesOf(const std::vector<Condition>& conditions, const World& world);
bool anyHolds(const std::vector<Watch>& watches, const World& world);
/// The extra statistics among some keys, and those that conditions name.
std::vector<Address> extrasAskedFor(const World& world, Strings keys,
                                    const std::vector<Condition>& conditions);

} // namespace biotope
