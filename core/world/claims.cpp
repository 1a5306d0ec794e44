#include "core/world/claims.h"

namespace biotope {

std::vector<Claim> claimNearest(const SenseContext& context,
                                const std::function<bool(size_t row)>& hungry)
{
    if (context.eats.empty()) {
        return {};
    }
    constexpr size_t agentsPerStrip = 256;
    const AgentStore& agents = context.agents;
    const Quantity radius = agents.bodies().radius;
    return context.pool.collect<Claim>(
        agents.size(), agentsPerStrip, [&](Strip strip, std::vector<Claim>& claims) {
            Nearby& near = context.nearby(strip);
            for (size_t row = strip.begin; row < strip.end; ++row) {
                if (hungry && !hungry(row)) {
                    continue;
                }
                for (const Relation& prey : context.eats) {
                    context.see(near, prey.bodies,
                                {agents.place(row), radius[row], Reaching::Discs});
                    if (const auto found = near.nearest()) {
                        claims.push_back({prey.population, near.row(*found), context.population,
                                          Row(row), agents.idAt(row), radius[row],
                                          prey.bodies.grazed});
                        break;
                    }
                }
            }
        });
}

std::vector<Claim> winnersOf(std::vector<Claim> claims)
{
    const auto preyOf = [](const Claim& c) { return std::pair(c.preyPopulation, c.prey); };
    const auto rankOf = [](const Claim& c) {
        return std::tuple(c.preyPopulation, c.prey, -c.strength, c.eaterId, c.eaterPopulation);
    };
    // Rivals are near each other in the list, so this leaves few of a crowd for the sort.
    std::array<size_t, 256> latest{};
    size_t kept = 0;
    for (const Claim& claim : claims) {
        size_t& rival = latest[claim.prey % latest.size()];
        if (rival >= kept || preyOf(claims[rival]) != preyOf(claim)) {
            rival = kept++;
            claims[rival] = claim;
        } else if (rankOf(claim) < rankOf(claims[rival])) {
            claims[rival] = claim;
        }
    }
    claims.resize(kept);
    std::ranges::sort(claims, {}, rankOf);
    claims.erase(std::ranges::unique(claims, {}, preyOf).begin(), claims.end());
    return claims;
}

} // namespace biotope
