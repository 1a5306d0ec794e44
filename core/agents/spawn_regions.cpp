#include "core/agents/spawn_regions.h"
#include "core/agents/agent_store.h"

namespace biotope {

SpawnRegions::SpawnRegions(std::shared_ptr<const ZoneMap> map, const Obstacles& obstacles,
                           Division division)
    : m_map(std::move(map)), m_division(std::move(division)),
      m_groundOfCell(m_map->cells().count(), undecided)
{
    double total = 0;
    for (int cell = 0; cell < int(m_groundOfCell.size()); ++cell) {
        survey(cell, obstacles, total);
    }
    for (size_t index = 0; index < m_regions.size(); ++index) {
        m_regions[index].share /= total;
        m_regions[index].region.holds = [this, index](Vec2 place) {
            return indexAt(place) == index;
        };
    }
}

bool SpawnRegions::isUniform() const
{
    return m_regions.empty() || (m_regions.size() == 1 && m_regions[0].sources.count == noZone &&
                                 m_regions[0].sources.regrowth == noZone);
}

void SpawnRegions::survey(int cell, const Obstacles& obstacles, double& total)
{
    const Cells& cells = m_map->cells();
    const Vec2 size{1 / cells.perX, 1 / cells.perY};
    const Vec2 centre = cells.centreOf(cell % cells.columns, cell / cells.columns);
    if (!m_map->arena().contains(centre) || obstacles.covers(centre)) {
        return;
    }
    // A cell that a border crosses is shared out by nine samples, the first at its centre.
    const int samples = m_map->patchOf(cell) == ZoneMap::borderPatch ? 9 : 1;
    for (int sample = 0; sample < samples; ++sample) {
        constexpr std::array thirds{0.F, -1.F / 3, 1.F / 3};
        const Vec2 place =
            centre + Vec2{size.x * thirds[size_t(sample % 3)], size.y * thirds[size_t(sample / 3)]};
        const double part = samples == 1 ? 9 : 1;
        total += part;
        const Sources sources = sourcesAt(place);
        const size_t index = indexOf(sources);
        if (index == m_regions.size()) {
            m_regions.push_back({sources, 0, {{}, size}});
        }
        SpawnRegion& ground = m_regions[index];
        ground.share += part;
        if (sample == 0 || ground.region.spots.empty()) {
            ground.region.spots.push_back(place);
        }
        m_groundOfCell[size_t(cell)] = samples == 1 ? std::uint16_t(index) : undecided;
    }
}

int SpawnRegions::originAt(const Origins& origins, Vec2 place) const
{
    static const LaneNoise lots(Random(0, 0, 0, "grounds"));
    float lot = lots.uniform(size_t(m_map->cells().cellOf(place)));
    std::optional<int> found;
    m_map->forLayers(place, [&](size_t zone, float weight) {
        if (found || origins.empty() || !origins[zone]) {
            return;
        }
        if (weight == 1 || lot < weight) {
            found = origins[zone];
        } else {
            lot = (lot - weight) / (1 - weight);
        }
    });
    return found.value_or(noZone);
}

SpawnRegions::Sources SpawnRegions::sourcesAt(Vec2 place) const
{
    return {originAt(m_division.count, place), originAt(m_division.regrowth, place),
            m_division.enclosures ? m_division.enclosures->of(m_map->cells().cellOf(place)) : 0};
}

size_t SpawnRegions::indexOf(Sources sources) const
{
    return size_t(std::ranges::find(m_regions, sources, &SpawnRegion::sources) - m_regions.begin());
}

size_t SpawnRegions::indexAt(Vec2 place) const
{
    const std::uint16_t known = m_groundOfCell[size_t(m_map->cells().cellOf(place))];
    return known != undecided ? known : indexOf(sourcesAt(place));
}

// Neighbouring rows mostly share a ground, so each run of them is added at once.
void SpawnRegions::count(const AgentStore& agents, Rows rows, std::vector<size_t>& tallies) const
{
    const Cells cells = m_map->cells();
    size_t ground = 0;
    size_t run = 0;
    for (size_t row = rows.begin; row < rows.end; ++row) {
        if (m_groundOfCell[size_t(cells.cellOf(agents.place(row)))] != ground) {
            tallies[ground] += std::exchange(run, 0);
            ground = indexAt(agents.place(row));
        }
        run += agents.alive(row) ? 1 : 0;
    }
    tallies[ground] += run;
}

} // namespace biotope
