#include "core/agents/genetics.h"
#include "core/agents/context.h"
#include "core/brain/brain.h"

namespace biotope {

Gene Gene::in(const Schema& schema, ColumnHandle<float> column,
              std::optional<ParameterHandle> enabledBy)
{
    const ColumnSpec& spec = schema.entries().at(column.index).spec;
    return {spec.name, spec.label, spec.allowed, column, enabledBy};
}

std::string Gene::translatedLabel() const
{
    return qualifier.empty() ? translated(label) : filled(translated(qualifier), translated(label));
}

double Gene::get(const AgentStore& agents, size_t row) const
{
    if (const auto* digit = std::get_if<Digit>(&home)) {
        return agents[digit->column][row] / digit->place % 10;
    }
    if (const auto* column = std::get_if<ColumnHandle<std::int64_t>>(&home)) {
        return double(agents[*column][row]);
    }
    return agents[std::get<ColumnHandle<float>>(home)][row];
}

void Gene::set(AgentStore& agents, size_t row, double value) const
{
    if (const auto* digit = std::get_if<Digit>(&home)) {
        agents[digit->column][row] += std::int32_t(value - get(agents, row)) * digit->place;
    } else if (const auto* column = std::get_if<ColumnHandle<std::int64_t>>(&home)) {
        agents[*column][row] = std::int64_t(value);
    } else {
        agents[std::get<ColumnHandle<float>>(home)][row] = float(value);
    }
}

std::vector<size_t> ChromosomeSpec::followedSites() const
{
    constexpr size_t most = 12;
    std::vector<size_t> followed(std::min(sites, most));
    for (size_t index = 1; index < followed.size(); ++index) {
        followed[index] = index * (sites - 1) / (followed.size() - 1);
    }
    return followed;
}

const InheritedPart* Genetics::findPart(std::string_view name) const
{
    const auto found = std::ranges::find(parts, name, &InheritedPart::name);
    return found != parts.end() ? &*found : nullptr;
}

std::vector<GeneSpec> genesOf(const KindSpec& kind, const Settings& settings)
{
    std::vector<GeneSpec> specs;
    for (const Gene& gene : kind.genetics.genes) {
        if (gene.enabled(settings)) {
            specs.push_back({gene.key, gene.translatedLabel(), gene.range, gene.whole()});
        }
    }
    return specs;
}

Heredity heredityOf(const AgentStore& agents, size_t row)
{
    const Genetics& genetics = agents.kind().genetics;
    Heredity heredity{agents.kind().name};
    for (const Gene& gene : genetics.genes) {
        if (gene.enabled(agents.settings())) {
            heredity.genes[gene.key] = gene.get(agents, row);
        }
    }
    if (genetics.brain) {
        heredity.brain = agents[*genetics.brain][row].sharedGenome();
    }
    for (const InheritedPart& part : genetics.parts) {
        heredity.parts[part.name] = part.get(agents.declared(part.column), row);
    }
    for (const ChromosomeSpec& chromosome : genetics.chromosomes) {
        heredity.chromosomes[chromosome.key] = agents[chromosome.column][row];
    }
    return heredity;
}

void checkHeredity(const KindSpec& kind, const Settings& settings, const Heredity& heredity)
{
    if (!heredity.kind.empty() && heredity.kind != kind.name) {
        throw InputError(Text::tr("these genes are for %1, not for %2"), heredity.kind, kind.name);
    }
    const std::vector<GeneSpec> specs = genesOf(kind, settings);
    for (const auto& [key, value] : heredity.genes) {
        const auto spec = std::ranges::find_if(
            specs, [&, &given = key](const GeneSpec& each) { return sameName(each.key, given); });
        if (spec == specs.end()) {
            Strings keys;
            for (const GeneSpec& known : specs) {
                keys.push_back(known.key);
            }
            throw InputError(Text::tr("unknown gene \"%1\"; %2"), key, suggestion(key, keys));
        }
        Parameter{.type = spec->whole ? ValueType::Whole : ValueType::Real, .allowed = spec->range}
            .check(key, double(float(spec->range.low)) == value    ? spec->range.low
                        : double(float(spec->range.high)) == value ? spec->range.high
                                                                   : value);
    }
    for (const auto& [key, given] : heredity.chromosomes) {
        const auto spec = std::ranges::find(kind.genetics.chromosomes, key, &ChromosomeSpec::key);
        if (spec == kind.genetics.chromosomes.end()) {
            throw InputError(Text::tr("%1 inherit no \"%2\""), kind.name, key);
        }
        if (given.sites() != spec->sites) {
            throw InputError(Text::tr("\"%1\" has %2 sites, and must have %3"), key, given.sites(),
                             spec->sites);
        }
    }
    if (heredity.brain) {
        if (!kind.genetics.brain) {
            throw InputError(Text::tr("%1 have no brains"), kind.name);
        }
        kind.genetics.fitBrain(settings, *heredity.brain);
    }
    for (const auto& [name, value] : heredity.parts) {
        if (kind.genetics.findPart(name) == nullptr) {
            throw InputError(Text::tr("%1 inherit no \"%2\""), kind.name, name);
        }
    }
}

Strings adaptationOf(const KindSpec& kind, const Settings& settings, const Heredity& heredity)
{
    const auto fitted =
        heredity.brain ? kind.genetics.fitBrain(settings, *heredity.brain) : std::nullopt;
    return fitted ? Strings{filled(
                        Text::tr("a brain with %1 inputs was adapted to the %2 of these %3, and "
                                 "will not behave quite as it did"),
                        heredity.brain->inputs, fitted->inputs, kind.name)}
                  : Strings();
}

void inherit(const ActContext& context, size_t row, const Heredity& heredity)
{
    const Genetics& genetics = context.agents.kind().genetics;
    const Heredity former = heredityOf(context.agents, row);
    for (const Gene& gene : genetics.genes) {
        // A genome file's keys are in lower case.
        auto given = heredity.genes.find(gene.key);
        given = given != heredity.genes.end() ? given : heredity.genes.find(lowerCase(gene.key));
        if (given != heredity.genes.end()) {
            gene.set(context.agents, row, given->second);
        }
    }
    for (const ChromosomeSpec& chromosome : genetics.chromosomes) {
        if (const auto given = heredity.chromosomes.find(chromosome.key);
            given != heredity.chromosomes.end()) {
            context[chromosome.column][row] = given->second;
        }
    }
    if (heredity.brain) {
        Column<Brain>& brains = context[*genetics.brain];
        brains[row] =
            Brain(genetics.fitBrain(context.settings, *heredity.brain).value_or(*heredity.brain),
                  brains.pool());
    }
    for (const auto& [name, value] : heredity.parts) {
        const InheritedPart& part = *genetics.findPart(name);
        part.set(context.agents.declared(part.column), row, value);
    }
    if (genetics.blind) {
        context[*genetics.blind][row] = std::uint8_t(heredity.blind);
    }
    if (genetics.edited) {
        genetics.edited(context, row, former);
    }
}

} // namespace biotope
