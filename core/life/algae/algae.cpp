#include "core/behaviour/herds.h"
#include "core/life/algae/jostling.h"
#include "core/life/algae/parameters.h"

namespace biotope::algae {
namespace {

const Tool colonyTool{
    .key = "colony",
    .label = Text::mark("Colony"),
    .help = Text::mark(
        "Click to start a colony of algae, or press the key with the pointer over the arena."),
    .gesture = Tool::Gesture::Click,
    .shortcut = "1"};

constexpr float topSpeed = 40;
/// Within this of the edge, the water carries a colony back.
constexpr float shore = 120;

struct Columns : HerdSchema {
    Columns() : HerdSchema("colony", Text::mark("Colony")) {}
    ColumnHandle<float> age = addAge();
};
const Columns column;

const Herding herding{
    column, parameter.colonies, parameter.foundingSize, parameter.splitSize, colonyTool, 36};

struct Colony {
    Vec2 centre;
    Vec2 current; ///< In units of `drift`.
};

std::vector<Colony> coloniesOf(const Context& context)
{
    const LaneNoise courses = context.lastingNoise("drift");
    const auto phase = float(std::fmod(context.time() / 40, fullTurn));
    std::vector<Colony> colonies(context.agents.groups().size());
    for (size_t group = 0; group < colonies.size(); ++group) {
        const Vec2 middle = column.centre(context.agents, group);
        const Vec2 course = courses.uniforms(context.agents.groups().id(group));
        Vec2 current = direction(fullTurn * course.x + (course.y < 0.5F ? phase : -phase));
        // Or the current would press most colonies against the edge.
        if (const float nearness = 1 - context.arena.edgeDistance(middle) / shore; nearness > 0) {
            current += unit(context.arena.centre() - middle) * (3 * nearness);
        }
        colonies[group] = {middle, current};
    }
    return colonies;
}

/// Colonies of cyanobacteria. docs/models.md gives their rules.
class Algae final : public HerdBehaviour {
public:
    Algae() : HerdBehaviour(herding) {}

    // Water is thick at this scale, so forces give a velocity and not an acceleration.
    void sense(const SenseContext& context) override
    {
        const AgentStore& agents = context.agents;
        const Bodies own = agents.bodies();
        const ZonedParameter cohesion = context.local(parameter.cohesion);
        const ZonedParameter separation = context.local(parameter.separation);
        const ZonedParameter divergence = context.local(parameter.divergence);
        const ZonedParameter drift = context.local(parameter.drift);
        const std::vector<Colony> colonies = coloniesOf(context);
        const Context::Motion next{context.nextX(), context.nextY(), context.edit(column.vx).next(),
                                   context.edit(column.vy).next()};
        context.pool.forStrips(agents.size(), 256, [&](Strip strip) {
            Jostling sums;
            sums.sum(context.simd, context.survey(strip, own, {reach}),
                     context[column.herd].data());
            HerdLookup groupOf(agents);
            for (size_t row = strip.begin; row < strip.end; ++row) {
                const size_t index = row - strip.begin;
                const Vec2 here = own.place(row);
                const Colony& colony = colonies[groupOf(row)];
                const float push = separation(here);
                Vec2 force = context.sightLine(here, colony.centre) * cohesion(here) -
                             sums.peers[index] * push - sums.strangers[index] * divergence(here) +
                             colony.current * drift(here);
                if (sums.onTheSpot[index] > 1) [[unlikely]] {
                    Nearby& near = context.nearby(strip);
                    context.see(near, own, {here, reach, Reaching::Centres, Row(row)});
                    force += context.parting(near, row) * (push / square(cellRadius));
                }
                if (dot(force, force) > square(topSpeed)) {
                    force = capped(force, topSpeed);
                }
                next.vx[row] = force.x;
                next.vy[row] = force.y;
            }
            context.moveAll(strip, own.x, own.y, next);
        });
    }

