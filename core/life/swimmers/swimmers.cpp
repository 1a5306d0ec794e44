#include "core/life/swimmers/swimmers.h"
#include "core/behaviour/population_size.h"
#include "core/behaviour/steering.h"

namespace biotope::swimmers {

namespace {

constexpr float maxEnergy = 1e20F;

/// Keeps the columns that say how well it swims.
void notePace(const ActContext& context, size_t row, Vec2 moved, float forward)
{
    constexpr float window = 5;
    context[column.headway][row] +=
        (forward / context.dt - context[column.headway][row]) * 0.5F * context.dt;
    Vec2 swum = Vec2{context[column.swumX][row], context[column.swumY][row]} + moved;
    float seconds = context[column.swumSeconds][row] + context.dt;
    const bool isWhole = seconds + context.dt / 2 >= window;
    // A part of a stroke would count as swimming, so the young are measured over a second at least.
    if (isWhole || std::min(context[column.age][row], float(context.time()) - context.dt) <
                       window - context.dt) {
        context[column.pace][row] = length(swum) / std::max(seconds, 1.F);
    }
    if (isWhole) {
        swum = {};
        seconds = 0;
    }
    context[column.swumX][row] = swum.x;
    context[column.swumY][row] = swum.y;
    context[column.swumSeconds][row] = seconds;
}

void swim(const ActContext& context, size_t row, Intent intent)
{
    AgentStore& agents = context.agents;
    const Vec2 here = agents.place(row);
    const auto at = [&](ParameterHandle handle) { return context.local(handle)(here); };
    const Body& body = context[column.body][row];
    float& heading = context[column.heading][row];

    const Gait from{context[column.clock][row], context[column.steer][row]};
    const Gait to{
        wrappedAngle(from.clock +
                     fullTurn * context[column.frequency][row] * intent.effort * context.dt),
        std::clamp(from.steer + (intent.steer - from.steer) * std::min(6 * context.dt, 1.F), -1.F,
                   1.F)};
    const Glide stroke = glide(body, Pose(context.simd, body, from), Pose(context.simd, body, to),
                               at(parameter.grip));
    context[column.clock][row] = to.clock;
    context[column.steer][row] = to.steer;
    context[column.effort][row] = std::min(intent.effort, 1.F);

    const Vec2 wanted = rotated(stroke.shift, direction(heading)) / context.dt;
    context.travel(row, wanted);
    heading = wrappedAngle(heading + stroke.turn);
    // A wall turns the head aside. Mirroring it at once would fling the whole body round.
    if (agents.velocity(row) != wanted) {
        heading = turnedTowards(heading, agents.velocity(row), 4 * context.dt);
    }
    notePace(context, row, context.arena.offset(here, agents.place(row)), stroke.shift.x);

    const float work = at(parameter.thickness) * stroke.effort / context.dt;
    float& energy = context[column.energy][row];
    energy -= (at(parameter.cost) + at(parameter.lengthCost) * body.length()) * context.dt +
              at(parameter.strokeCost) * 1e-6F * work;
    const float age = context[column.age][row] += context.dt;
    if (const float lifespan = at(parameter.lifespan);
        energy <= 0 || (lifespan > 0 && age >= lifespan)) {
        agents.kill(row, energy <= 0 ? Fate::Starved : Fate::OldAge);
    }
}

} // namespace

std::vector<Claim> Swimmers::claim(const SenseContext& context)
{
    const bool headFirst = context.settings.on(parameter.headFirst);
    return claimNearest(
        context, [&](size_t row) { return !headFirst || context[column.headway][row] >= 0; });
}

void Swimmers::digest(const ActContext& context, const Claim& meal)
{
    float& energy = context[column.energy][meal.eater];
    energy =
        std::min(energy + meal.food * (meal.grazed ? 1 : context[parameter.eatGain]), maxEnergy);
}

void Swimmers::sense(const SenseContext& context)
{
    auto& brain = context.edit(column.brain);
    m_outputs.resize(context.agents.size());
    m_nodes.fit(context.pool);
    context.pool.forStrips(context.agents.size(), 64, [&](Strip strip) {
        std::vector<float>& nodes = m_nodes[strip];
        nodes.resize(Genome::maxNodes);
        for (size_t row = strip.begin; row < strip.end; ++row) {
            if (context.agents.alive(row)) {
                brain[row].prefetch();
                perceive(context, row, context.nearby(strip)).encode(nodes);
                brain[row].think(nodes, m_outputs[row]);
            }
        }
    });
}

void Swimmers::act(const ActContext& context)
{
    context.pool.forStrips(context.agents.size(), 64, [&](Strip strip) {
        for (size_t row = strip.begin; row < strip.end; ++row) {
            if (context.agents.alive(row)) {
                swim(context, row, Intent(m_outputs[row]));
            }
        }
    });
    reproduce(context);
}

void Swimmers::whenEmpty(const ActContext& context)
{
    if (context.settings.on(parameter.restart)) {
        populate(context, *this);
        context[column.restarts][0] += context.agents.anyLiving() ? 1 : 0;
    }
}

} // namespace biotope::swimmers
