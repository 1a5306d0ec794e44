#include "core/world/terrain.h"
#include "core/agents/spawn_regions.h"

namespace biotope {

namespace {

std::vector<std::optional<double>> valuesOf(const std::vector<Zone>& zones, const std::string& key)
{
    std::vector<std::optional<double>> values;
    values.reserve(zones.size());
    for (const Zone& zone : zones) {
        values.push_back(zone.valueOf(key));
    }
    return values;
}

bool changesAnything(const std::vector<std::optional<double>>& values, double usual)
{
    return std::ranges::any_of(values, [&](auto value) { return value && *value != usual; });
}

SpawnRegions::Origins originsOf(const std::vector<std::optional<double>>& values,
                                const Settings& settings, std::optional<ParameterHandle> parameter)
{
    if (!parameter || !changesAnything(values, settings.value(*parameter))) {
        return {};
    }
    SpawnRegions::Origins origins(values.size());
    for (size_t zone = 0; zone < values.size(); ++zone) {
        if (values[zone]) {
            origins[zone] = values[zone] == settings.value(*parameter)
                                ? SpawnRegions::noZone
                                : int(std::ranges::find(values, values[zone]) - values.begin());
        }
    }
    return origins;
}

} // namespace

bool Terrain::updateMap(const Scenario& now)
{
    const std::vector<Zone>& zones = now.habitat.zones;
    const bool sameAreas =
        std::ranges::equal(zones, m_drawn, [](const Zone& zone, const auto& drawn) {
            return zone.area == drawn.first && zone.placement() == drawn.second;
        });
    if (std::exchange(m_arena, now.arena()) == now.arena() && sameAreas) {
        return false;
    }
    std::vector<Area> areas;
    m_drawn.clear();
    for (const Zone& zone : zones) {
        areas.push_back(zone.placed(m_arena));
        m_drawn.emplace_back(zone.area, zone.placement());
    }
    m_map = zones.empty() ? nullptr : std::make_shared<const ZoneMap>(m_arena, areas);
    return true;
}

bool Terrain::update(const Scenario& now)
{
    const bool newMap = updateMap(now);
    for (size_t axis = 0; axis < m_currents.size(); ++axis) {
        renew(m_currents[axis], 0, valuesOf(now.habitat.zones, currentKeys[axis]));
    }
    Solids::Verdicts verdicts;
    for (const std::optional<double> solid : valuesOf(now.habitat.zones, solidKey)) {
        verdicts.push_back(solid ? std::optional(*solid != 0) : std::nullopt);
    }
    const bool newShores = std::exchange(m_verdicts, verdicts) != verdicts || newMap;
    if (!newShores && m_walls == now.obstacles) {
        return false;
    }
    const Solids solids(m_map, verdicts);
    if (newShores) {
        m_shores = solids.shores();
    }
    m_walls = now.obstacles;
    std::vector<Obstacle> all = m_walls;
    all.insert(all.end(), m_shores.begin(), m_shores.end());
    m_obstacles =
        m_shores.empty()
            ? Obstacles(m_arena, all)
            : Obstacles(m_arena, all, [solids](Vec2 place) { return solids.covers(place); });
    m_enclosures.reset();
    if (!m_shores.empty()) {
        auto parts = std::make_shared<const Enclosures>(m_arena, m_map->cells(), m_obstacles);
        m_enclosures = parts->count() > 1 ? std::move(parts) : nullptr;
    }
    ++m_revision;
    return true;
}

void Terrain::renew(std::shared_ptr<const ZonedValue>& zoned, float usual,
                    const Values& values) const
{
    const ZonedValue::Values narrow(values.begin(), values.end());
    if (std::ranges::all_of(narrow, [&](auto value) { return value.value_or(usual) == usual; })) {
        zoned.reset();
    } else if (!zoned || !zoned->isMadeOf(*m_map, usual, narrow)) {
        zoned = std::make_shared<const ZonedValue>(m_map, usual, narrow);
    }
}

void Terrain::applyZones(AgentStore& agents, const Scenario& now) const
{
    const PopulationPlan& plan = now.plan(agents.serial());
    const Founding& founding = plan.kind->founding;
    ZoneValues& around = agents.zoneValues();
    if (!m_map || around.revision != m_revision) {
        around = {.revision = m_revision};
    }
    around.values.resize(m_map ? plan.settings.parameters().size() : 0);
    around.exactValues.resize(around.values.size());
    for (const Parameter& parameter : plan.settings.parameters()) {
        const ParameterHandle handle = plan.settings.handleOf(parameter);
        agents.set(handle, plan.settings.value(handle));
        if (!m_map || !parameter.byPlace) {
            continue;
        }
        // A zone over the whole arena is no different from a setting, and hides those beneath it.
        Values values = valuesOf(now.habitat.zones, plan.name + '.' + parameter.key);
        for (size_t zone = 0; zone < values.size(); ++zone) {
            if (const auto value = values[zone]; value && m_map->isFilledBy(zone)) {
                agents.set(handle, *value);
                std::fill_n(values.begin(), zone + 1, std::nullopt);
            }
        }
        if (founding.count && founding.count->index == handle.index) {
            around.counts = std::move(values);
        } else if (founding.regrowth && founding.regrowth->index == handle.index) {
            around.regrowths = std::move(values);
        } else {
            renew(around.values[handle.index], agents[handle], values);
            around.exactValues[handle.index] = std::move(values);
        }
    }
    furnishGrounds(agents);

    const auto start = now.habitat.starts.find(plan.name);
    const auto home =
        start != now.habitat.starts.end() ? now.habitat.findZone(start->second) : std::nullopt;
    if (std::exchange(around.homeZone, home) != home) {
        around.home = home ? regionOf(*home) : nullptr;
    }
}

void Terrain::furnishGrounds(AgentStore& agents) const
{
    const Founding& founding = agents.kind().founding;
    ZoneValues& around = agents.zoneValues();
    // What is eaten on one island must not grow again on another.
    SpawnRegions::Division division{
        originsOf(around.counts, agents.settings(), founding.count),
        originsOf(around.regrowths, agents.settings(), founding.regrowth),
        founding.regrowth ? m_enclosures : nullptr};
    if (division == around.division) {
        return;
    }
    around.division = division;
    around.spawnRegions.reset();
    if (division != SpawnRegions::Division()) {
        auto spawnRegions =
            std::make_shared<const SpawnRegions>(m_map, m_obstacles, std::move(division));
        around.spawnRegions = spawnRegions->isUniform() ? nullptr : std::move(spawnRegions);
    }
}

std::uint64_t Terrain::solidZones() const
{
    std::uint64_t zones = 0;
    for (size_t zone = 0; zone < m_verdicts.size(); ++zone) {
        zones |= std::uint64_t(m_verdicts[zone].value_or(false)) << zone;
    }
    return zones;
}

std::shared_ptr<const Region> Terrain::regionOf(size_t zone) const
{
    auto [spots, spacing] = m_map->areas()[zone].spots();
    if (spots.empty()) {
        return nullptr;
    }
    return std::make_shared<const Region>(
        Region{std::move(spots), spacing,
               [map = m_map, zone](Vec2 place) { return map->areas()[zone].holds(place); }});
}

void Terrain::carry(const ActContext& context) const
{
    AgentStore& agents = context.agents;
    if (!hasCurrents() || agents.kind().anatomy.rooted) {
        return;
    }
    context.pool.forStrips(agents.size(), 4096, [&](Strip strip) {
        for (size_t row = strip.begin; row < strip.end; ++row) {
            if (const Vec2 current = currentAt(agents.place(row)); current != Vec2{}) {
                agents.setPlace(row, context.moved(agents.place(row), current * context.dt));
            }
        }
    });
}

} // namespace biotope
