#pragma once

#include "core/base/column.h"

#include <tuple>

namespace biotope {

/// Identifies a population for as long as its world lasts. Its name can change, and is only for
/// files and labels.
// Not std::uint64_t, because a signal of the window cannot carry an enum of unsigned long.
enum class Serial : unsigned long long {};

/// Owns what belongs to the whole world, such as its width.
inline constexpr Serial noPopulation{UINT64_MAX};

/// The ids of agents and groups, and serials, stay under this.
inline constexpr Id idLimit = Id(1) << 63;

/// Takes `count` ids and returns the first. Only a file can bring a world near their end.
inline Id takeIds(Id& next, size_t count)
{
    if (count > idLimit - std::min(next, idLimit)) {
        throw InputError(Text::tr("this world has used up its ids, which end at %1"), idLimit);
    }
    return std::exchange(next, next + count);
}

/// Ids are unique within a population.
struct AgentKey {
    Serial population = noPopulation;
    Id id = 0;

    bool operator==(const AgentKey&) const = default;
};

/// One of a population's parameters, statistics or trails. Users write it as "POPULATION.NAME".
struct Address {
    Serial population = noPopulation;
    std::string name;

    bool operator==(const Address&) const = default;
    bool operator<(const Address& other) const
    {
        return std::tie(population, name) < std::tie(other.population, other.name);
    }
};

} // namespace biotope
