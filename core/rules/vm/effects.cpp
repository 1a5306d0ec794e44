#include "core/rules/vm/effects.h"

namespace biotope::rules {

void Effects::operator+=(const Effects& later)
{
    const auto join = [](auto& list, const auto& more) {
        list.insert(list.end(), more.begin(), more.end());
    };
    join(claims, later.claims);
    join(occupations, later.occupations);
    join(deaths, later.deaths);
    join(births, later.births);
    for (const auto& [account, transfers] : later.takes) {
        join(takes[account], transfers);
    }
    for (const auto& [account, transfers] : later.gifts) {
        join(gifts[account], transfers);
    }
    for (const auto& [faultSite, count] : later.faults) {
        faults[faultSite] += count;
    }
}

} // namespace biotope::rules
