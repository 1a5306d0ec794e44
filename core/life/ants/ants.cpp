#include "core/behaviour/behaviour.h"
#include "core/behaviour/steering.h"
#include "core/behaviour/trail_spreader.h"
#include "core/life/ants/parameters.h"
#include "core/space/trail_sensors.h"

namespace biotope::ants {
namespace {

/// The channels. An ant's `seeking` is the one that it reads.
enum Trail : std::uint8_t { Home, Food };
constexpr float bodyRadius = 2.2F;

struct Columns : Schema {
    ColumnHandle<float> heading = addHeading();
    ColumnHandle<std::uint8_t> carrying =
        add<std::uint8_t>({.name = "carrying", .label = Text::mark("Carrying"), .allowed = {0, 1}});
    ColumnHandle<float> walked = add<float>(
        {.name = "walked", .label = Text::mark("Time on the way"), .allowed = {0, anyValue.high}});
    ColumnHandle<std::uint8_t> seeking = addInternal<std::uint8_t>("seeking", {0, 1});
    ColumnHandle<Id> delivered = add<Id>({"delivered"}, Per::Population);
};
const Columns column;

struct Steering {
    const Context& context;
    Vec2 nest;
    LaneNoise noise;
    LaneNoise scouts;
    float nestRadius = context[parameter.nestRadius];
    float scoutShare = context[parameter.scouts];
    ZonedParameter sight = context.local(parameter.sensorDistance);
    ZonedParameter turn = context.local(parameter.rotation);
    ZonedParameter wobble = context.local(parameter.wander);
    ZonedParameter faintest = context.local(parameter.threshold);
};

Vec2 nest(const AgentStore& agents)
{
    return agents.arena().confined({agents.arena().width * agents[parameter.nestX],
                                    agents.arena().height * agents[parameter.nestY]});
}

void turnBack(AgentStore& agents, size_t row, Trail goal)
{
    agents[column.seeking][row] = goal;
    agents[column.walked][row] = 0;
    agents[column.heading][row] = wrappedAngle(agents[column.heading][row] + pi);
}

void steer(const SenseContext& context, const Steering& steering, const Readings& readings,
           const Strip& strip, size_t row)
{
    const AgentStore& agents = context.agents;
    auto& heading = context.edit(column.heading);
    const size_t index = row - strip.begin;
    const Vec2 here = agents.place(row);
    const float sight = steering.sight(here);
    const float turn = steering.turn(here) * degree;
    const Vec2 toNest = context.arena.offset(here, steering.nest);
    Vec2 goal = flight(context, context.nearby(strip), here);
    if (goal == Vec2{} && context[column.carrying][row] == 0) {
        goal = quarry(context, context.nearby(strip), here, sight).offset;
    }
    if (goal == Vec2{} && context[column.seeking][row] == Home &&
        dot(toNest, toNest) < square(sight + steering.nestRadius) &&
        !context.obstacles.hides(here, toNest)) {
        goal = toNest;
    }
    if (goal != Vec2{}) {
        heading[row] = turnedTowards(heading[row], goal, 2 * turn);
        return;
    }

    const float left = readings.left[index];
    const float right = readings.right[index];
    const bool scouting = context[column.seeking][row] == Food &&
                          steering.scouts.uniforms(agents.idAt(row)).x < steering.scoutShare;
    const bool drawn = !scouting && std::max(left, right) > readings.ahead[index] &&
                       std::max({std::abs(left), std::abs(right),
                                 std::abs(readings.ahead[index])}) > steering.faintest(here);
    const float side = right > left ? turn : -turn;
    heading[row] = wrappedAngle(heading[row] + (drawn ? side : 0) +
                                steering.wobble(here) * degree *
                                    (2 * steering.noise.uniforms(agents.idAt(row)).x - 1));
}

/// Foragers with two trails. docs/models.md gives their rules.
class Ants final : public Behaviour {
public:
    std::vector<Claim> claim(const SenseContext& context) override
    {
        return claimNearest(context,
                            [&](size_t row) { return context[column.carrying][row] == 0; });
    }

