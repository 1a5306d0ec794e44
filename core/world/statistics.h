#pragma once

#include "core/world/serial.h"

namespace biotope {

class World;

struct StatisticName {
    Serial serial = noPopulation;
    QString population;
    QString name; ///< As in "size_mean".
    QString label;
    QString gene; ///< The gene's column, for a gene's mean, minimum and maximum.
    QString geneLabel;

    QString key() const { return population + '.' + name; }
    Address address() const { return {serial, name}; }
    bool operator==(const StatisticName&) const = default;
};

/// For each population: count, births, deaths, the kind's own, and then those of each gene.
std::vector<StatisticName> statisticNames(const World& world);
/// In the order of statisticNames(). An empty population's means and extremes are 0.
std::vector<double> measure(const World& world);
/// An InputError that suggests the nearest, if there is none with this key.
size_t statisticIndex(const std::vector<StatisticName>& names, const QString& key);

} // namespace biotope
