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

void aim(Sight& seen)
{
    static const RayFan allRound = spokesOf(fullTurn / rayCount);
    const RayFan spokes = seen.spacing == fullTurn / rayCount ? allRound : spokesOf(seen.spacing);
    const Vec2 facing = seen.facing;
    // Left as a loop, it becomes vector code.
#pragma GCC unroll 1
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

/// Calls `meet(bodies, row to leave out, classOf)` for its own population and each that is linked.
template <typename Meet>
void forOthers(const ViewContext& context, const Tuning& tuning, const Bodies& own, size_t row,
               const Meet& meet)
{
    const auto& sizeGene = context[column.size];
    meet(own, Row(row), [&](Row other) {
        const int prey = int(tuning.canEat(sizeGene[row], sizeGene[other]));
        return Sighting(int(Sighting::Other) - 2 * prey -
                        int(tuning.canEat(sizeGene[other], sizeGene[row])));
    });
    for (const Relation& prey : context.eats) {
        meet(prey.bodies, noRow,
             [&](Row) { return prey.bodies.grazed ? Sighting::Food : Sighting::Prey; });
    }
    for (const Relation& threat : context.eatenBy) {
        meet(threat.bodies, noRow, [](Row) { return Sighting::Threat; });
    }
    for (const Relation& threat : context.flees) {
        // One that it flees has mostly been met already, as one that eats it.
        if (std::ranges::count(context.eatenBy, threat.population, &Relation::population) == 0) {
            meet(threat.bodies, noRow, [](Row) { return Sighting::Threat; });
        }
    }
}

/// From -1 to 1, and 0 where the two are equal.
float relative(float other, float own)
{
    return (other - own) / (other + own + 1e-20F);
}

Sight lookAlong(Vec2 facing, const ViewContext& context, const Tuning& tuning, const Bodies& own,
                size_t row, Nearby& near, std::span<float> inputs, bool shown)
{
    const Vec2 eye = context.agents.place(row);
    const BlindSpots spots{tuning.blind, Blindness(context[column.blind][row])};
    Sight seen(tuning, context[column.sight][row] * context.at(parameter.sight, row),
               context[column.rays][row], context[column.spread][row], facing);
    meetWalls(context, eye, seen);
    if (tuning.sectors) {
        Sectors sectors(seen);
        forOthers(context, tuning, own, row,
                  [&](const Bodies& others, Row except, const auto& classOf) {
                      context.see(near, others, {eye, seen.reach, Reaching::Centres, except});
                      near.takeBearings(context.simd, seen.facing);
                      for (size_t index = 0; index < near.count; ++index) {
                          sectors.feel(classOf(near.row(index)), near.dx[index], near.dy[index]);
                      }
                  });
        sectors.encode(tuning, spots, seen, inputs);
        if (shown) {
            sectors.summarise(spots, seen);
        }
        return seen;
    }
    forOthers(context, tuning, own, row,
              [&](const Bodies& others, Row except, const auto& classOf) {
                  context.find(near, others, {eye, seen.reach, Reaching::Discs, except});
                  seen.meet(context.simd, near, others, classOf);
              });
    if (spots.common != Blindness::None || spots.own != Blindness::None) {
        seen.overlook(spots);
    }
    seen.encode(tuning, tuning.size / 2 * context[column.size][row],
                tuning.speed * context[column.agility][row], inputs);
    return seen;
}

void decideTogether(std::span<Brain::Thought> thoughts, const Tuning& tuning)
{
    Brain::thinkTogether(thoughts, false);
    if (!tuning.symmetric) {
        return;
    }
    const size_t each = tuning.inputsPerRay();
    std::array<float*, Brain::maxThoughts> decisions{};
    std::array<std::array<float, 2>, Brain::maxThoughts> mirrored{};
    for (size_t index = 0; index < thoughts.size(); ++index) {
        float* nodes = thoughts[index].nodes;
        for (size_t ray = 1; ray < rayCount / 2; ++ray) {
            std::swap_ranges(&nodes[ray * each], &nodes[(ray + 1) * each],
                             &nodes[(rayCount - ray) * each]);
        }
        decisions[index] = std::exchange(thoughts[index].outputs, mirrored[index].data());
    }
    Brain::thinkTogether(thoughts, true);
    for (size_t index = 0; index < thoughts.size(); ++index) {
        decisions[index][0] = (decisions[index][0] - mirrored[index][0]) / 2;
        decisions[index][1] = (decisions[index][1] + mirrored[index][1]) / 2;
    }
}

} // namespace

Sight::Sight(const Tuning& tuning, float length, float raysGene, float spreadGene, Vec2 heading)
    : reach(length), rays(tuning.eyeGenes ? raysOf(raysGene) : rayCount),
      spacing(fullTurn * (tuning.eyeGenes ? spreadGene : 1) / float(rays)), facing(heading)
{
    aim(*this);
}

