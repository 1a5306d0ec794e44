// What a population tells of one agent.

#include "core/world/population.h"

namespace biotope {

std::vector<GeneSpec> Population::genes() const
{
    std::vector<GeneSpec> specs;
    for (const AnyColumn* column : m_agents.columnsOf(ColumnRole::Gene)) {
        const ColumnSpec& spec = column->spec();
        specs.push_back({spec.name, translated(spec.label), spec.allowed});
    }
    return specs;
}

std::vector<double> Population::genesOf(size_t row) const
{
    std::vector<double> values;
    for (const AnyColumn* column : m_agents.columnsOf(ColumnRole::Gene)) {
        values.push_back(column->number(row));
    }
    return values;
}

Heredity Population::heredityOf(size_t row) const
{
    Heredity heredity{m_kind.name, {}, brainOf(row)};
    const std::vector<GeneSpec> specs = genes();
    const std::vector<double> values = genesOf(row);
    for (size_t gene = 0; gene < specs.size(); ++gene) {
        heredity.genes[specs[gene].key] = values[gene];
    }
    return heredity;
}

void Population::inspect(const Context& context, size_t row, Inspection& inspection) const
{
    const auto describe = [&](const Table& table, size_t index, ColumnRole role,
                              const QString& title) {
        Inspection::Section section{title};
        for (const AnyColumn* column : table.columnsOf(role)) {
            const ColumnSpec& spec = column->spec();
            const bool isShare =
                spec.allowed.low >= 0 && spec.allowed.high == 1 && column->isReal();
            section.facts.push_back(
                {translated(spec.label), roughly(*column, index),
                 isShare ? std::optional(float(column->number(index))) : std::nullopt,
                 spec.copyable});
        }
        if (!section.facts.empty()) {
            inspection.sections.push_back(section);
        }
    };
    describe(m_agents, row, ColumnRole::Gene, Text::tr("Genes"));
    describe(m_agents, row, ColumnRole::Trait, Text::tr("State"));
    inspection.sections.push_back({Text::tr("Motion"),
                                   {{Text::tr("Place"), roughly(x[row]) + ", " + roughly(y[row])},
                                    {Text::tr("Speed"), roughly(length(velocity(row)))}}});
    if (const auto group =
            m_membership != nullptr ? m_groups.find((*m_membership)[row]) : std::nullopt) {
        describe(m_groups, *group, ColumnRole::Trait, translated(m_membership->spec().label));
        for (const GroupFigure& figure : groupFigures()) {
            inspection.sections.back().facts.push_back(
                {figure.label, roughly(figure.values[*group])});
        }
        inspection.sections.back().facts.push_back(
            {Text::tr("Age"), roughly(context.time() - m_groups.founded[*group])});
    }
}

} // namespace biotope
