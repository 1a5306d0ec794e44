#include "core/rules/heredity/chromosomes.h"
#include "core/agents/inspection.h"
#include "core/heredity/allele_counts.h"
#include "core/rules/heredity/chance.h"

namespace biotope::rules {

namespace {

Inspection::Section sectionOf(const std::string& label, const Chromosome& chromosome)
{
    constexpr size_t mostMarks = 200;
    const size_t marks = std::min(chromosome.sites(), mostMarks);
    Inspection::Section section{label};
    for (size_t strand = 0; strand < 2; ++strand) {
        Inspection::Fact& fact = section.facts.emplace_back(Inspection::Fact{
            filled(Text::tr("Strand %1"), strand + 1), chromosome.text(strand), {}, true});
        for (size_t mark = 0; mark < marks; ++mark) {
            const auto sites = std::string_view(fact.text)
                                   .substr(0, (mark + 1) * chromosome.sites() / marks)
                                   .substr(mark * chromosome.sites() / marks);
            fact.strip.push_back(float(std::ranges::count(sites, '1')) / float(sites.size()));
        }
    }
    section.facts.push_back({Text::tr("Sum"), toText(chromosome.ones())});
    return section;
}

void addStatistics(KindSpec& kind, const ChromosomeSpec& spec)
{
    kind.statistics.push_back(
        {spec.key + "_frequency", filled(Text::tr("%1, allele frequency"), spec.label), {}, true});
    kind.statistics.push_back(
        {spec.key + "_heterozygosity", filled(Text::tr("%1, heterozygosity"), spec.label)});
    kind.statistics.push_back(
        {spec.key + "_fis", filled(Text::tr("%1, inbreeding (F_IS)"), spec.label)});
    kind.measure = [others = kind.measure, spec](const ViewContext& context) {
        Measurements values = others(context);
        const AlleleCounts counts(context[spec.column].values(), spec.sites);
        values[spec.key + "_frequency"] = counts.meanFrequency();
        values[spec.key + "_heterozygosity"] = counts.heterozygosity();
        values[spec.key + "_fis"] = counts.inbreeding();
        return values;
    };
    for (const size_t site : spec.followedSites()) {
        kind.extras.push_back(
            {{spec.siteKey(site), filled(Text::tr("%1, site %2"), spec.label, site)},
             [column = spec.column, site](const Context& context) {
                 double ones = 0;
                 for (const Chromosome& chromosome : context[column].values()) {
                     ones += chromosome.dosage(site);
                 }
                 return meanOf(ones, 2 * context.agents.size());
             }});
    }
}

} // namespace

Inheritance addChromosome(KindSpec& kind, const Loci& loci, const std::string& label)
{
    const auto column = kind.columns.addInternal<Chromosome>(loci.name);
    const ChromosomeSpec spec{loci.name, label, loci.sites, column};
    kind.genetics.chromosomes.push_back(spec);
    kind.capacity.bytesEach += 2 * sizeof(Chromosome) + 32 + double(loci.sites) / 4;
    if (const auto mutation = handleOf(kind, loci.mutation.parameter);
        mutation && !kind.genetics.sourcesOfNovelty.empty()) {
        kind.genetics.sourcesOfNovelty.push_back(*mutation);
    }
    addStatistics(kind, spec);
    kind.appearance.inspect = [others = kind.appearance.inspect, spec](
                                  const ViewContext& context, size_t row, Inspection& inspection) {
        inspection.sections.insert(inspection.sections.begin(),
                                   sectionOf(spec.label, context[spec.column][row]));
        if (others) {
            others(context, row, inspection);
        }
    };
    return {[spec, frequency = Chance(kind, loci.frequency)](const ActContext& context, size_t row,
                                                             Random& random) {
                context[spec.column][row] =
                    Chromosome::drawn(spec.sites, frequency.at(context, row), random.key());
            },
            [column, mutation = Chance(kind, loci.mutation),
             recombination = Chance(kind, loci.recombination)](const ActContext& context,
                                                               const Kin& kin, Random& random) {
                Column<Chromosome>& all = context[column];
                all[kin.child] = Chromosome::childOf(
                    all[kin.parent], kin.mate != noRow ? &all[kin.mate] : nullptr,
                    {mutation.at(context, kin.parent), recombination.at(context, kin.parent)},
                    random.key());
            },
            [spec](const AgentStore& agents, size_t row) {
                return agents[spec.column][row].sites() == spec.sites;
            }};
}

} // namespace biotope::rules