    void digest(const ActContext& context, const Claim& meal) override
    {
        context[column.carrying][meal.eater] = 1;
        turnBack(context.agents, meal.eater, Home);
    }

    void sense(const SenseContext& context) override
    {
        const AgentStore& agents = context.agents;
        TrailSensors sensors{
            context.arena,
            agents.trail()->cells(),
            &context.obstacles,
            context[parameter.sensorDistance],
            direction(context[parameter.sensorAngle] * degree),
            {{agents.trail()->units(Home), Home, 1, 0}, {agents.trail()->units(Food), Food, 1, 0}},
            agents.x().data(),
            agents.y().data(),
            context[column.heading].data(),
            context[column.seeking].data()};
        for (const Relation& followed : context.follows) {
            sensors.follow(*followed.trail, followed.weight);
        }
        const Steering steering{context, nest(agents), context.noise("wander"),
                                context.lastingNoise("scout")};
        context.pool.forStrips(agents.size(), Readings::maxRows, [&](Strip strip) {
            Readings readings;
            readSensors(context, sensors, {parameter.sensorDistance, parameter.sensorAngle}, strip,
                        readings);
            for (size_t row = strip.begin; row < strip.end; ++row) {
                steer(context, steering, readings, strip, row);
            }
        });
    }

    void act(const ActContext& context) override
    {
        walk(context);
        context.agents.trail()->topUp(m_trailIndex, m_amounts, context.pool);
        m_spreader.spread(context, parameter.diffusion, parameter.decay);
    }

private:
    void walk(const ActContext& context)
    {
        AgentStore& agents = context.agents;
        auto& walked = context[column.walked];
        const Vec2 home = nest(agents);
        const ZonedParameter speed = context.local(parameter.speed);
        const float reach = context[parameter.nestRadius];
        const ZonedParameter strength = context.local(parameter.deposit);
        const ZonedParameter memory = context.local(parameter.memory);
        const ZonedParameter longest = context.local(parameter.patience);
        m_trailIndex.resize(agents.size());
        m_amounts.resize(agents.size());
        context[column.delivered][0] += context.pool.sum<Id>(agents.size(), 512, [&](Strip strip) {
            Id pieces = 0;
            for (size_t row = strip.begin; row < strip.end; ++row) {
                const Vec2 wanted = direction(context[column.heading][row]);
                const Vec2 here = agents.place(row);
                Vec2 facing = wanted;
                agents.setPlace(row,
                                context.moved(here, wanted * (speed(here) * context.dt), facing));
                if (facing != wanted) {
                    context[column.heading][row] = angleOf(facing);
                }
                walked[row] += context.dt;
                if (const Vec2 offset = context.arena.offset(home, agents.place(row));
                    agents.alive(row) && dot(offset, offset) < square(reach)) {
                    pieces += std::exchange(context[column.carrying][row], 0);
                    if (context[column.seeking][row] == Home) {
                        turnBack(agents, row, Food);
                    }
                    walked[row] = 0;
                } else if (walked[row] > longest(here)) {
                    context[column.seeking][row] = Home;
                }
                m_trailIndex[row] = agents.trail()->indexOf(
                    context[column.carrying][row] != 0 ? Food : Home, agents.place(row));
                m_amounts[row] =
                    strength(agents.place(row)) * exponential(-walked[row] * (1 / memory(here)));
            }
            return pieces;
        });
    }

