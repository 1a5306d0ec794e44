#pragma once

#include "core/agents/ids.h"
#include "core/base/no_value.h"
#include "core/space/histogram.h"

namespace biotope {

class World;
struct Scenario;

struct StatisticName {
    Serial serial = noPopulation;
    std::string population;
    std::string name; ///< As in "size_mean".
    std::string label;
    std::string gene; ///< The gene's column, for a statistic of a gene.
    std::string geneLabel;
    bool ofDigit = false; ///< Of a gene that is one digit of a number.
    std::string zone;     ///< For a statistic of those in one zone.
    bool extra = false;   ///< It is measured only for those who ask.

    Strings compared; ///< The zones of a fixation index. Its `gene` may be a chromosome.

    std::string key() const { return population + '.' + name; }
    Address address() const { return {serial, name}; }
    bool operator==(const StatisticName&) const = default;
};

inline const std::string refusedBirthsKey = "births_refused";

using StatisticNames = std::vector<StatisticName>;

/// For each population: count, births, deaths, the kind's own, and then those of each gene. Genes
/// that are digits follow all populations, which leaves the other columns where scripts expect
/// them.
/// Then come each population's count and means in each zone, each one's refused births, and last
/// those `extras` that it has.
StatisticNames statisticNames(const Scenario& scenario, const std::vector<Address>& extras = {});
StatisticNames statisticNames(const World& world, const std::vector<Address>& extras = {});
/// With every extra one.
StatisticNames allStatisticNames(const Scenario& scenario);
StatisticNames allStatisticNames(const World& world);
/// The extra ones among these keys. An InputError if a key is no statistic at all.
std::vector<Address> extrasAmong(const World& world, const Strings& keys);
/// In the order of statisticNames(). Those of a gene have noValue while it is off or nobody is
/// alive.
std::vector<double> measure(const World& world, const std::vector<Address>& extras = {});
/// Only one of them, which is quicker.
double measure(const World& world, const StatisticName& name);
/// For a key such as "person.spread". An InputError that suggests the nearest, if there is none.
Histogram measureHistogram(const World& world, const std::string& key);

/// An InputError that suggests the nearest, if there is none with this key.
size_t statisticIndex(const std::vector<StatisticName>& names, const std::string& key);

} // namespace biotope
