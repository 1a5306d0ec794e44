#include "core/life/algae/parameters.h"
#include "core/world/herds.h"

namespace biotope::algae {
namespace {

const Tool colonyTool{
    .key = "colony",
    .label = Text::mark("Colony"),
    .help = Text::mark(
        "Click to start a colony of algae, or press the key with the pointer over the arena."),
    .gesture = Tool::Gesture::Click,
    .shortcut = "1"};

constexpr float cellRadius = 2.4F;
/// How far cells repel each other.
constexpr float reach = 11;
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

/// Colonies of cyanobacteria. docs/models.md gives their rules.
class Algae final : public HerdRules {
public:
    Algae() : HerdRules(herding) {}

    // Water is thick at this scale, so forces give a velocity and not an acceleration.
    void sense(const SenseContext& context) override
    {
        const AgentStore& agents = context.agents;
        const auto& herd = context[column.herd];
        m_velocities.resize(agents.size());
        const Bodies own = agents.bodies();
        const Local cohesion = context.local(parameter.cohesion);
        const Local separation = context.local(parameter.separation);
        const Local divergence = context.local(parameter.divergence);
        const Local drift = context.local(parameter.drift);
        const LaneNoise courses = context.lastingNoise("drift");
        const auto phase = float(std::fmod(context.time() / 40, fullTurn));
        context.pool.forStrips(agents.size(), 256, [&](Strip strip) {
            Nearby& near = context.nearby(strip);
            HerdLookup groupOf(agents);
            for (size_t row = strip.begin; row < strip.end; ++row) {
                context.see(near, own, {agents.place(row), reach, Reaching::Centres, Row(row)});
                const Vec2 middle = column.centre(agents, groupOf(row));
                const float pull = cohesion(agents.place(row));
                const float push = separation(agents.place(row));
                const float shove = divergence(agents.place(row));
                const float current = drift(agents.place(row));
                Vec2 force = context.sightLine(agents.place(row), middle) * pull;
                float nearest = reach;
                for (size_t index = 0; index < near.count; ++index) {
                    const Vec2 offset = near.offset(index);
                    nearest = std::min(nearest, dot(offset, offset));
                    // Softened within a cell's radius, and shifted to end smoothly at the reach.
                    const float squared = dot(offset, offset) + square(cellRadius);
                    const float inverse = 1 / std::sqrt(squared);
                    const float peer =
                        push * (square(inverse) - 1 / (square(reach) + square(cellRadius)));
                    force -=
                        offset *
                        (inverse * (peer + (herd[near.row(index)] != herd[row]
                                                ? shove * (1 - dot(offset, offset) / square(reach))
                                                : 0)));
                }
                if (nearest == 0) {
                    force += context.parting(near, row) * (push / square(cellRadius));
                }
                const Vec2 course = courses.uniforms(herd[row]);
                force +=
                    direction(fullTurn * course.x + (course.y < 0.5F ? phase : -phase)) * current;
                // Or the current would press most colonies against the edge.
                if (const float nearness = 1 - context.arena.edgeDistance(middle) / shore;
                    nearness > 0) {
                    force += unit(context.arena.centre() - middle) * (3 * nearness * current);
                }
                m_velocities[row] = capped(force, topSpeed);
            }
        });
    }

    void act(const ActContext& context) override
    {
        AgentStore& agents = context.agents;
        const size_t limit = context.settings.whole(parameter.maxCount);
        const float nutrients =
            std::max(0.F, 1 - float(agents.size()) / float(std::max<size_t>(limit, 1)));
        const Local growth = context.local(parameter.growth);
        const Local mortality = context.local(parameter.mortality);
        const float perCell = 1 / context[parameter.splitSize];
        const LaneNoise dice = context.noise("divide");
        auto dividing = context.pool.collect<Birth>(
            agents.size(), 1024, [&](Strip strip, std::vector<Birth>& queue) {
                HerdLookup groupOf(agents);
                for (size_t row = strip.begin; row < strip.end; ++row) {
                    const float division = growth(agents.place(row)) * nutrients * context.dt;
                    const float death = mortality(agents.place(row)) * context.dt;
                    context.travel(row, m_velocities[row]);
                    context[column.age][row] += context.dt;
                    const float fullness = float(agents.groups().count(groupOf(row))) * perCell;
                    const float roll = dice.uniform(agents.idAt(row));
                    if (1 - roll <= death * fullness) {
                        agents.kill(row, Fate::OldAge);
                    } else if (agents.alive(row) && roll < division * (1 - 0.6F * fullness)) {
                        queue.push_back({Row(row)});
                    }
                }
            });

        const Rows born = breed(context, dividing, limit);
        for (size_t index = 0; index < born.size(); ++index) {
            herding.adopt(context, born.begin + index, dividing[index].parent, cellRadius);
        }
        herding.splitLarge(context);
        herding.recentre(context);
    }

private:
    std::vector<Vec2> m_velocities;
};

BodyPlan body(const AgentStore& /*agents*/)
{
    return {.radius = {cellRadius}, .largestRadius = cellRadius, .grazed = true};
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
                  .makeRules = make<Algae>,
                  .anatomy = {.body = body,
                              .food = worth(parameter.food),
                              .cellSize = [](const AgentStore&, size_t) { return reach; }},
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
