#include "core/space/zones/zone_map.h"
#include "core/base/colour.h"

#include <unordered_map>

namespace biotope {

namespace {

/// About this many, with sides that halves and quarters of the arena fall on.
Cells fineCells(const Arena& arena)
{
    const Cells rough = Cells::covering(arena, 0, 1 << 17);
    const int columns = std::clamp(rough.columns / 8 * 8, 8, 16384);
    const int rows = std::clamp(rough.rows / 8 * 8, 8, 16384);
    return {columns, rows, float(columns) / arena.width, float(rows) / arena.height, arena.wraps()};
}

float blended(float beneath, const std::optional<float>& value, float weight)
{
    return value ? std::clamp(weight == 1 ? *value : beneath + (*value - beneath) * weight,
                              std::min(beneath, *value), std::max(beneath, *value))
                 : beneath;
}

} // namespace

ZoneMap::ZoneMap(const Arena& arena, const std::vector<Area>& areas)
    : m_arena(arena), m_cells(fineCells(arena)), m_patchOfCell(m_cells.count(), barePatch),
      m_zonesOfCell(m_cells.count()), m_bordersOfCell(m_cells.count())
{
    for (size_t zone = 0; zone < areas.size(); ++zone) {
        const PlacedArea& area = m_areas.emplace_back(areas[zone], arena);
        std::vector<Cover> covers = areas[zone].picture ? coverOfPicture(area) : coverOf(area);
        if (fills(area, covers)) {
            m_filling |= std::uint64_t(1) << zone;
            std::ranges::fill(covers, Cover{255, true});
        }
        lay(zone, covers);
    }
}

std::vector<ZoneMap::Cover> ZoneMap::coverOf(const PlacedArea& area) const
{
    const float halfDiagonal = 0.51F * length({1 / m_cells.perX, 1 / m_cells.perY});
    const float reach = std::max(area.area().edge, halfDiagonal);
    std::vector<Cover> covers(m_cells.count());
    for (int row = 0; row < m_cells.rows; ++row) {
        for (int column = 0; column < m_cells.columns;) {
            const float distance = area.distance(m_cells.centreOf(column, row));
            // Nothing changes before the border or the soft edge can have been reached.
            const float plain = std::max(distance - reach, -distance - halfDiagonal);
            const int alike =
                int(std::clamp(plain * m_cells.perX, 1.F, float(m_cells.columns - column)));
            std::fill_n(&covers[size_t(row) * size_t(m_cells.columns) + size_t(column)], alike,
                        Cover{Colour::level(area.weightAt(distance)), distance <= 0,
                              std::abs(distance) < halfDiagonal});
            column += alike;
        }
    }
    return covers;
}

std::vector<ZoneMap::Cover> ZoneMap::coverOfPicture(const PlacedArea& area) const
{
    std::vector<Cover> covers;
    covers.reserve(m_cells.count());
    for (int row = 0; row < m_cells.rows; ++row) {
        for (int column = 0; column < m_cells.columns; ++column) {
            const Vec2 centre = m_cells.centreOf(column, row);
            const bool holds = area.holds(centre);
            covers.push_back({Colour::level(area.weight(centre)), holds,
                              std::ranges::any_of(cornersOf(column, row), [&](Vec2 corner) {
                                  return area.holds(corner) != holds;
                              })});
        }
    }
    return covers;
}

// Drawn in a little, so that rounding leaves them in the cell.
std::array<Vec2, 4> ZoneMap::cornersOf(int column, int row) const
{
    const Vec2 centre = m_cells.centreOf(column, row);
    const Vec2 half{0.499F / m_cells.perX, 0.499F / m_cells.perY};
    return {centre - half, centre + half, centre + Vec2{half.x, -half.y},
            centre + Vec2{-half.x, half.y}};
}

bool ZoneMap::fills(const PlacedArea& area, const std::vector<Cover>& covers) const
{
    for (size_t cell = 0; cell < covers.size(); ++cell) {
        const auto isLeftOut = [&](Vec2 corner) {
            return m_arena.contains(corner) && (area.weight(corner) < 1 || !area.holds(corner));
        };
        const Cover cover = covers[cell];
        if ((cover.border || !cover.holds || cover.level < 255) &&
            std::ranges::any_of(cornersOf(int(cell) % m_cells.columns, int(cell) / m_cells.columns),
                                isLeftOut)) {
            return false;
        }
    }
    return true;
}

void ZoneMap::lay(size_t zone, const std::vector<Cover>& covers)
{
    std::unordered_map<std::uint64_t, std::uint32_t> made;
    for (size_t cell = 0; cell < covers.size(); ++cell) {
        const Cover cover = covers[cell];
        std::uint32_t& patch = m_patchOfCell[cell];
        m_zonesOfCell[cell] |= std::uint64_t(cover.border || cover.level > 0) << zone;
        m_bordersOfCell[cell] |= std::uint64_t(cover.border) << zone;
        if (cover.border) {
            patch = borderPatch;
        } else if (cover.level > 0 && patch != borderPatch) {
            const auto [known, isNew] =
                made.try_emplace(std::uint64_t(patch) << 9 | std::uint64_t(cover.level) << 1 |
                                     std::uint64_t(cover.holds),
                                 m_patches.size());
            if (isNew) {
                m_patches.push_back(
                    {patch, std::uint32_t(zone), float(cover.level) / 255,
                     m_patches[patch].holders | std::uint64_t(cover.holds) << zone});
            }
            patch = known->second;
        }
    }
}

float ZoneMap::weightOnBorder(size_t zone, Vec2 place) const
{
    if ((m_bordersOfCell[size_t(m_cells.cellOf(place))] >> zone & 1) != 0) {
        return m_areas[zone].weight(place);
    }
    const Vec2 centre = m_cells.centreOf(m_cells.columnOf(place.x), m_cells.rowOf(place.y));
    return isFilledBy(zone) ? 1 : float(Colour::level(m_areas[zone].weight(centre))) / 255;
}

std::uint64_t ZoneMap::holdersOf(Vec2 place) const
{
    const std::uint32_t patch = patchAt(place);
    std::uint64_t holders = m_patches[patch].holders;
    for (std::uint64_t left = patch == borderPatch ? zonesNear(place) : 0; left != 0;
         left &= left - 1) {
        const auto zone = size_t(std::countr_zero(left));
        holders |= std::uint64_t(m_areas[zone].holds(place)) << zone;
    }
    return holders;
}

ZonedValue::ZonedValue(std::shared_ptr<const ZoneMap> map, float usual, Values values)
    : m_map(std::move(map)), m_values(std::move(values)), m_ofPatch(m_map->patches().size(), usual)
{
    for (size_t index = ZoneMap::barePatch + 1; index < m_ofPatch.size(); ++index) {
        const ZoneMap::Patch& patch = m_map->patches()[index];
        m_ofPatch[index] = blended(m_ofPatch[patch.beneath], m_values[patch.zone], patch.weight);
    }
}

float ZonedValue::at(Vec2 place) const
{
    const std::uint32_t patch = m_map->patchAt(place);
    return patch != ZoneMap::borderPatch ? m_ofPatch[patch] : exactlyAt(place);
}

// The first loop is so plain that the compiler makes vectors of it, and the second has no branch.
void ZonedValue::at(const float* x, const float* y, size_t count, float* values) const
{
    const Cells cells = m_map->cells();
    const float* ofPatch = m_ofPatch.data();
    const ZoneMap& map = *m_map;
    constexpr size_t batch = 256;
    std::array<int, batch> found{};
    for (size_t first = 0; first < count; first += batch) {
        const size_t size = std::min(batch, count - first);
        for (size_t index = 0; index < size; ++index) {
            // Places are never negative, so there is only one side to clamp.
            found[index] =
                std::min(int(y[first + index] * cells.perY), cells.rows - 1) * cells.columns +
                std::min(int(x[first + index] * cells.perX), cells.columns - 1);
        }
        size_t onBorders = 0;
        for (size_t index = 0; index < size; ++index) {
            const std::uint32_t patch = map.patchOf(found[index]);
            values[first + index] = ofPatch[patch];
            found[onBorders] = int(index);
            onBorders += patch == ZoneMap::borderPatch ? 1 : 0;
        }
        for (const int index : std::span(found).first(onBorders)) {
            const size_t row = first + size_t(index);
            values[row] = exactlyAt({x[row], y[row]});
        }
    }
}

float ZonedValue::exactlyAt(Vec2 place) const
{
    float value = m_ofPatch[ZoneMap::barePatch];
    for (std::uint64_t left = m_map->zonesNear(place); left != 0; left &= left - 1) {
        if (const auto zone = size_t(std::countr_zero(left)); m_values[zone]) {
            value = blended(value, m_values[zone], m_map->weightOnBorder(zone, place));
        }
    }
    return value;
}

} // namespace biotope
