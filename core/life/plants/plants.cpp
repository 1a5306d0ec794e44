#include "core/behaviour/behaviour.h"

namespace biotope::plants {
namespace {

struct Parameters : ParameterList {
    ParameterHandle count = whole("count", Text::mark("Count"),
                                  Text::mark("How many plants there are when none has been eaten."),
                                  {.initial = 500, .slider = {0, 5000}, .allowed = {0, 4194304}});
    ParameterHandle regrowth = add(regrowthRate);
    ParameterHandle food =
        real("food", Text::mark("Food"), Text::mark("What a plant is worth to whoever eats it."),
             {.initial = 25, .slider = {0, 100}, .allowed = {0, 1e6}});
    ParameterHandle radius =
        real("radius", Text::mark("Radius"), Text::mark("The size of a plant."),
             {.initial = 5, .slider = {1, 20}, .allowed = {0.01, 1e4}, .unit = "u"});
    ParameterHandle patches =
        whole("patches", Text::mark("Patches"),
              Text::mark("The number of places where plants grow. With 0 they grow everywhere."),
              {.initial = 0, .slider = {0, 40}, .allowed = {0, 1e6}});
    ParameterHandle patchRadius =
        real("patch_radius", Text::mark("Patch radius"), Text::mark("The size of a patch."),
             {.initial = 60, .slider = {2, 300}, .allowed = {0, 1e6}, .unit = "u"});
    ParameterHandle patchLife = real(
        "patch_life", Text::mark("Patch life"),
        Text::mark(
            "How long plants regrow in one place before the patch moves. With 0 it never moves."),
        {.initial = 0, .slider = {0, 600}, .allowed = {0, 1e9}, .unit = "s"});

    Parameters()
    {
        group(Text::mark("Body"), {radius});
        group(Text::mark("Patches"), {patches, patchRadius, patchLife});
        varyByPlace({count, regrowth, food});
    }
};
const Parameters parameter;

BodyPlan body(const AgentStore& agents)
{
    return {.radius = {agents[parameter.radius]}, .largestRadius = agents[parameter.radius]};
}

void draw(const AgentStore& agents, const Style& style, Rows rows, Sprite* sprites)
{
    const float size = agents[parameter.radius];
    for (size_t row = rows.begin; row < rows.end; ++row) {
        const float shade = 0.7F + 0.05F * float(agents.idAt(row) % 7);
        *sprites++ = {
            .place = agents.place(row), .radius = size, .colour = style.colour.withOpacity(shade)};
    }
}

Vec2 startingPlace(const Context& context, Id plant)
{
    const size_t patchCount = context.settings.whole(parameter.patches);
    if (patchCount == 0) {
        return anyPlace(context, plant);
    }
    const Id patch = plant % patchCount;
    // Patches move in turn, not all at once.
    const double life = context.settings.value(parameter.patchLife);
    const auto move = life > 0 ? std::uint64_t(context.time() / std::max(life, double(context.dt)) +
                                               double(patch) / double(patchCount))
                               : 0;
    Random ofPatch = context.lasting(patch, "patch", move);
    Vec2 centre = context.openPlace(ofPatch);
    for (int attempt = 0;
         attempt < 8 && context.arena.edgeDistance(centre) < 2 * context[parameter.patchRadius];
         ++attempt) {
        centre = context.openPlace(ofPatch);
    }
    return context.moved(centre,
                         context.random(plant, "place").inDisc(context[parameter.patchRadius]));
}

size_t brushLoad(const AgentStore& agents, float brush)
{
    return size_t(std::clamp(brush / agents[parameter.radius], 1.F, 10.F));
}

} // namespace

/// Food that stands still.
KindSpec kind()
{
    return {
        .name = "plants",
        .label = Text::mark("Plants"),
        .parameters = parameter,
        .capacity = {4194304, 50, {{parameter.count}}},
        .verbs = {Verb::Marks},
        .makeBehaviour = make<Behaviour>,
        .anatomy = {.body = body, .food = worth(parameter.food), .rooted = true, .grazed = true},
        .founding = {.count = parameter.count,
                     .regrowth = parameter.regrowth,
                     .place = startingPlace,
                     .brushLoad = brushLoad},
        .appearance = {.lifelike = Glyph::Plant, .colour = Colour::hex(0x4fae62), .draw = draw}};
}

} // namespace biotope::plants
