#include "core/life/hunters/hunters.h"

namespace biotope::hunters {
namespace {

/// Rays `spacing` apart, for a heading of 0.
RayFan spokesOf(float spacing)
{
    RayFan spokes;
    for (size_t ray = 0; ray < rayCount; ++ray) {
        const Vec2 spoke = direction(float(Sight::offsetOf(ray)) * spacing);
        spokes.headingX[ray] = spoke.x;
        spokes.headingY[ray] = spoke.y;
    }
    return spokes;
}

void aim(Sight& seen, float heading)
{
    static const RayFan allRound = spokesOf(fullTurn / rayCount);
    const RayFan spokes = seen.spacing == fullTurn / rayCount ? allRound : spokesOf(seen.spacing);
    const Vec2 facing = direction(heading);
    for (size_t ray = 0; ray < rayCount; ++ray) {
        const Vec2 turned = rotated(spokes.heading(ray), facing);
        seen.fan.headingX[ray] = turned.x;
        seen.fan.headingY[ray] = turned.y;
    }
    seen.fan.length.fill(seen.reach);
    for (size_t ray = 0; seen.rays < rayCount && ray < rayCount; ++ray) {
        seen.fan.length[ray] = seen.has(ray) ? seen.reach : 0;
    }
}

void meetWalls(const Context& context, Vec2 eye, Sight& seen)
{
    if (context.arena.edgeDistance(eye) >= seen.reach &&
        !context.obstacles.mayLieWithin(eye, seen.reach)) {
        return;
    }
    for (size_t ray = 0; ray < rayCount; ++ray) {
        const Vec2 heading = seen.fan.heading(ray);
        float& length = seen.fan.length[ray];
        const float free = context.obstacles.freeAlong(
            eye, heading, std::min(length, context.arena.edgeAlong(eye, heading)));
        if (free < length) {
            length = free;
            seen.sighting[ray] = Sighting::Wall;
        }
    }
}

/// From -1 to 1, and 0 where the two are equal.
float relative(float other, float own)
{
    return (other - own) / (other + own + 1e-20F);
}

} // namespace

Sight look(const ViewContext& context, const Tuning& tuning, const Bodies& own, size_t row,
           Nearby& near)
{
    const auto& sizeGene = context[column.size];
    Sight seen{.reach = context[column.sight][row] * context.at(parameter.sight, row),
               .rays = tuning.eyeGenes ? raysOf(context[column.rays][row]) : rayCount};
    seen.spacing =
        fullTurn * (tuning.eyeGenes ? context[column.spread][row] : 1) / float(seen.rays);
    aim(seen, context[column.heading][row]);
    meetWalls(context, context.agents.place(row), seen);

    const auto meet = [&](const Bodies& others, Row except, const auto& classOf) {
        context.find(near, others,
                     {context.agents.place(row), seen.reach, Reaching::Discs, except});
        const auto hits = seen.fan.cast(context.simd, near, others.radius);
        for (std::uint32_t left = hits.rays; left != 0; left &= left - 1) {
            const auto ray = size_t(std::countr_zero(left));
            const Row other = hits.rows[ray];
            seen.sighting[ray] = classOf(other);
            seen.radius[ray] = others.radius[other];
            seen.topSpeed[ray] = others.topSpeed[other];
        }
    };
    meet(own, Row(row), [&](Row other) {
        const int prey = int(tuning.canEat(sizeGene[row], sizeGene[other]));
        return Sighting(int(Sighting::Other) - 2 * prey -
                        int(tuning.canEat(sizeGene[other], sizeGene[row])));
    });
    for (const Relation& prey : context.eats) {
        meet(prey.bodies, noRow,
             [&](Row) { return prey.bodies.grazed ? Sighting::Food : Sighting::Prey; });
    }
    for (const auto* threats : {&context.eatenBy, &context.flees}) {
        for (const Relation& threat : *threats) {
            meet(threat.bodies, noRow, [](Row) { return Sighting::Threat; });
        }
    }
    return seen;
}

void encode(const AgentStore& agents, const Tuning& tuning, const Sight& seen, size_t row,
            std::span<float> inputs)
{
    // What a ray meets is a coin toss to the processor, so tables stand in for branches.
    constexpr std::array<float, 6> kindOf{0, -1, 1, 1, 1, 1};
    constexpr std::array<float, 6> isCreature{0, 0, 0, 1, 1, 1};
    constexpr std::array<size_t, 6> channelOf{0, 0, 1, 2, 3, 4};
    const float ownRadius = tuning.size / 2 * agents[column.size][row];
    const float ownSpeed = tuning.speed * agents[column.agility][row];
    std::array<float, rayCount> nearness{};
    std::array<float, rayCount> size{};
    std::array<float, rayCount> speed{};
#pragma GCC unroll 1
    for (size_t ray = 0; ray < rayCount; ++ray) {
        nearness[ray] = 1 - seen.fan.length[ray] / (seen.reach + 1e-20F);
        size[ray] = relative(seen.radius[ray], ownRadius);
        speed[ray] = relative(seen.topSpeed[ray], ownSpeed);
    }
    for (size_t ray = 0; ray < rayCount; ++ray) {
        const auto sighting = size_t(seen.sighting[ray]);
        const float felt = nearness[ray] * std::abs(kindOf[sighting]);
        if (tuning.senseGenes) {
            float* channels = &inputs[7 * ray];
            std::fill_n(channels, 5, 0.F);
            channels[channelOf[sighting]] = felt;
            channels[5] = size[ray] * isCreature[sighting];
            channels[6] = speed[ray] * isCreature[sighting];
        } else {
            inputs[2 * ray] = kindOf[sighting];
            inputs[2 * ray + 1] = felt;
        }
    }
}

void Hunters::see(const SenseContext& context)
{
    const AgentStore& agents = context.agents;
    auto& brain = context.edit(column.brain);
    const Tuning tuning{context.settings};
    const Bodies own = agents.bodies();
    m_decisions.resize(agents.size());
    m_nodes.fit(context.pool);
    context.pool.forStrips(agents.size(), hunterStrip, [&](Strip strip) {
        std::vector<float>& nodes = m_nodes[strip];
        nodes.resize(Genome::maxNodes);
        for (size_t row = strip.begin; row < strip.end; ++row) {
            // Spread out, these fetches overlap with the work in between instead of stalling it.
            if (row + 2 < strip.end) {
                brain[row + 2].prefetchStart();
            }
            if (agents.alive(row)) {
                const Sight seen = look(context, tuning, own, row, context.nearby(strip));
                if (row + 1 < strip.end) {
                    brain[row + 1].prefetch();
                }
                encode(agents, tuning, seen, row, nodes);
                brain[row].think(nodes, m_decisions[row]);
            }
        }
    });
}

} // namespace biotope::hunters
