#include "core/life/hunters/hunters.h"

namespace biotope::hunters {
namespace {

// Eye genes move the rays about.
std::string nameOfRay(const Tuning& tuning, size_t ray)
{
    return tuning.eyeGenes ? filled(Text::tr("ray %1"), ray + 1)
                           : directionName(fullTurn * float(ray) / rayCount);
}

/// The directions run from its left, through straight ahead, to its right and behind.
void nameInputs(const Tuning& tuning, Inspection& inspection)
{
    const Strings channels =
        tuning.senseGenes
            ? Strings{Text::tr("wall"),  Text::tr("food"), Text::tr("prey"),   Text::tr("threat"),
                      Text::tr("other"), Text::tr("size"), Text::tr("agility")}
            : Strings{Text::tr("kind"), Text::tr("nearness")};

    inspection.inputGroups.resize(rayCount);
    for (size_t ray = 0; ray < rayCount; ++ray) {
        InputGroup& group = inspection.inputGroups[size_t(Sight::offsetOf(ray) + 3)];
        group.title = nameOfRay(tuning, ray);
        for (const std::string& channel : channels) {
            group.inputs.push_back(inspection.inputNames.size());
            inspection.inputNames.push_back(group.title + ": " + channel);
        }
    }
}

/// From 0 when starving to 1 when fit to breed.
float vigourOf(const AgentStore& agents, size_t row)
{
    return std::clamp(agents[column.health][row] /
                          (2 * agents[parameter.health] * agents[column.size][row]),
                      0.F, 1.F);
}

void draw(const AgentStore& agents, const Style& style, Rows rows, Sprite* sprites)
{
    // It is the large who eat others, if any do.
    const float appetite = agents[parameter.cannibal] != 0 ? 1.3F : 0.3F;
    for (size_t row = rows.begin; row < rows.end; ++row) {
        *sprites++ = {
            .place = agents.place(row),
            .heading = direction(agents[column.heading][row]),
            .radius = agents[parameter.size] / 2 * agents[column.size][row],
            .colour = style.colour.withOpacity(0.55F + 1.2F * vigourOf(agents, row)),
            .features = {.fins = Colour::level(agents[column.agility][row]),
                         .eyes = Colour::level(agents[column.sight][row]),
                         .mouth = Colour::level(appetite * (agents[column.size][row] - 0.2F))}};
    }
}

Colour ageColour(const AgentStore& agents, size_t row, const Style& /*style*/)
{
    const float lifespan = agents[parameter.lifespan];
    return scaleColour(agents[column.age][row] / (lifespan > 0 ? lifespan : 60));
}

std::vector<ColourMode> colourModes()
{
    using Legend = ColourMode::Legend;
    return {{"species", Text::mark("Species"),
             paintEach([](const AgentStore& agents, size_t row, const Style& style) {
                 return style.palette.distinct(agents[column.species][row]);
             }),
             Legend::Groups},
            {"genes",
             Text::mark("Genes"),
             paintEach([](const AgentStore& agents, size_t row, const Style&) {
                 return Colour::of(agents[column.size][row], agents[column.agility][row],
                                   agents[column.sight][row]);
             }),
             Legend::Note,
             Text::mark("red: size, green: agility, blue: sight"),
             {},
             true},
            {"size", Text::mark("Size"),
             paintEach([](const AgentStore& agents, size_t row, const Style&) {
                 return scaleColour(agents[column.size][row]);
             }),
             Legend::Scale, Text::mark("small"), Text::mark("large")},
            {"health", Text::mark("Health"),
             paintEach([](const AgentStore& agents, size_t row, const Style&) {
                 return scaleColour(vigourOf(agents, row));
             }),
             Legend::Scale, Text::mark("starving"), Text::mark("well fed")},
            {"age", Text::mark("Age"), paintEach(ageColour), Legend::Scale, Text::mark("young"),
             Text::mark("old")},
            oneColour};
}

void describe(const ViewContext& context, size_t row, Inspection& inspection)
{
    const auto& brain = context[column.brain];

    const Tuning tuning{context.settings};

    Nearby near;
    inspection.activations.resize(tuning.inputs());
    const Sight seen =
        look(context, tuning, context.agents.bodies(), row, near, inspection.activations, true);
    for (size_t ray = 0; ray < rayCount; ++ray) {
        if (seen.has(ray)) {
            inspection.rays.push_back({ray + 1,
                                       seen.fan.heading(ray),
                                       float(Sight::offsetOf(ray)) * seen.spacing,
                                       seen.reach,
                                       seen.fan.length[ray],
                                       seen.sighting[ray],
                                       {},
                                       nameOfRay(tuning, ray)});
        }
    }
    const Inspection::Section traits{
        Text::tr("Traits"),
        {{Text::tr("Diameter"), roughly(context[column.size][row] * tuning.size)},
         {Text::tr("Top speed"),
          roughly(context[column.agility][row] * context.at(parameter.speed, row))},
         {Text::tr("Top turn rate"),
          roughly(context[column.agility][row] * context.at(parameter.turn, row))},
         {Text::tr("Ray length"), roughly(seen.reach)},
         {Text::tr("Hidden neurons"), toText(brain[row].neuronCount() - 2)},
         {Text::tr("Connections"), toText(brain[row].connectionCount())}}};
    inspection.sections.insert(inspection.sections.begin() + 2, traits);

    std::ranges::copy(brain[row].activations(), std::back_inserter(inspection.activations));
    nameInputs(tuning, inspection);
    inspection.outputNames = {Text::tr("turn"), Text::tr("throttle")};
}

} // namespace

Appearance appearance()
{
    return {.glyph = Glyph::Creature,
            .lifelike = Glyph::Blob,
            .colour = Colour::hex(0xff7a59),
            .colourModes = colourModes(),
            .draw = draw,
            .inspect = describe};
}

} // namespace biotope::hunters
