#include "core/picture/arrangement.h"
#include "core/world/world.h"

#include <cmath>

namespace biotope {

namespace {

/// Lays a graph out by stochastic descent on its stress, after Zheng, Pawar and Goodman (2019): two
/// nodes should be as far apart as there are links between them.
class StressLayout {
public:
    std::vector<std::vector<Row>> neighbours;
    std::vector<Vec2> places;

    /// The larger `boldness` is, the farther apart those may be that are moved at full strength.
    void relax(float boldness, size_t work, Random& random)
    {
        size_t size = places.size();
        for (const auto& list : neighbours) {
            size += list.size();
        }
        const size_t rounds = std::clamp<size_t>(work / size, 1, 40 * places.size());
        for (size_t round = 0; round < rounds; ++round) {
            const float left = 1 - float(round) / float(rounds);
            pullFrom(Row(random.below(places.size())), 0.1F * std::pow(10 * boldness, left));
        }
    }

private:
    void pull(Row anchor, Row node, float wanted, float strength)
    {
        const Vec2 way = places[node] - places[anchor];
        const float share = std::min(strength / square(wanted), 0.5F);
        places[node] += unit(way, {1, 0}) * (share * (wanted - length(way)));
    }

    void pullFrom(Row source, float strength)
    {
        m_hops.assign(places.size(), 0);
        m_queue = {source};
        m_hops[source] = 1;
        for (size_t next = 0; next < m_queue.size(); ++next) {
            const Row node = m_queue[next];
            for (const Row other : neighbours[node]) {
                if (m_hops[other] == 0) {
                    m_hops[other] = m_hops[node] + 1;
                    m_queue.push_back(other);
                    pull(source, other, float(m_hops[node]), strength);
                    pull(node, other, 1, std::min(strength, 0.02F));
                }
            }
        }
        // Other components keep just beyond the end of this one.
        m_span = std::max(m_span, float(m_hops[m_queue.back()]));
        for (Row node = 0; node < places.size(); ++node) {
            if (m_hops[node] == 0) {
                pull(source, node, 0.75F * m_span + 1, strength);
            }
        }
    }

    std::vector<Row>
        m_hops; ///< One more than the links from the source, or 0 if it has no way there.
    std::vector<Row> m_queue;
    float m_span = 1;
};

/// Returns the agent of each node.
std::vector<AgentKey> readGraph(const World& world, StressLayout& layout)
{
    std::vector<AgentKey> agents;
    std::map<const AgentStore*, Row> firsts;
    const auto firstOf = [&](const AgentStore& store) {
        const auto [first, isNew] = firsts.try_emplace(&store, Row(agents.size()));
        for (size_t row = 0; isNew && row < store.size() && agents.size() <= Arrangement::maxAgents;
             ++row) {
            agents.push_back({store.serial(), store.idAt(row)});
        }
        layout.neighbours.resize(agents.size());
        return first->second;
    };
    for (size_t index = 0; index < world.populationCount(); ++index) {
        for (const Lines& lines : world.population(index).kind().appearance.lines) {
            const Row holders = firstOf(world.population(index));
            lines.list(world.contextOf(index), [&](const Lines::Line& line) {
                const Row to = firstOf(line.others) + line.to;
                if (agents.size() > Arrangement::maxAgents) {
                    return false;
                }
                layout.neighbours[holders + line.from].push_back(to);
                layout.neighbours[to].push_back(holders + line.from);
                return true;
            });
        }
    }
    return agents;
}

} // namespace

Arrangement Arrangement::of(const World& world, const Arrangement* former)
{
    StressLayout layout;
    const std::vector<AgentKey> agents = readGraph(world, layout);
    if (agents.empty() || agents.size() > maxAgents) {
        return {};
    }
    Random random(1, 0, 0, "arrange");
    const auto before = [&](size_t node) {
        return former != nullptr ? former->placeOf(agents[node]) : std::nullopt;
    };
    size_t known = 0;
    for (size_t node = 0; node < agents.size(); ++node) {
        const auto own = before(node);
        const auto beside =
            own || layout.neighbours[node].empty() ? own : before(layout.neighbours[node].front());
        layout.places.push_back((beside ? *beside / former->linkLength : Vec2()) +
                                random.inDisc(own ? 0 : 1));
        known += own ? 1 : 0;
    }
    const bool isNew = 2 * known < agents.size();
    layout.relax(isNew ? float(agents.size()) : 0.2F, isNew ? 40'000'000 : 4'000'000, random);

    Vec2 low = layout.places.front();
    Vec2 high = low;
    for (const Vec2 place : layout.places) {
        low = {std::min(low.x, place.x), std::min(low.y, place.y)};
        high = {std::max(high.x, place.x), std::max(high.y, place.y)};
    }
    const Arena& arena = world.arena();
    Arrangement arrangement{.linkLength = 0.94F * std::min(arena.width / (high.x - low.x + 0.5F),
                                                           arena.height / (high.y - low.y + 0.5F))};
    for (size_t node = 0; node < agents.size(); ++node) {
        arrangement.places[agents[node].population][agents[node].id] =
            arena.centre() + (layout.places[node] - (low + high) / 2) * arrangement.linkLength;
    }
    return arrangement;
}

std::optional<Vec2> Arrangement::placeOf(const AgentKey& agent) const
{
    const auto population = places.find(agent.population);
    if (population == places.end()) {
        return std::nullopt;
    }
    const auto found = population->second.find(agent.id);
    return found != population->second.end() ? std::optional(found->second) : std::nullopt;
}

} // namespace biotope
