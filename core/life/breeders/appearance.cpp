#include "core/agents/inspection.h"
#include "core/life/breeders/breeders.h"

namespace biotope::breeders {
namespace {

void draw(const AgentStore& agents, const Style& /*style*/, Rows rows, Sprite* sprites)
{
    const float perBulk = agents[parameter.size] / std::sqrt(agents[parameter.minMass]);

    for (size_t row = rows.begin; row < rows.end; ++row) {

        *sprites++ = {.place = agents.place(row),
                      .radius = perBulk * agents[column.bulk][row],
                      .form = float(agents[column.cadaver][row])};
    }
}

/// Cadavers are grey in every mode.
template <typename ColourOf>
Draw paintLiving(ColourOf colourOf)
{
    return paintEach([colourOf](const AgentStore& agents, size_t row, const Style& style) {
        return agents[column.cadaver][row] != 0 ? Colour::hex(0x737a84)
                                                : colourOf(agents, row, style);
    });
}

std::vector<ColourMode> colourModes()
{
    using Legend = ColourMode::Legend;
    return {{"species", Text::mark("Species"),
             paintLiving([](const AgentStore& agents, size_t row, const Style& style) {
                 return style.palette.distinct(Id(agents[column.genotype][row]));
             }),
             Legend::Groups},
            {"stamina", Text::mark("Stamina"),
             paintLiving([](const AgentStore& agents, size_t row, const Style&) {
                 return scaleColour(agents[column.stamina][row] / maxStamina(agents, row));
             }),
             Legend::Scale, Text::mark("spent"), Text::mark("rested")},
            {"age", Text::mark("Age"),
             paintLiving([](const AgentStore& agents, size_t row, const Style&) {
                 return scaleColour(agents[column.age][row] /
                                    (1.5F * agents[parameter.lifespan] + 0.01F));
             }),
             Legend::Scale, Text::mark("young"), Text::mark("old")},
            {"generation", Text::mark("Generation"),
             paintLiving([](const AgentStore& agents, size_t row, const Style&) {
                 return scaleColour(float(agents[column.generation][row]) /
                                    float(std::max(agents[column.latestGeneration][0], 1)));
             }),
             Legend::Scale, Text::mark("first"), Text::mark("latest")}};
}

std::vector<GroupFigure> groupFigures(const AgentStore& agents)
{
    GroupFigure masses{Text::tr("Mass"), std::vector<double>(agents.groups().size())};
    for (size_t row = 0; row < agents.size(); ++row) {
        if (agents[column.species][row] != 0) {
            masses.values[agents.groups().rowOf(agents[column.species][row])] +=
                double(agents[column.mass][row]);
        }
    }
    return {masses};
}

void describe(const ViewContext& context, size_t row, Inspection& inspection)
{
    if (context[column.cadaver][row] != 0) {
        inspection.sections = {
            {Text::tr("Cadaver"), {{Text::tr("Mass"), toText(context[column.mass][row])}}}};
        return;
    }

    auto& state = inspection.sections.front().facts;
    state[1].share = context[column.stamina][row] / maxStamina(context.agents, row);
    std::erase_if(state, [&](const Inspection::Fact& fact) {
        return fact.label == translated(context[column.cadaver].spec().label);
    });

    const Traits traits = traitsOf(context.agents, Tuning{context.settings}, row);
    const std::array levels{traits.breedingMass, traits.newbornMass, traits.view,   traits.goal,
                            traits.pursuit,      traits.courtship,   traits.escape, traits.caution};
    Inspection::Section values{Text::tr("Traits")};
    Inspection::Section digits{Text::tr("Genes: species · individual")};
    for (size_t gene = 0; gene < Genes::count; ++gene) {
        const int ofSpecies = Genes::of(context[column.genotype][row])[Trait(gene)];
        const std::string label = translated(traitLabels[gene]);
        values.facts.push_back({label, roughly(levels[gene])});
        digits.facts.push_back(
            {label,
             filled("%1 · %2", ofSpecies, Genes::of(context[column.individual][row])[Trait(gene)]),
             float(ofSpecies) / 9});
    }
    inspection.sections.insert(inspection.sections.begin() + 1, {digits, values});
}

} // namespace

Appearance appearance()
{
    return {.lifelike = Glyph::Worm,
            .colour = Colour::hex(0xd98cff),
            .colourModes = colourModes(),
            .draw = draw,
            .groupHue = [](const AgentStore& agents,
                           size_t group) { return Id(agents[column.speciesGenotype][group]); },
            .groupFigures = groupFigures,
            .inspect = describe};
}

} // namespace biotope::breeders
