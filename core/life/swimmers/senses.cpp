#include "core/body/body_part.h"
#include "core/life/swimmers/swimmers.h"

namespace biotope::swimmers {

void Percept::encode(std::span<float> inputs) const
{
    size_t next = 0;
    for (const std::optional<Vec2>& thing : {food, threat}) {
        const Vec2 way = unit(thing.value_or(Vec2{}));
        inputs[next++] = way.x;
        inputs[next++] = way.y;
        inputs[next++] = thing ? std::max(1 - length(*thing) / (reach + 1e-20F), 0.F) : 0;
    }
    std::ranges::copy(walls, &inputs[next]);
}

Percept perceive(const ViewContext& context, size_t row, Nearby& near)
{
    const Vec2 eye = context.agents.place(row);
    const Vec2 facing = direction(context[column.heading][row]);
    const BlindSpots spots{context.settings.choice<Blindness>(parameter.blind),
                           Blindness(context[column.blind][row])};
    Percept percept{context.at(parameter.sight, row)};
    const auto notice = [&](const Bodies& others, Sighting sighting, std::optional<Vec2>& nearest) {
        // Where there are many, one of them is near, and a short search is far quicker.
        for (const float share : {0.3F, 1.F}) {
            context.see(near, others, {eye, spots.hide(sighting) ? 0 : share * percept.reach});
            if (const auto found = near.nearest()) {
                const Vec2 offset = rotated(near.offset(*found), {facing.x, -facing.y});
                nearest = nearest && length(*nearest) <= length(offset) ? nearest : offset;
                return;
            }
        }
    };
    for (const Relation& prey : context.eats) {
        notice(prey.bodies, prey.bodies.grazed ? Sighting::Food : Sighting::Prey, percept.food);
    }
    for (const auto* threats : {&context.eatenBy, &context.flees}) {
        for (const Relation& threat : *threats) {
            notice(threat.bodies, Sighting::Threat, percept.threat);
        }
    }
    const float feelers = percept.reach / 2;
    if (context.arena.edgeDistance(eye) < feelers || context.obstacles.mayLieWithin(eye, feelers)) {
        for (size_t side = 0; side < percept.walls.size(); ++side) {
            const Vec2 way = rotated(facing, {0.866F, side == 0 ? -0.5F : 0.5F});
            const float free = context.obstacles.freeAlong(
                eye, way, std::min(feelers, context.arena.edgeAlong(eye, way)));
            percept.walls[side] = 1 - free / (feelers + 1e-20F);
        }
    }
    return percept;
}

// What a steer does depends on the body, so each is tried in the water.
Probe probe(const Settings& settings, const Heredity& heredity)
{
    constexpr size_t steers = 21;
    const auto frequency = float(heredity.genes.at("frequency"));
    std::array<Probe::Reaction, steers> atFullEffort{};
    Probe::Reaction utmost{0.2F, 1};
    for (size_t index = 0; index < steers; ++index) {
        const Glide stroke =
            wholeStroke(Simd::Scalar, bodyOf(heredity), 2 * float(index) / (steers - 1) - 1,
                        settings[parameter.grip]);
        atFullEffort[index] = {stroke.turn * frequency, length(stroke.shift) * frequency};
        utmost = {std::max(utmost.turn, std::abs(atFullEffort[index].turn)),
                  std::max(utmost.speed, atFullEffort[index].speed)};
    }
    const auto react = [atFullEffort, fresh = Brain(*heredity.brain),
                        reach = settings[parameter.sight],
                        spots = BlindSpots{settings.choice<Blindness>(parameter.blind)}](
                           Sighting sighting, Vec2 offset) {
        Percept percept{reach};
        if (sighting != Sighting::Nothing && !spots.hide(sighting)) {
            (sighting == Sighting::Threat ? percept.threat : percept.food) = offset;
        }
        Brain brain = fresh;
        std::vector<float> nodes(brain.genome().nodeCount());
        percept.encode(nodes);
        std::array<float, 2> outputs{};
        for (int thought = 0; thought < 4; ++thought) {
            brain.think(nodes, outputs);
        }
        const Intent intent(outputs);
        const Probe::Reaction full =
            atFullEffort[size_t(std::lround((intent.steer + 1) / 2 * (steers - 1)))];
        return Probe::Reaction{full.turn * intent.effort, full.speed * intent.effort};
    };
    return Probe::of({Sighting::Food, Sighting::Threat}, settings[parameter.sight], utmost, react);
}

} // namespace biotope::swimmers