    void act(const ActContext& context) override
    {
        AgentStore& agents = context.agents;
        const size_t limit = context.settings.whole(parameter.maxCount);
        const float nutrients =
            std::max(0.F, 1 - float(agents.size()) / float(std::max<size_t>(limit, 1)));
        const ZonedParameter growth = context.local(parameter.growth);
        const ZonedParameter mortality = context.local(parameter.mortality);
        const float perCell = 1 / context[parameter.splitSize];
        const LaneNoise dice = context.noise("divide");
        // No roll between these two can divide or kill a cell, wherever it is.
        const float mayDivide = growth.zoned != nullptr ? 1 : growth.usual * nutrients * context.dt;
        std::int32_t largest = 0;
        for (size_t group = 0; group < agents.groups().size(); ++group) {
            largest = std::max(largest, agents.groups().count(group));
        }
        const float mayDie = mortality.zoned != nullptr
                                 ? 1
                                 : mortality.usual * context.dt * (float(largest) * perCell);
        constexpr size_t stripSize = 1024;
        auto dividing = context.pool.collect<Birth>(
            agents.size(), stripSize, [&](Strip strip, std::vector<Birth>& queue) {
                HerdLookup groupOf(agents);
                std::array<float, stripSize> rolls;
                const Id* ids = agents.ids().data();
                float* age = context[column.age].data();
                const float dt = context.dt;
                for (size_t row = strip.begin; row < strip.end; ++row) {
                    rolls[row - strip.begin] = dice.uniform(ids[row]);
                    age[row] += dt;
                }
                for (size_t row = strip.begin; row < strip.end; ++row) {
                    const float roll = rolls[row - strip.begin];
                    if (roll >= mayDivide && 1 - roll > mayDie) {
                        continue;
                    }
                    const float division = growth(agents.place(row)) * nutrients * dt;
                    const float death = mortality(agents.place(row)) * dt;
                    const float fullness = float(agents.groups().count(groupOf(row))) * perCell;
                    if (1 - roll <= death * fullness) {
                        agents.kill(row, Fate::OldAge);
                    } else if (agents.alive(row) && roll < division * (1 - 0.6F * fullness)) {
                        queue.push_back({Row(row)});
                    }
                }
            });
        for (Column<float>* values :
             {&agents.x(), &agents.y(), &context[column.vx], &context[column.vy]}) {
            values->advance();
        }

        const Rows born = breed(context, dividing, limit);
        for (size_t index = 0; index < born.size(); ++index) {
            herding.adopt(context, born.begin + index, dividing[index].parent, cellRadius);
        }
        herding.splitLarge(context);
        herding.recentre(context);
    }
};

BodyPlan body(const AgentStore& /*agents*/)
{
    return {.radius = {cellRadius}, .largestRadius = cellRadius};
}

void initialise(const ActContext& context, Rows rows)
{
    std::fill_n(&context[column.age][rows.begin], rows.size(), 2);
}

void draw(const AgentStore& agents, const Style& style, Rows rows, Sprite* sprites)
{
    for (size_t row = rows.begin; row < rows.end; ++row) {

        *sprites++ = {.place = agents.place(row),
                      .radius = cellRadius * std::min(0.5F + agents[column.age][row] / 4, 1.F),
                      .colour =
                          style.colour.withOpacity(0.65F + 0.05F * float(agents.idAt(row) % 6))};
    }
}

std::vector<ColourMode> colourModes()
{
    using Legend = ColourMode::Legend;
    return {{"plain", Text::mark("One colour"),
             paintEach([](const AgentStore& agents, size_t row, const Style& style) {
                 return mixed(style.colour, style.palette.distinct(agents[column.herd][row]),
                              0.16F);
             })},
            {"colony", Text::mark("Colony"),
             paintEach([](const AgentStore& agents, size_t row, const Style& style) {
                 return style.palette.distinct(agents[column.herd][row]);
             }),
             Legend::Groups}};
}

} // namespace

KindSpec kind()
{
    KindSpec spec{.name = "algae",
                  .label = Text::mark("Algae"),
                  .parameters = parameter,
                  .columns = column,
                  .capacity = {4000000, 100, {{parameter.maxCount}}},
                  .verbs = {Verb::Marks},
                  .statistics = {{"colonies", Text::mark("Colonies"),
                                  "The colonies that have living cells."}},
                  .measure =
                      [](const Context& context) {
                          return Measurements{{"colonies", context.agents.groups().size()}};
                      },
                  .makeBehaviour = make<Algae>,
                  .anatomy = {.body = body,
                              .food = worth(parameter.food),
                              .cellSize = [](const AgentStore&, size_t) { return reach; },
                              .grazed = true},
                  .founding = {.initialise = initialise},
                  .appearance = {.lifelike = Glyph::Cell,
                                 .colour = Colour::hex(0x2fc98f),
                                 .colourModes = colourModes(),
                                 .draw = draw}};
    spec.tellingSeconds = 180;
    herding.declareIn(spec);
    return spec;
}

} // namespace biotope::algae
