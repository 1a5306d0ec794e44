#pragma once

#include "core/space/zones/area.h"

#include <bit>
#include <optional>

namespace biotope {

/// Says quickly which of some areas lie at a place. Each cell of a fine grid names a patch: a stack
/// of areas with their weights at the cell's centre. Cells that a border crosses are worked out
/// exactly instead.
class ZoneMap {
public:
    static constexpr size_t maxZones = 64;
    static constexpr std::uint32_t borderPatch = 0;
    static constexpr std::uint32_t barePatch = 1;

    /// One zone on top of an earlier patch.
    struct Patch {
        std::uint32_t beneath = barePatch;
        std::uint32_t zone = 0;
        float weight = 0;
        std::uint64_t holders = 0; ///< A bit for each zone of the stack that holds the cell.
    };

    ZoneMap(const Arena& arena, const std::vector<Area>& areas);

    const Arena& arena() const { return m_arena; }
    const Cells& cells() const { return m_cells; }
    const std::vector<PlacedArea>& areas() const { return m_areas; }
    const std::vector<Patch>& patches() const { return m_patches; }
    std::uint32_t patchOf(int cell) const { return m_patchOfCell[size_t(cell)]; }
    std::uint32_t patchAt(Vec2 place) const { return patchOf(m_cells.cellOf(place)); }
    /// Whether a zone has its full weight all over the arena.
    bool isFilledBy(size_t zone) const { return (m_filling >> zone & 1) != 0; }
    /// A bit for each zone that reaches into the cell of a place.
    std::uint64_t zonesNear(Vec2 place) const
    {
        return m_zonesOfCell[size_t(m_cells.cellOf(place))];
    }
    /// A bit for each zone that holds the place.
    std::uint64_t holdersOf(Vec2 place) const;

    /// In a cell that some border crosses. Only a zone whose own border it is has its exact weight,
    /// so that no zone changes what another does.
    float weightOnBorder(size_t zone, Vec2 place) const;

    /// Calls `visit(zone, weight)` for the zones that weigh anything at a place, the latest first.
    template <typename Visit>
    void forLayers(Vec2 place, const Visit& visit) const
    {
        std::uint32_t patch = patchAt(place);
        for (std::uint64_t left = patch == borderPatch ? zonesNear(place) : 0; left != 0;) {
            const auto zone = size_t(std::bit_width(left) - 1);
            left ^= std::uint64_t(1) << zone;
            if (const float weight = weightOnBorder(zone, place); weight > 0) {
                visit(zone, weight);
            }
        }
        for (; patch > barePatch; patch = m_patches[patch].beneath) {
            visit(size_t(m_patches[patch].zone), m_patches[patch].weight);
        }
    }

private:
    /// What an area is to one cell.
    struct Cover {
        std::uint8_t level = 0;
        bool holds = false;
        bool border = false;
    };

    std::vector<Cover> coverOf(const PlacedArea& area) const;
    std::vector<Cover> coverOfPicture(const PlacedArea& area) const;
    std::array<Vec2, 4> cornersOf(int column, int row) const;
    bool fills(const PlacedArea& area, const std::vector<Cover>& covers) const;
    void lay(size_t zone, const std::vector<Cover>& covers);

    Arena m_arena;
    Cells m_cells;
    std::vector<PlacedArea> m_areas;
    std::vector<Patch> m_patches{2};
    std::vector<std::uint32_t> m_patchOfCell;
    std::vector<std::uint64_t> m_zonesOfCell;
    std::vector<std::uint64_t> m_bordersOfCell;
    std::uint64_t m_filling = 0;
};

/// A number that some zones replace, the later over the earlier, each as far as its weight.
class ZonedValue {
public:
    using Values = std::vector<std::optional<float>>; ///< For each zone.

    ZonedValue(std::shared_ptr<const ZoneMap> map, float usual, Values values);

    [[gnu::pure]] float at(Vec2 place) const;
    /// The same for many places, and quicker.
    void at(const float* x, const float* y, size_t count, float* values) const;
    bool isMadeOf(const ZoneMap& map, float usual, const Values& values) const
    {
        return m_map.get() == &map && m_ofPatch[ZoneMap::barePatch] == usual && m_values == values;
    }

private:
    float exactlyAt(Vec2 place) const;

    std::shared_ptr<const ZoneMap> m_map;
    Values m_values;
    std::vector<float> m_ofPatch;
};

} // namespace biotope
