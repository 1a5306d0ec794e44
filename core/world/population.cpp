#include "core/world/population.h"

namespace biotope {
namespace {

constexpr size_t agentsPerStrip = 256;

} // namespace

Population::Population(const Kind& kind, Settings settings)
    : m_kind(kind), m_settings(std::move(settings))
{
}

Population::~Population() = default;

std::unique_ptr<Population> Kind::specimen() const
{
    return create(*this, Settings(parameters));
}

std::vector<const Table*> Population::tables() const
{
    std::vector<const Table*> all{&m_agents, &m_groups, &m_totals};
    if (m_trail) {
        all.push_back(&m_trail->table());
    }
    return all;
}

std::optional<size_t> Population::rowOf(Id agent) const
{
    const auto ids = id.values();
    const auto found = std::ranges::find(ids, agent);
    return found == ids.end() ? std::nullopt : std::optional(size_t(found - ids.begin()));
}

Bodies Population::bodies() const
{
    return {build(), size(), id.data(), x.data(), y.data(), m_fates.data(), &m_grid};
}

void Population::prepare(Serial serial, const Arena& arena, const Cells& trailCells)
{
    m_arenaArea = arena.area();
    m_serial[0] = Id(serial);
    if (const size_t channels = m_kind.trailsInUse(m_settings); channels > 0) {
        m_trail = std::make_unique<TrailField>(trailCells, channels);
    }
}

void Population::populate(const Context& context)
{
    spawn(context, m_settings.whole(countParameter()));
}

void Population::set(const Context& context, const Parameter& parameter, double value)
{
    if (value != m_settings.value(parameter)) {
        m_settings.set(parameter, value);
        if (&parameter == m_settings.find("count")) {
            resizeTo(context, size_t(value));
        }
    }
}

void Population::use(const Context& context, const UseTool& stroke)
{
    if (stroke.tool == addTool.key) {
        const float touches =
            1 + std::min(length(stroke.to - stroke.from) / (2 * stroke.radius), 100.F);
        const Rows added = spawn(
            context, size_t(touches * float(brushLoad(context, stroke.radius))), [&](Id agent) {
                Random random = context.random(agent, "brush");
                const Vec2 centre = stroke.from + (stroke.to - stroke.from) * random.uniform();
                return context.moved(context.arena.confined(centre), random.inDisc(stroke.radius));
            });
        for (size_t row = added.begin; row < added.end; ++row) {
            if (context.obstacles.covers(place(row))) {
                kill(row, Fate::Removed);
            }
        }
    } else if (stroke.tool == eraseTool.key) {
        const Obstacle path{stroke.from, stroke.to};
        context.pool.forStrips(size(), 16384, [&](Strip strip) {
            for (size_t row = strip.begin; row < strip.end; ++row) {
                if (length(path.offsetTo(place(row))) <= stroke.radius) {
                    kill(row, Fate::Removed);
                }
            }
        });
        for (size_t channel = 0; m_trail && channel < m_trail->channels(); ++channel) {
            m_trail->paint(channel, stroke.from, stroke.to, stroke.radius, 0);
        }
    } else {
        throw InputError(Text::tr("%1 have no tool \"%2\""), m_kind.name, stroke.tool);
    }
}

std::vector<Claim> Population::claim(const Context& context)
{
    if (context.eats.empty()) {
        return {};
    }
    const Quantity radius = build().radius;
    return context.pool.collect<Claim>(
        size(), agentsPerStrip, [&](Strip strip, std::vector<Claim>& claims) {
            Nearby& near = nearby(strip);
            for (size_t row = strip.begin; row < strip.end; ++row) {
                if (!hungry(row)) {
                    continue;
                }
                for (const Relation& prey : context.eats) {
                    context.find(near, prey.bodies, {place(row), radius[row], Reaching::Discs});
                    if (const auto found = near.nearest();
                        found && !context.obstacles.hides(place(row), near.offset(*found))) {
                        claims.push_back({prey.population, near.row(*found), context.population,
                                          Row(row), id[row], radius[row], prey.bodies.grazed});
                        break;
                    }
                }
            }
        });
}

void Population::settle(const Context& context, bool sought, bool afterStep)
{
    m_nearby.fit(context.pool);
    m_departures.clear();
    const size_t count = living();
    // Without a grid the order still matters for the cache, but only a crowd of newcomers upsets
    // it quickly.
    constexpr std::uint64_t stepsBetweenTidying = 32;
    const bool tidy = std::exchange(m_newcomers, 0) > size() / 8 ||
                      (afterStep && context.step % stepsBetweenTidying == 0);
    const bool searched = sought || usesGrid();
    if (searched || tidy || count < size()) {
        // Large cells then serve best: their agents read one square of a field, and not a long
        // strip.
        constexpr float coarsening = 7;
        const Cells cells =
            Cells::covering(context.arena, cellSize(context, count) * (searched ? 1 : coarsening),
                            std::max<size_t>(2 * count, 16));
        const auto sorted =
            m_grid.sort(cells, x.values(), y.values(), m_fates.data(), context.pool);
        for (const Row row : sorted.dropped) {
            const auto fate = Fate(std::exchange(m_fates[row], 0));
            m_departures.push_back({id[row], fate});
            m_deaths[0] += fate != Fate::Removed && mortal(row) ? 1 : 0;
            if (m_membership != nullptr) {
                join(row, 0);
            }
        }
        m_agents.reorder(sorted.kept, sorted.dropped, context.pool);
        m_fates.resize(count + vectorPadding);
    }
    m_groups.removeIf(context.pool, [&](Row group) { return m_groups.count[group] == 0; });
}

float Population::cellSize(const Context& context, size_t count) const
{
    constexpr float agentsPerCell = 3;
    return std::sqrt(context.arena.area() * agentsPerCell / float(count + 1));
}

Column<Id>& Population::addMembership(const char* name, const char* label)
{
    m_membership = &m_agents.add<Id>({.name = name, .label = label});
    return *m_membership;
}

Column<Id>& Population::addParents()
{
    m_parents =
        &m_agents.add<Id>({.name = "parent", .label = QT_TRANSLATE_NOOP("model", "Parent")});
    return *m_parents;
}

Column<std::int32_t>& Population::addChildren()
{
    m_children = &m_agents.add<std::int32_t>({.name = "children",
                                              .label = QT_TRANSLATE_NOOP("model", "Children"),
                                              .allowed = {0, maxTally}});
    return *m_children;
}

Column<float>& Population::addAge()
{
    return m_agents.add<float>(
        {.name = "age", .label = QT_TRANSLATE_NOOP("model", "Age"), .allowed = {0, anyValue.high}});
}

Column<std::int32_t>& Population::addGeneration()
{
    return m_agents.add<std::int32_t>({.name = "generation",
                                       .label = QT_TRANSLATE_NOOP("model", "Generation"),
                                       .allowed = {0, maxTally}});
}

} // namespace biotope
