#pragma once

#include "core/agents/spawn_regions.h"
#include "core/base/bytes.h"
#include "core/space/zones/zone_map.h"

#include <map>

namespace biotope {

/// A parameter as it is at any place. Without zones that is one number, at the cost of a branch.
struct ZonedParameter {
    float usual = 0;
    const ZonedValue* zoned = nullptr;

    float operator()(Vec2 place) const
    {
        if (zoned != nullptr) [[unlikely]] {
            return zoned->at(place);
        }
        return usual;
    }
};

/// The births and the deaths so far in each zone, by its name.
struct ZoneTallies {
    static constexpr size_t births = 0;
    static constexpr size_t deaths = 1;

    std::map<std::string, std::array<std::uint64_t, 2>> byZone;

    void write(ByteWriter& writer) const
    {
        writer.put(std::uint32_t(byZone.size()));
        for (const auto& [zone, tallies] : byZone) {
            writer.put(std::uint32_t(zone.size()));
            writer.putAll(std::span(zone));
            writer.put(tallies);
        }
    }

    static ZoneTallies read(ByteReader& reader)
    {
        ZoneTallies stored;
        for (auto left = reader.get<std::uint32_t>(); left > 0; --left) {
            const std::string zone(asText(reader.take(reader.get<std::uint32_t>())));
            stored.byZone[zone] = reader.get<std::array<std::uint64_t, 2>>();
        }
        return stored;
    }
};

/// What zones mean to one population. It follows from the scenario, and is no part of the state.
struct ZoneValues {
    /// For each parameter, or for none. Null where no zone sets it.
    std::vector<std::shared_ptr<const ZonedValue>> values;
    std::vector<std::vector<std::optional<double>>>
        exactValues; ///< The same for each zone, in 64 bits.
    std::shared_ptr<const SpawnRegions>
        spawnRegions;                          ///< Null if all of the arena is stocked alike.
    std::vector<std::optional<double>> counts; ///< What each zone sets, for the grounds.
    std::vector<std::optional<double>> regrowths;
    SpawnRegions::Division division;    ///< What the regions were made from.
    std::shared_ptr<const Region> home; ///< Where it starts; null for anywhere.
    std::optional<size_t> homeZone;
    std::uint64_t revision = 0; ///< Of the Terrain that it was made for.
};

} // namespace biotope
