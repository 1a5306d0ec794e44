#include "core/behaviour/predation.h"
#include "core/behaviour/food_chains.h"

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
            Surveyed<float> reaches{};
            for (size_t row = strip.begin; row < strip.end; ++row) {
                reaches[row - strip.begin] = !hungry || hungry(row) ? radius[row] : -1;
            }
            Findings found;
            for (const Relation& prey : context.eats) {
                found.clear(strip.size());
                context.survey(strip, prey.bodies, {0, reaches.data(), Reaching::Discs})
                    .find(context.simd, found);
                for (size_t index = 0; index < strip.size(); ++index) {
                    if (const size_t row = strip.begin + index; found.count[index] > 0) {
                        claims.push_back({prey.population, Row(found.row[index]),
                                          context.population, Row(row), agents.idAt(row),
                                          radius[row], prey.bodies.grazed});
                        reaches[index] = -1;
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
    dropClaimsOfTheEaten(claims);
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
