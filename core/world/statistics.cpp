#include "core/world/statistics.h"

#include "core/world/world.h"

namespace biotope {
namespace {

struct Spread {
    double sum = 0;
    double least = std::numeric_limits<double>::infinity();
    double greatest = -std::numeric_limits<double>::infinity();

    void operator+=(const Spread& other)
    {
        sum += other.sum;
        least = std::min(least, other.least);
        greatest = std::max(greatest, other.greatest);
    }
};

/// The mean, the minimum and the maximum.
std::array<double, 3> measureGene(const AgentStore& agents, const Gene& gene, ThreadPool& pool)
{
    const size_t count = agents.headcount();
    if (count == 0 || !gene.enabled(agents.settings())) {
        return {noValue, noValue, noValue};
    }
    const auto all = pool.sum<Spread>(agents.size(), 8192, [&](Strip strip) {
        Spread spread;
        for (size_t row = strip.begin; row < strip.end; ++row) {
            if (agents.isMember(row)) {
                const double value = gene.get(agents, row);
                spread += {value, value, value};
            }
        }
        return spread;
    });
    return {all.sum / double(count), all.least, all.greatest};
}

constexpr std::array geneSuffixes{"_mean", "_min", "_max"};

/// Calls `population(index)` and `gene(index, gene)` in the order of the statistics.
template <typename VisitPopulation, typename VisitGene>
void forSubjects(const World& world, const VisitPopulation& population, const VisitGene& gene)
{
    for (const bool digits : {false, true}) {
        for (size_t index = 0; index < world.populationCount(); ++index) {
            if (!digits) {
                population(index);
            }
            for (const Gene& declared : world.population(index).kind().genetics.genes) {
                if (declared.whole() == digits) {
                    gene(index, declared);
                }
            }
        }
    }
}

} // namespace

std::vector<StatisticName> statisticNames(const World& world)
{
    std::vector<StatisticName> names;
    const auto ofPopulation = [&](size_t index) {
        const Serial serial = world.population(index).serial();
        const QString& owner = world.nameOf(index);
        names.push_back({serial, owner, "count", Text::tr("Count")});
        names.push_back({serial, owner, "births", Text::tr("Births")});
        names.push_back({serial, owner, "deaths", Text::tr("Deaths")});
        for (const Statistic& statistic : world.population(index).kind().statistics) {
            names.push_back({serial, owner, statistic.key, translated(statistic.label)});
        }
    };
    const auto ofGene = [&](size_t index, const Gene& gene) {
        const std::array patterns{Text::tr("%1, mean"), Text::tr("%1, minimum"),
                                  Text::tr("%1, maximum")};
        const QString label = gene.translatedLabel();
        for (size_t part = 0; part < patterns.size(); ++part) {
            names.push_back({world.population(index).serial(), world.nameOf(index),
                             gene.key + geneSuffixes[part], filled(patterns[part], label), gene.key,
                             label, gene.whole()});
        }
    };
    forSubjects(world, ofPopulation, ofGene);
    return names;
}

std::vector<double> measure(const World& world)
{
    std::vector<double> values;
    const auto ofPopulation = [&](size_t index) {
        const AgentStore& agents = world.population(index);
        values.insert(values.end(), {double(agents.headcount()), double(agents.births()),
                                     double(agents.deaths())});
        const KindSpec& kind = agents.kind();
        const Measurements own =
            kind.measure ? kind.measure(world.contextOf(index)) : Measurements();
        for (const Statistic& statistic : kind.statistics) {
            values.push_back(own.at(statistic.key));
        }
    };
    const auto ofGene = [&](size_t index, const Gene& gene) {
        const auto parts = measureGene(world.population(index), gene, world.machine().pool);
        values.insert(values.end(), parts.begin(), parts.end());
    };
    forSubjects(world, ofPopulation, ofGene);
    return values;
}

double measure(const World& world, const StatisticName& name)
{
    const size_t index = world.scenario().indexOf(name.serial);
    const AgentStore& agents = world.population(index);
    if (!name.gene.isEmpty()) {
        const Gene& gene = *std::ranges::find(agents.kind().genetics.genes, name.gene, &Gene::key);
        const auto part = std::ranges::find(geneSuffixes, name.name.mid(name.gene.size()));
        return measureGene(agents, gene, world.machine().pool)[size_t(part - geneSuffixes.begin())];
    }
    if (name.name == "count") {
        return double(agents.headcount());
    }
    if (name.name == "births" || name.name == "deaths") {
        return double(name.name == "births" ? agents.births() : agents.deaths());
    }
    return agents.kind().measure(world.contextOf(index)).at(name.name);
}

size_t statisticIndex(const std::vector<StatisticName>& names, const QString& key)
{
    QStringList keys;
    for (const StatisticName& name : names) {
        if (sameName(name.key(), key)) {
            return size_t(keys.size());
        }
        keys << name.key();
    }
    throw InputError(Text::tr("unknown statistic \"%1\"; %2"), key, suggestion(key, keys));
}

} // namespace biotope