    std::vector<std::int32_t> m_trailIndex;
    std::vector<float> m_amounts;
    TrailSpreader m_spreader;
};

BodyPlan body(const AgentStore& agents)
{
    return {
        .radius = {bodyRadius}, .largestRadius = bodyRadius, .topSpeed = {agents[parameter.speed]}};
}

Vec2 velocity(const AgentStore& agents, size_t row)
{
    return direction(agents[column.heading][row]) *
           agents.local(parameter.speed)(agents.place(row));
}

Vec2 startingPlace(const Context& context, Id ant)
{
    return context.moved(nest(context.agents),
                         context.random(ant, "place").inDisc(context[parameter.nestRadius]));
}

void initialise(const ActContext& context, Rows rows)
{
    for (size_t row = rows.begin; row < rows.end; ++row) {
        context[column.heading][row] = context.random(context.agents.idAt(row), "heading").angle();
    }
}

void complete(const ActContext& context, Rows rows, const ImportedValues& given)
{
    const Vec2 home = nest(context.agents);
    const float reach = 1.01F * context[parameter.nestRadius];
    for (size_t row = rows.begin; row < rows.end; ++row) {
        context[column.seeking][row] = context[column.carrying][row] != 0 ? Home : Food;
        // One that was put down elsewhere does not know the way, and must not mark one.
        if (!given.has("walked", row) &&
            length(context.arena.offset(home, context.agents.place(row))) > reach) {
            context[column.walked][row] = 100 * context[parameter.memory];
        }
    }
}

void follow(AgentStore& agents, size_t row, const std::string& changed)
{
    if (changed == "carrying") {
        agents[column.seeking][row] = agents[column.carrying][row] != 0 ? Home : Food;
    }
}

Measurements measure(const Context& context)
{
    return {{"delivered", context[column.delivered][0]},
            {"carrying", std::ranges::count(context[column.carrying].values(), 1)}};
}

std::vector<Sprite> landmarks(const AgentStore& agents)
{
    return {{.place = nest(agents),
             .radius = agents[parameter.nestRadius],
             .form = 0.15F,
             .colour = Colour::hex(0xf2e3c2)}};
}

void draw(const AgentStore& agents, const Style& style, Rows rows, Sprite* sprites)
{
    for (size_t row = rows.begin; row < rows.end; ++row) {
        *sprites++ = {agents.place(row), direction(agents[column.heading][row]), bodyRadius, 0,
                      style.colour};
    }
}

std::vector<ColourMode> colourModes()
{
    using Legend = ColourMode::Legend;
    return {{"load", Text::mark("Load"),
             paintEach([](const AgentStore& agents, size_t row, const Style& style) {
                 return agents[column.carrying][row] != 0 ? Colour::hex(0x9dff8a) : style.colour;
             }),
             Legend::Note, Text::mark("green when carrying")},
            oneColour};
}

} // namespace

KindSpec kind()
{
    return {
        .name = "ants",
        .label = Text::mark("Ants"),
        .parameters = parameter,
        .columns = column,
        .capacity = {4194304, 72, {{parameter.count}}},
        .verbs = {everyVerb.begin(), everyVerb.end()},
        .statistics = {{"delivered", Text::mark("Delivered"),
                        "The pieces of food brought to the nest so far.", true},
                       {"carrying", Text::mark("Carrying"), "The ants that carry one.", true}},
        .measure = measure,
        .wholeOnly = {"delivered"},
        .makeBehaviour = make<Ants>,
        .anatomy = {.body = body,
                    .food = worth(parameter.food),
                    .velocity = velocity,
                    .findsOwnKind = false},
        .founding = {.count = parameter.count,
                     .regrowth = parameter.regrowth,
                     .place = startingPlace,
                     .initialise = initialise,
                     .complete = complete,
                     .follow = follow,
                     .brushLoad = [](const AgentStore&, float) { return 8; }},
        .trails = {.channels = {{"home", Text::mark("home trail"), Colour::hex(0x1d4a8f), false},
                                {"food", Text::mark("food trail"), Colour::hex(0xe8801e)}},
                   .typical =
                       [](const Settings& settings) { return 0.3F * settings[parameter.deposit]; }},
        .appearance = {.glyph = Glyph::Ant,
                       .lifelike = Glyph::Insect,
                       .colour = Colour::hex(0xf2e3c2),
                       .colourModes = colourModes(),
                       .draw = draw,
                       .landmarks = landmarks},
        .tellingSeconds = 120};
}

} // namespace biotope::ants
