#include "core/life/hunters/hunters.h"

namespace biotope::hunters {
namespace {

void aim(Sight& seen, float heading)
{
    const Vec2 turn = direction(seen.spacing);
    Vec2 right = direction(heading);
    Vec2 left = right;
    for (size_t offset = 0; offset <= rayCount / 2; ++offset) {
        const size_t mirrored = (rayCount - offset) % rayCount;
        seen.fan.headingX[mirrored] = left.x;
        seen.fan.headingY[mirrored] = left.y;
        seen.fan.headingX[offset] = right.x;
        seen.fan.headingY[offset] = right.y;
        right = rotated(right, turn);
        left = rotated(left, {turn.x, -turn.y});
    }
    for (size_t ray = 0; ray < rayCount; ++ray) {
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

Sight Hunters::look(const Context& context, const Rules& rules, const Bodies& own, size_t row,
                    Nearby& near) const
{
    Sight seen{.reach = sight[row] * rules.sight,
               .rays = rules.eyeGenes ? raysOf(rays[row]) : rayCount};
    seen.spacing = fullTurn * (rules.eyeGenes ? spread[row] : 1) / float(seen.rays);
    aim(seen, heading[row]);
    meetWalls(context, place(row), seen);

    const auto meet = [&](const Bodies& others, Row except, const auto& classOf) {
        context.find(near, others, {place(row), seen.reach, Reaching::Discs, except});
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
        if (rules.canEat(sizeGene[row], sizeGene[other])) {
            return Sighting::Prey;
        }
        return rules.canEat(sizeGene[other], sizeGene[row]) ? Sighting::Threat : Sighting::Other;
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

void Hunters::encode(const Rules& rules, const Sight& seen, size_t row,
                     std::span<float> inputs) const
{
    std::fill_n(inputs.begin(), rules.inputs(), 0);
    const float ownRadius = rules.size / 2 * sizeGene[row];
    const float ownSpeed = rules.speed * agility[row];
    for (size_t ray = 0; ray < rayCount; ++ray) {
        const Sighting sighting = seen.sighting[ray];
        if (sighting == Sighting::Nothing) {
            continue;
        }
        float* channels = &inputs[ray * rules.inputsPerRay()];
        const float nearness = 1 - seen.fan.length[ray] / seen.reach;
        if (!rules.senseGenes) {
            channels[0] = sighting == Sighting::Wall ? -1 : 1;
            channels[1] = nearness;
            continue;
        }
        channels[size_t(sighting) - 1] = nearness;
        if (sighting > Sighting::Food) {
            channels[5] = relative(seen.radius[ray], ownRadius);
            channels[6] = relative(seen.topSpeed[ray], ownSpeed);
        }
    }
}

void Hunters::see(const Context& context)
{
    const Rules rules{settings()};
    const Bodies own = bodies();
    m_decisions.resize(size());
    m_nodes.fit(context.pool);
    context.pool.forStrips(size(), hunterStrip, [&](Strip strip) {
        std::vector<float>& nodes = m_nodes[strip];
        nodes.resize(Genome::mostNodes);
        for (size_t row = strip.begin; row < strip.end; ++row) {
            if (row + 1 < strip.end) {
                brain[row + 1].prefetch();
            }
            if (alive(row)) {
                encode(rules, look(context, rules, own, row, nearby(strip)), row, nodes);
                brain[row].think(nodes, m_decisions[row]);
            }
        }
    });
}

} // namespace biotope::hunters
