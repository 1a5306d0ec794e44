#include "core/life/hunters/hunters.h"

namespace biotope::hunters {

Probe probe(const Settings& settings, const Heredity& heredity)
{
    const auto gene = [&](const char* key) {
        return heredity.genes.contains(key) ? float(heredity.genes.at(key)) : 1;
    };
    const Sight blank(Tuning{settings}, gene("sight") * settings[parameter.sight], gene("rays"),
                      gene("spread"), {1, 0});
    const float radius = gene("size") * settings[parameter.size] / 2;
    const Probe::Reaction utmost{gene("agility") * settings[parameter.turn],
                                 gene("agility") * settings[parameter.speed]};

    const auto react = [=, fresh = Brain(*heredity.brain)](Sighting sighting, Vec2 offset) {
        const Tuning tuning{settings};
        const BlindSpots spots{tuning.blind};
        std::vector<float> inputs(fresh.genome().nodeCount());
        Sight seen = blank;
        if (tuning.sectors) {
            Sectors sectors(seen);
            if (sighting != Sighting::Nothing) {
                sectors.feel(sighting, angleOf(offset), length(offset));
            }
            sectors.encode(tuning, spots, seen, inputs);
        } else {
            // Threats are larger than it is, and the rest smaller, and all are as quick.
            const float other = radius * (sighting == Sighting::Threat ? 1.5F : 0.6F);
            const Nearby near{sighting != Sighting::Nothing ? 1U : 0U, {0}, {offset.x}, {offset.y}};
            seen.meet(Simd::Scalar, near, {{other}, other, {utmost.speed}},
                      [&](Row) { return sighting; });
            seen.overlook(spots);
            seen.encode(tuning, radius, utmost.speed, inputs);
        }
        // A few thoughts let a network with loops settle.
        Brain brain = fresh;
        std::array<float, 2> decision{};
        for (int thought = 0; thought < 4; ++thought) {
            std::vector<float> nodes = inputs;
            decision = decide(brain, tuning, nodes);
        }
        return Probe::Reaction{std::clamp(decision[0], -1.F, 1.F) * utmost.turn,
                               std::clamp((decision[1] + 1) / 2, 0.F, 1.F) * utmost.speed};
    };
    return Probe::of({Sighting::Food, Sighting::Prey, Sighting::Threat}, blank.reach, utmost,
                     react);
}

} // namespace biotope::hunters
