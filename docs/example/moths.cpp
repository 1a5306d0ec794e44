// A whole kind of life: moths that flutter towards a lamp in the middle of the arena.

#include "core/behaviour/behaviour.h"

namespace biotope::moths {
namespace {

constexpr float speed = 120;
constexpr float radius = 4;

// A parameter gets a slider, a key for --set and a place in scenario files.
struct Parameters : ParameterList {
    ParameterHandle count = whole("count", "Count", "How many moths there are.",
                                  {.initial = 300, .slider = {1, 5000}, .allowed = {0, 1e6}});
    ParameterHandle attraction =
        real("attraction", "Attraction", "How strongly the lamp draws a moth.",
             {.initial = 0.3, .slider = {0, 1}, .allowed = {0, 1}});
};
const Parameters parameter;

// A column is saved, hashed, exported and shown in the inspector.
struct Columns : MovingSchema {
    ColumnHandle<float> flown = add<float>({"flown", "Distance flown"});
};
const Columns column;

class Moths final : public Behaviour {
public:
    // Strips may run on any thread, so each row draws random numbers of its own.
    void act(const ActContext& context) override
    {
        const AgentStore& moths = context.agents;
        const float pull = context[parameter.attraction];
        context.pool.forStrips(moths.size(), 1024, [&](Strip strip) {
            for (size_t row = strip.begin; row < strip.end; ++row) {
                const Vec2 toLamp = unit(context.arena.centre() - moths.place(row));
                const Vec2 flutter = context.random(moths.idAt(row), "flutter").inDisc(1);
                context.travel(row,
                               unit(moths.velocity(row) / speed + toLamp * pull + flutter) * speed);
                context[column.flown][row] += speed * context.dt;
            }
        });
    }
};

Measurements measure(const Context& context)
{
    double sum = 0;
    for (size_t row = 0; row < context.agents.size(); ++row) {
        sum += length(context.arena.centre() - context.agents.place(row));
    }
    return {{"distance_mean", meanOf(sum, context.agents.size())}};
}

void draw(const AgentStore& moths, const Style& style, Rows rows, Sprite* sprites)
{
    for (size_t row = rows.begin; row < rows.end; ++row) {
        *sprites++ = {moths.place(row), unit(moths.velocity(row), {1, 0}), radius, 0, style.colour};
    }
}

} // namespace

KindSpec kind()
{
    return {
        .name = "moths",
        .label = "Moths",
        .parameters = parameter,
        .columns = column,
        .capacity = {.agents = 1000000, .bytesEach = 64, .demands = {{parameter.count}}},
        .statistics = {{"distance_mean", "Distance from the lamp", "The mean of all moths.", true}},
        .measure = measure,
        .makeBehaviour = make<Moths>,
        .anatomy = {.body = [](const AgentStore&) { return BodyPlan{{radius}, radius, {speed}}; },
                    .food = [](const AgentStore&, size_t) { return 5.F; }},
        .founding = {.count = parameter.count},
        .appearance = {.glyph = Glyph::Arrow, .colour = Colour::hex(0xe8dcc0), .draw = draw}};
}

} // namespace biotope::moths
