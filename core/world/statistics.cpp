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

} // namespace

std::vector<StatisticName> statisticNames(const World& world)
{
    std::vector<StatisticName> names;
    for (size_t index = 0; index < world.populationCount(); ++index) {
        const Serial serial = world.population(index).serial();
        const QString& owner = world.nameOf(index);
        names.push_back({serial, owner, "count", Text::tr("Count")});
        names.push_back({serial, owner, "births", Text::tr("Births")});
        names.push_back({serial, owner, "deaths", Text::tr("Deaths")});
        for (const Statistic& statistic : world.population(index).kind().statistics) {
            names.push_back({serial, owner, statistic.key, translated(statistic.label)});
        }
        for (const Gene& declared : world.population(index).kind().genetics.genes) {
            if (declared.whole()) {
                continue;
            }
            const QString& gene = declared.key;
            const QString label = declared.translatedLabel();
            names.push_back(
                {serial, owner, gene + "_mean", filled(Text::tr("%1, mean"), label), gene, label});
            names.push_back({serial, owner, gene + "_min", filled(Text::tr("%1, minimum"), label),
                             gene, label});
            names.push_back({serial, owner, gene + "_max", filled(Text::tr("%1, maximum"), label),
                             gene, label});
        }
    }
    return names;
}

std::vector<double> measure(const World& world)
{
    std::vector<double> values;
    for (size_t index = 0; index < world.populationCount(); ++index) {
        const AgentStore& population = world.population(index);
        const auto count = double(population.headcount());
        values.insert(values.end(),
                      {count, double(population.births()), double(population.deaths())});
        const KindSpec& kind = population.kind();
        const Measurements own =
            kind.measure ? kind.measure(world.contextOf(index)) : Measurements();
        for (const Statistic& statistic : kind.statistics) {
            values.push_back(own.at(statistic.key));
        }
        for (const Gene& gene : kind.genetics.genes) {
            if (gene.whole()) {
                continue;
            }
            const auto all =
                world.machine().pool.sum<Spread>(population.size(), 8192, [&](Strip strip) {
                    Spread spread;
                    for (size_t row = strip.begin; row < strip.end; ++row) {
                        const double value = gene.get(population, row);
                        spread += {value, value, value};
                    }
                    return spread;
                });
            const Spread shown = count > 0 ? all : Spread{0, 0, 0};
            values.insert(values.end(),
                          {shown.sum / std::max(count, 1.0), shown.least, shown.greatest});
        }
    }
    return values;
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
