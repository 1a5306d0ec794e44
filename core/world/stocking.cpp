#include "core/world/stocking.h"

#include "core/world/grounds.h"
#include "core/world/rules.h"

namespace biotope {

namespace {

/// What one ground is due.
struct Stock {
    const Region* region = nullptr; ///< Null for the whole arena.
    int zone = Grounds::noZone;     ///< That of its count.
    size_t count = 0;
    double regrowth = 0;
};

/// None for a kind that has no count.
std::vector<Stock> stocksOf(const AgentStore& agents)
{
    const Founding& founding = agents.kind().founding;
    if (!founding.count) {
        return {};
    }
    const double count = agents.settings().value(*founding.count);
    const double regrowth = founding.regrowth ? agents.settings().value(*founding.regrowth) : 0;
    const Surroundings& around = agents.surroundings();
    if (!around.grounds) {
        return {{.count = size_t(count), .regrowth = regrowth}};
    }
    std::vector<Stock> stocks;
    for (const Grounds::Ground& ground : around.grounds->all()) {
        const auto dueOf = [&](const auto& values, int zone, double usual) {
            return ground.share *
                   (zone == Grounds::noZone ? usual : values[size_t(zone)].value_or(usual));
        };
        stocks.push_back({&ground.region, ground.sources.count,
                          size_t(std::round(dueOf(around.counts, ground.sources.count, count))),
                          dueOf(around.regrowths, ground.sources.regrowth, regrowth)});
    }
    return stocks;
}

/// The living in each ground, and last those in none.
std::vector<size_t> censusOf(const Context& context)
{
    const AgentStore& agents = context.agents;
    const Grounds* grounds = agents.surroundings().grounds.get();
    if (grounds == nullptr) {
        return {agents.staying(), 0};
    }
    std::vector shares(context.pool.threads(), std::vector<size_t>(grounds->all().size() + 1));
    context.pool.forStrips(agents.size(), 4096, [&](Strip strip) {
        grounds->count(agents, strip, shares[strip.worker]);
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

void populate(const ActContext& context, Rules& rules)
{
    const Surroundings& around = context.agents.surroundings();
    const auto count = context.agents.kind().founding.count;
    if (!around.grounds || !count) {
        rules.start(within(context, around.home.get()));
        return;
    }
    for (const Stock& stock : stocksOf(context.agents)) {
        Settings settings = context.settings;
        settings.set(*count, double(stock.count));
        rules.start({{context.pool, context.simd, context.arena, context.obstacles, context.agents,
                      settings, context.dt, context.step, context.seed,
                      around.home ? around.home.get() : stock.region},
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
    if (!agents.surroundings().grounds) {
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
    for (size_t index = 0; index < stocks.size(); ++index) {
        const Stock& stock = stocks[index];
        const auto due = size_t(stock.regrowth * context.dt +
                                double((context.step + index) * golden >> 11) * 0x1p-53);
        if (due > 0 && census[index] < stock.count) {
            agents.countBirths(
                spawn(within(context, stock.region), std::min(due, stock.count - census[index])));
        }
    }
}

void trimToCount(const ActContext& context, const GroundFilter& chosen)
{
    const std::vector<Stock> stocks = stocksOf(context.agents);
    const std::vector<size_t> census = censusOf(context);
    for (size_t index = 0; index < stocks.size(); ++index) {
        if (const Stock& stock = stocks[index]; census[index] > stock.count && chosen(stock.zone)) {
            // The newest are anywhere; the last rows would be one edge of the world.
            removeFirst(context.agents, stock.region, std::bit_not(),
                        [&](size_t) { return census[index] - stock.count; });
        }
    }
}

void fillToCount(const ActContext& context, const GroundFilter& chosen)
{
    const std::vector<Stock> stocks = stocksOf(context.agents);
    const std::vector<size_t> census = censusOf(context);
    for (size_t index = 0; index < stocks.size(); ++index) {
        if (const Stock& stock = stocks[index]; census[index] < stock.count && chosen(stock.zone)) {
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
