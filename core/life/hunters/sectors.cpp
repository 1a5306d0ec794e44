#include "core/life/hunters/hunters.h"

namespace biotope::hunters {

Sectors::Sectors(const Sight& rays)
    : m_perReach(1 / (rays.reach + 1e-20F)), m_perSpacing(1 / rays.spacing),
      m_allRound(rays.spacing == fullTurn / float(rays.rays))
{
    for (size_t ray = 0; ray < rayCount; ++ray) {
        if (rays.sighting[ray] == Sighting::Wall) {
            m_felt[0][size_t(side + Sight::offsetOf(ray))] =
                2 * square(1 - rays.fan.length[ray] * m_perReach);
        }
    }
}

float Sectors::strongest(size_t sighting, size_t ray, const Sight& rays) const
{
    const int offset = Sight::offsetOf(ray);
    float felt = rays.has(ray) ? m_felt[sighting][size_t(side + offset)] : 0;
    // Eyes that go all round meet behind.
    for (const int again : {offset - int(rays.rays), offset + int(rays.rays)}) {
        if (m_allRound && rays.has(ray) && std::abs(again) < side) {
            felt = std::max(felt, m_felt[sighting][size_t(side + again)]);
        }
    }
    return felt;
}

void Sectors::encode(const Tuning& tuning, BlindSpots spots, const Sight& rays,
                     std::span<float> inputs) const
{
    std::array<std::array<float, rayCount>, classCount> seen{};
    for (size_t sighting = 0; sighting < classCount; ++sighting) {
        const float* felt = &m_felt[sighting][side];
        if (spots.hide(Sighting(sighting + 1))) {
            continue;
        }
        if (m_allRound && rays.rays == rayCount) {
            seen[sighting] = {felt[0],
                              felt[1],
                              felt[2],
                              std::max(felt[3], felt[-5]),
                              std::max(felt[4], felt[-4]),
                              std::max(felt[-3], felt[5]),
                              felt[-2],
                              felt[-1]};
            continue;
        }
        for (size_t ray = 0; ray < rayCount; ++ray) {
            seen[sighting][ray] = strongest(sighting, ray, rays);
        }
    }
    for (size_t ray = 0; ray < rayCount; ++ray) {
        const std::array channels{seen[0][ray], seen[1][ray], seen[2][ray], seen[3][ray],
                                  seen[4][ray], 0.F,          0.F};
        if (tuning.senseGenes) {
            std::ranges::copy(channels, &inputs[channels.size() * ray]);
        } else {
            const float felt = inputs[2 * ray + 1] = std::ranges::max(channels);
            inputs[2 * ray] = felt == 0 ? 0.F : (felt == channels[0] ? -1.F : 1.F);
        }
    }
}

void Sectors::summarise(BlindSpots spots, Sight& rays) const
{
    for (size_t ray = 0; ray < rayCount; ++ray) {
        float most = 0;
        for (size_t sighting = 0; sighting < classCount; ++sighting) {
            if (const float felt = strongest(sighting, ray, rays);
                felt > most && !spots.hide(Sighting(sighting + 1))) {
                most = felt;
                rays.sighting[ray] = Sighting(sighting + 1);
                rays.fan.length[ray] = rays.reach * (1 - std::sqrt(felt / 2));
            }
        }
    }
}

} // namespace biotope::hunters