void Sight::overlook(BlindSpots spots)
{
    for (size_t ray = 0; ray < rayCount; ++ray) {
        if (spots.hide(sighting[ray])) {
            sighting[ray] = Sighting::Nothing;
            fan.length[ray] = reach;
        }
    }
}

Sight look(const ViewContext& context, const Tuning& tuning, const Bodies& own, size_t row,
           Nearby& near, std::span<float> inputs, bool shown)
{
    return lookAlong(direction(context[column.heading][row]), context, tuning, own, row, near,
                     inputs, shown);
}

void Sight::encode(const Tuning& tuning, float ownRadius, float ownSpeed,
                   std::span<float> inputs) const
{
    // What a ray meets is a coin toss to the processor, so tables stand in for branches.
    constexpr std::array<float, 6> kindOf{0, -1, 1, 1, 1, 1};
    constexpr std::array<float, 6> isCreature{0, 0, 0, 1, 1, 1};
    constexpr std::array<size_t, 6> channelOf{0, 0, 1, 2, 3, 4};

    std::array<float, rayCount> nearness{};
    std::array<float, rayCount> size{};
    std::array<float, rayCount> speed{};
#pragma GCC unroll 1
    for (size_t ray = 0; ray < rayCount; ++ray) {
        nearness[ray] = 1 - fan.length[ray] / (reach + 1e-20F);
        size[ray] = relative(radius[ray], ownRadius);
        speed[ray] = relative(topSpeed[ray], ownSpeed);
    }
    for (size_t ray = 0; ray < rayCount; ++ray) {
        const auto met = size_t(sighting[ray]);
        const float felt = nearness[ray] * std::abs(kindOf[met]);
        if (tuning.senseGenes) {
            float* channels = &inputs[7 * ray];
            std::fill_n(channels, 5, 0.F);
            channels[channelOf[met]] = felt;
            channels[5] = size[ray] * isCreature[met];
            channels[6] = speed[ray] * isCreature[met];
        } else {
            inputs[2 * ray] = kindOf[met];
            inputs[2 * ray + 1] = felt;
        }
    }
}

std::array<float, 2> decide(Brain& brain, const Tuning& tuning, std::span<float> nodes)
{
    std::array<float, 2> decision{};
    std::array thought{brain.thought(nodes.data(), decision.data())};
    decideTogether(thought, tuning);
    return decision;
}

std::vector<float> senses(const ViewContext& context)
{
    const Tuning tuning{context.settings};
    const Bodies own = context.agents.bodies();
    std::vector<float> inputs(context.agents.size() * tuning.inputs());
    context.pool.forStrips(context.agents.size(), hunterStrip, [&](Strip strip) {
        Nearby near;
        for (size_t row = strip.begin; row < strip.end; ++row) {
            look(context, tuning, own, row, near,
                 std::span(inputs).subspan(row * tuning.inputs(), tuning.inputs()));
        }
    });
    return inputs;
}

void Hunters::see(const SenseContext& context)
{
    const AgentStore& agents = context.agents;
    auto& brain = context.edit(column.brain);
    const Tuning tuning{context.settings};
    const Bodies own = agents.bodies();
    m_decisions.resize(agents.size());
    m_nodes.fit(context.pool);
    const size_t inputs = tuning.inputs();
    const float* throttle = context[column.throttle].data();
    // A few look, and then they think together.
    constexpr size_t few = Brain::maxThoughts;
    context.pool.forStrips(
        agents.size(), agents.size() < 2048 ? few : hunterStrip, [&](Strip strip) {
            std::vector<float>& nodes = m_nodes[strip];
            for (size_t first = strip.begin; first < strip.end; first += few) {
                const size_t end = std::min(strip.end, first + few);
                size_t room = 0;
                for (size_t row = first; row < end; ++row) {
                    brain[row].prefetchStart();
                    room = std::max(room, inputs + brain[row].neuronCount());
                }
                nodes.resize(std::max(nodes.size(), few * room));
                const auto facings =
                    directionsOf<few>(&context[column.heading][first], end - first);
                std::array<Brain::Thought, few> thoughts;
                size_t thinkers = 0;
                for (size_t row = first; row < end; ++row) {
                    if (throttle[row] >= 0) {
                        m_decisions[row] = {context[column.turn][row], 2 * throttle[row] - 1};
                    } else if (agents.alive(row)) {
                        const auto senses = std::span(nodes).subspan(thinkers * room, room);
                        lookAlong(facings[row - first], context, tuning, own, row,
                                  context.nearby(strip), senses, false);
                        brain[row].prefetch();
                        thoughts[thinkers++] =
                            brain[row].thought(senses.data(), m_decisions[row].data());
                    }
                }
                decideTogether(std::span(thoughts).first(thinkers), tuning);
            }
        });
}

} // namespace biotope::hunters
