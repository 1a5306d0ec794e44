#include "core/measure/inspect.h"
#include "core/world/world.h"

namespace biotope {
namespace {

Inspection::Fact factOf(const AnyColumn& column, size_t row)
{
    const ColumnSpec& spec = column.spec();
    const bool isShare = spec.allowed.low >= 0 && spec.allowed.high == 1 && column.isReal();
    return {translated(spec.label), roughly(column, row),
            isShare ? std::optional(float(column.number(row))) : std::nullopt, spec.copyable};
}

Inspection::Section traitsOf(const Table& table, size_t row, const std::string& title)
{
    Inspection::Section section{title};
    for (const AnyColumn* column : table.columns()) {
        if (column->spec().role == ColumnRole::Trait) {
            section.facts.push_back(factOf(*column, row));
        }
    }
    return section;
}

std::vector<Inspection::Section> sectionsOf(const Context& context, size_t row)
{
    const AgentStore& agents = context.agents;
    Inspection::Section genes{Text::tr("Genes")};
    for (const Gene& gene : agents.kind().genetics.genes) {
        if (!gene.isDigit() && gene.enabled(agents.settings())) {
            genes.facts.push_back(factOf(*agents.table().find(gene.key), row));
        }
    }
    const Vec2 place = agents.place(row);
    std::vector<Inspection::Section> sections{
        genes,
        traitsOf(agents.table(), row, Text::tr("State")),
        {Text::tr("Motion"),
         {{Text::tr("Place"), roughly(place.x) + ", " + roughly(place.y)},
          {Text::tr("Speed"), roughly(length(agents.velocity(row)))}}}};
    std::erase_if(sections, [](const auto& section) { return section.facts.empty(); });

    const Column<Id>* membership = agents.membership();
    if (const auto group =
            membership != nullptr ? agents.groups().find((*membership)[row]) : std::nullopt) {
        sections.push_back(traitsOf(agents.groups(), *group, translated(membership->spec().label)));
        auto& facts = sections.back().facts;
        if (const auto& figures = agents.kind().appearance.groupFigures) {
            for (const GroupFigure& figure : figures(agents)) {
                facts.push_back({figure.label, roughly(figure.values[*group])});
            }
        }
        facts.push_back(
            {Text::tr("Age"), roughly(context.time() - agents.groups().founded(*group))});
    }
    return sections;
}

Inspection inspectCell(const World& world, const AgentStore& field, size_t cell)
{
    const Cells& cells = field.lattice();
    Inspection inspection{{field.serial(), cell},
                          shownName(world.scenario().plan(field.serial()).name)};
    inspection.sprite = {.place = field.steppedPlace(cell), .radius = 0.5F / cells.perX};
    field.kind().appearance.paintCells(field, {.colour = field.kind().appearance.colour},
                                       {cell, cell + 1}, &inspection.sprite.colour);
    inspection.sections = {traitsOf(field.stepped(), cell, Text::tr("State")),
                           {Text::tr("Cell"),
                            {{Text::tr("Column"), toText(cell % size_t(cells.columns))},
                             {Text::tr("Row"), toText(cell / size_t(cells.columns))}}}};
    return inspection;
}

} // namespace

std::optional<Inspection> inspect(const World& world, const AgentKey& key, float lag)
{
    const AgentStore* agents = world.find(key.population);
    if (agents != nullptr && agents->kind().isField() && key.id < agents->stepped().size()) {
        return inspectCell(world, *agents, key.id);
    }
    const auto row = agents != nullptr ? agents->rowOf(key.id) : std::nullopt;
    if (!row) {
        return std::nullopt;
    }
    const ViewContext context = world.contextOf(world.scenario().indexOf(key.population));
    const Appearance& appearance = agents->kind().appearance;
    Inspection inspection{key, shownName(world.scenario().plan(key.population).name)};
    for (const Draw& draw : {appearance.draw, appearance.colourModes.front().paint}) {
        if (draw) {
            draw(*agents, {.colour = appearance.colour}, {*row, *row + 1}, &inspection.sprite);
        }
    }
    inspection.sprite.place =
        context.arena.confined(inspection.sprite.place - agents->velocity(*row) * lag);
    inspection.sections = sectionsOf(context, *row);
    if (appearance.inspect) {
        appearance.inspect(context, *row, inspection);
    }
    if (agents->isMember(*row)) {
        inspection.genes = genesOf(agents->kind(), agents->settings());
        inspection.heredity = heredityOf(*agents, *row);
        inspection.group = agents->membership() != nullptr ? (*agents->membership())[*row] : 0;
        if (const auto group = agents->groups().find(inspection.group);
            group && agents->kind().hasSpecies()) {
            inspection.speciesHue = agents->groupHue(*group);
        }
    }
    return inspection;
}

} // namespace biotope
