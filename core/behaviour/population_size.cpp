#include "core/behaviour/population_size.h"
#include "core/agents/spawn_regions.h"
#include "core/behaviour/behaviour.h"

#include <map>
#include <numeric>

namespace biotope {

namespace {

/// What one ground is due.
struct Stock {
    const Region* region = nullptr; ///< Null for the whole arena.
    double density = 0;             ///< What the count would be if all open ground were like it.
    size_t count = 0;
    double regrowth = 0;
};

double valueIn(const std::vector<std::optional<double>>& values, int zone, double usual)
{
    return zone == SpawnRegions::noZone ? usual : values[size_t(zone)].value_or(usual);
}

/// None for a kind that has no count.
std::vector<Stock> stocksOf(const AgentStore& agents)
{
    const Founding& founding = agents.kind().founding;
    if (!founding.count) {
        return {};
    }
    const double count = agents.settings().value(*founding.count);
    const double regrowth = founding.regrowth ? agents.settings().value(*founding.regrowth) : 0;
    const ZoneValues& around = agents.zoneValues();
    if (!around.spawnRegions) {
        return {{nullptr, count, size_t(count), regrowth}};
    }
    std::vector<Stock> stocks;
    // Rounding the running sum lets the grounds of one count add up to their share of it.
    std::map<int, double> dealt;
    for (const SpawnRegions::SpawnRegion& ground : around.spawnRegions->all()) {
        const double density = valueIn(around.counts, ground.sources.count, count);
        double& sum = dealt[ground.sources.count];
        const double before = std::round(std::exchange(sum, sum + ground.share * density));
        stocks.push_back(
            {&ground.region, density, size_t(std::round(sum) - before),
             ground.share * valueIn(around.regrowths, ground.sources.regrowth, regrowth)});
    }
    return stocks;
}

/// The living in each ground, and last those in none.
std::vector<size_t> censusOf(const Context& context)
{
    const AgentStore& agents = context.agents;
    const SpawnRegions* spawnRegions = agents.zoneValues().spawnRegions.get();
    if (spawnRegions == nullptr) {
        return {agents.staying(), 0};
    }
    std::vector shares(context.pool.threads(), std::vector<size_t>(spawnRegions->all().size() + 1));
    context.pool.forStrips(agents.size(), 4096, [&](Strip strip) {
        spawnRegions->count(agents, strip, shares[strip.worker]);
    });
    for (const auto& share : std::span(shares).subspan(1)) {
        std::ranges::transform(shares[0], share, shares[0].begin(), std::plus());
    }
    return shares[0];
}

ActContext within(ActContext context, const Region* region)
{
    context.region = region;
    return context;
}

/// Removes the members of a region that come first by `rank(id)`.
template <typename Rank>
void removeFirst(AgentStore& agents, const Region* region, const Rank& rank,
                 const std::function<size_t(size_t)>& amount)
{
    std::vector<std::tuple<Id, Id, size_t>> ranked;
    agents.forMembers([&](size_t row) {
        if (agents.alive(row) && (region == nullptr || region->holds(agents.place(row)))) {
            ranked.emplace_back(rank(agents.idAt(row)), agents.idAt(row), row);
        }
    });
    const size_t going = std::min(amount(ranked.size()), ranked.size());
    std::ranges::nth_element(ranked, ranked.begin() + std::ptrdiff_t(going));
    for (const auto& entry : std::span(ranked).first(going)) {
        agents.kill(std::get<2>(entry), Fate::Removed);
    }
}

} // namespace

void populate(const ActContext& context, Behaviour& behaviour)
{
    const ZoneValues& around = context.agents.zoneValues();
    const auto count = context.agents.kind().founding.count;
    if (!around.spawnRegions || !count) {
        behaviour.start(within(context, around.home.get()));
        return;
    }
    for (const Stock& stock : stocksOf(context.agents)) {
        Settings settings = context.settings;
        settings.set(*count, double(stock.count));
        behaviour.start({{context.pool, context.simd, context.arena, context.obstacles,
                          context.agents, settings, context.dt, context.step, context.seed,
                          around.home ? around.home.get() : stock.region, context.exactDt,
                          context.tracer, context.society},
                         context.agents});
    }
}

void regrow(const ActContext& context)
{
    AgentStore& agents = context.agents;
    const Founding& founding = agents.kind().founding;
    if (!founding.regrowth || !founding.count) {
        return;
    }
    if (!agents.zoneValues().spawnRegions) {
        if (const size_t due =
                agents.takeRegrowth(context.settings.value(*founding.regrowth) * context.dt);
            due > 0) {
            agents.countBirths(
                spawn(context, roomFor(agents, due, context.settings.whole(*founding.count))));
        }
        return;
    }
    // Grounds come and go, so they keep no remainders. Multiples of the golden ratio round as
    // evenly.
    constexpr std::uint64_t golden = 0x9e3779b97f4a7c15;
    const std::vector<Stock> stocks = stocksOf(agents);
    const std::vector<size_t> census = censusOf(context);
    // Those that have only wandered to another ground are not lost.
    size_t room = SIZE_MAX;
    if (!agents.kind().anatomy.rooted) {
        const auto add = [](size_t sum, const Stock& stock) { return sum + stock.count; };
        room = std::accumulate(stocks.begin(), stocks.end(), size_t(0), add);
        room -= std::min(room, std::accumulate(census.begin(), census.end(), size_t(0)));
    }
    for (size_t index = 0; index < stocks.size(); ++index) {
        const Stock& stock = stocks[index];
        const auto due = size_t(stock.regrowth * context.dt +
                                double((context.step + index) * golden >> 11) * 0x1p-53);
        if (due > 0 && census[index] < stock.count) {
            const Rows grown = spawn(within(context, stock.region),
                                     std::min({due, stock.count - census[index], room}));
            agents.countBirths(grown);
            room -= grown.size();
        }
    }
}

Quota::Quota(const AgentStore& agents)
    : m_ofZones(agents.zoneValues().counts), m_spawnRegions(agents.zoneValues().spawnRegions)
{
    if (const auto count = agents.kind().founding.count) {
        m_usual = agents.settings().value(*count);
    }
}

bool Quota::differsIn(const Region* region, double count) const
{
    if (!m_spawnRegions) {
        return count != m_usual;
    }
    const auto& spawnRegions = m_spawnRegions->all();
    const auto differs = [&](const SpawnRegions::SpawnRegion& ground) {
        return valueIn(m_ofZones, ground.sources.count, m_usual) != count;
    };
    return region == nullptr
               ? std::ranges::any_of(spawnRegions, differs)
               : std::ranges::any_of(region->spots, [&](Vec2 spot) {
                     const size_t index = m_spawnRegions->indexAt(spot);
                     return index < spawnRegions.size() && differs(spawnRegions[index]);
                 });
}

void Quota::restock(const ActContext& context, bool fills) const
{
    const auto count = context.agents.kind().founding.count;
    if (!count || context.settings.parameters()[count->index].effect != Effect::Live ||
        (context.settings.value(*count) == m_usual &&
         context.agents.zoneValues().counts == m_ofZones)) {
        return;
    }
    const std::vector<Stock> stocks = stocksOf(context.agents);
    const std::vector<size_t> census = censusOf(context);
    for (size_t index = 0; index < stocks.size(); ++index) {
        const Stock& stock = stocks[index];
        if (census[index] > stock.count && differsIn(stock.region, stock.density)) {
            // The newest are anywhere; the last rows would be one edge of the world.
            removeFirst(context.agents, stock.region, std::bit_not(),
                        [&](size_t) { return census[index] - stock.count; });
        } else if (fills && census[index] < stock.count && differsIn(stock.region, stock.density)) {
            introduce(context, stock.region, stock.count - census[index]);
        }
    }
}

void introduce(const ActContext& context, const Region* region, size_t count)
{
    spawn(within(context, region), count);
}

void removeByLot(const ActContext& context, const Region* region,
                 const std::function<size_t(size_t)>& amount)
{
    removeFirst(
        context.agents, region, [&](Id agent) { return context.random(agent, "cull").bits(); },
        amount);
}

} // namespace biotope
