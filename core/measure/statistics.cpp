#include "core/measure/statistics.h"
#include "core/measure/zone_statistics.h"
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

constexpr std::array quartileSuffixes{"_q1", "_q3"};

/// The value that a quarter are below, or three quarters, between the two nearest.
double quartileOf(const AgentStore& agents, const Gene& gene, bool upper)
{
    if (agents.headcount() == 0 || !gene.enabled(agents.settings())) {
        return noValue;
    }
    std::vector<double> values;
    values.reserve(agents.size());
    agents.forMembers([&](size_t row) { values.push_back(gene.get(agents, row)); });
    const double rank = (upper ? 0.75 : 0.25) * double(values.size() - 1);
    const auto below = values.begin() + std::ptrdiff_t(rank);
    std::ranges::nth_element(values, below);
    const double above =
        below + 1 < values.end() ? *std::min_element(below + 1, values.end()) : *below;
    return *below + (rank - std::floor(rank)) * (above - *below);
}

/// Written rules may have a statistic of that name themselves.
bool countsRefusedBirths(const KindSpec& kind)
{
    return !kind.isField() &&
           std::ranges::count(kind.statistics, refusedBirthsKey, &Statistic::key) == 0;
}

constexpr std::array geneSuffixes{"_mean", "_min", "_max"};

/// Calls `population(index)` and `gene(index, gene)` in the order of the statistics.
template <typename VisitPopulation, typename VisitGene>
void forSubjects(const Scenario& scenario, const VisitPopulation& population, const VisitGene& gene)
{
    for (const bool digits : {false, true}) {
        for (size_t index = 0; index < scenario.populations.size(); ++index) {
            if (!digits) {
                population(index);
            }
            for (const Gene& declared : scenario.populations[index].kind->genetics.genes) {
                if (declared.isDigit() == digits) {
                    gene(index, declared);
                }
            }
        }
    }
}

/// A trait's statistic hides its host's extra one of the same name.
StatisticNames extraNames(const Scenario& scenario)
{
    StatisticNames names;
    for (const PopulationPlan& plan : scenario.populations) {
        for (const ExtraStatistic& extra : plan.kind->extras) {
            const Statistic& declared = extra.declared;
            if (std::ranges::count(plan.kind->statistics, declared.key, &Statistic::key) == 0 &&
                std::ranges::none_of(plan.kind->genetics.genes, [&](const Gene& gene) {
                    return gene.key + "_mean" == declared.key;
                })) {
                names.push_back({.serial = plan.serial,
                                 .population = plan.name,
                                 .name = declared.key,
                                 .label = translated(declared.label),
                                 .extra = true});
            }
        }
        for (const Gene& gene : plan.kind->genetics.genes) {
            const std::array patterns{Text::tr("%1, lower quartile"),
                                      Text::tr("%1, upper quartile")};
            for (size_t part = 0; part < patterns.size(); ++part) {
                const std::string key = gene.key + quartileSuffixes[part];
                if (std::ranges::count(plan.kind->statistics, key, &Statistic::key) == 0) {
                    names.push_back({plan.serial,
                                     plan.name,
                                     key,
                                     filled(patterns[part], gene.translatedLabel()),
                                     gene.key,
                                     gene.translatedLabel(),
                                     gene.isDigit(),
                                     {},
                                     true});
                }
            }
        }
    }
    return names;
}

StatisticNames extraNames(const Scenario& scenario, const std::vector<Address>& chosen)
{
    const bool byZone = std::ranges::any_of(chosen, [](const Address& address) {
        return address.name.find('@') != std::string::npos || address.name.ends_with("_fst");
    });
    StatisticNames names = byZone           ? allStatisticNames(scenario)
                           : chosen.empty() ? StatisticNames()
                                            : extraNames(scenario);
    std::erase_if(names, [&](const StatisticName& name) {
        return !name.extra || std::ranges::count(chosen, name.address()) == 0;
    });
    return names;
}

/// `key` is the name without any zone.
double measureIn(const ViewContext& context, const StatisticName& name, const std::string& key)
{
    const AgentStore& agents = context.agents;
    const KindSpec& kind = agents.kind();
    if (!name.gene.empty()) {
        const Gene& gene = *std::ranges::find(kind.genetics.genes, name.gene, &Gene::key);
        const auto part = std::ranges::find(geneSuffixes, key.substr(name.gene.size()));
        return part == geneSuffixes.end()
                   ? quartileOf(agents, gene, key.ends_with(quartileSuffixes[1]))
                   : measureGene(agents, gene, context.pool)[size_t(part - geneSuffixes.begin())];
    }
    if (std::ranges::count(kind.statistics, key, &Statistic::key) > 0) {
        return kind.measure(context).at(key);
    }
    for (const ExtraStatistic& extra : kind.extras) {
        if (extra.declared.key == key) {
            return extra.measure(context);
        }
    }
    return double(key == "count"    ? agents.headcount()
                  : key == "births" ? agents.births()
                  : key == "deaths" ? agents.deaths()
                                    : agents.refusedBirths());
}

} // namespace

StatisticNames allStatisticNames(const Scenario& scenario)
{
    StatisticNames names = statisticNames(scenario);
    std::ranges::move(extraNames(scenario), std::back_inserter(names));
    std::ranges::move(extraNamesByZone(scenario, names), std::back_inserter(names));
    return names;
}

std::vector<Address> extrasAmong(const World& world, const Strings& keys)
{
    const StatisticNames names = allStatisticNames(world);
    std::vector<Address> extras;
    for (const std::string& key : keys) {
        if (const StatisticName& name = names[statisticIndex(names, key)]; name.extra) {
            extras.push_back(name.address());
        }
    }
    return extras;
}

StatisticNames statisticNames(const Scenario& scenario, const std::vector<Address>& extras)
{
    std::vector<StatisticName> names;
    const auto ofPopulation = [&](size_t index) {
        const Serial serial = scenario.populations[index].serial;
        const std::string& owner = scenario.populations[index].name;
        if (!scenario.populations[index].kind->isField()) {
            names.push_back({serial, owner, "count", Text::tr("Count")});
            names.push_back({serial, owner, "births", Text::tr("Births")});
            names.push_back({serial, owner, "deaths", Text::tr("Deaths")});
        }
        for (const Statistic& statistic : scenario.populations[index].kind->statistics) {
            names.push_back({serial, owner, statistic.key, translated(statistic.label)});
        }
    };
    const auto ofGene = [&](size_t index, const Gene& gene) {
        const std::array patterns{Text::tr("%1, mean"), Text::tr("%1, minimum"),
                                  Text::tr("%1, maximum")};
        const std::string label = gene.translatedLabel();
        for (size_t part = 0; part < patterns.size(); ++part) {
            names.push_back({scenario.populations[index].serial, scenario.populations[index].name,
                             gene.key + geneSuffixes[part], filled(patterns[part], label), gene.key,
                             label, gene.isDigit()});
        }
    };
    forSubjects(scenario, ofPopulation, ofGene);
    for (size_t index = 0; index < scenario.populations.size(); ++index) {
        std::ranges::move(namesByZone(scenario, index), std::back_inserter(names));
    }
    for (const PopulationPlan& plan : scenario.populations) {
        if (countsRefusedBirths(*plan.kind)) {
            names.push_back({plan.serial, plan.name, refusedBirthsKey, Text::tr("Births refused")});
        }
    }
    std::ranges::move(extraNames(scenario, extras), std::back_inserter(names));
    return names;
}

StatisticNames statisticNames(const World& world, const std::vector<Address>& extras)
{
    return statisticNames(world.scenario(), extras);
}

StatisticNames allStatisticNames(const World& world)
{
    return allStatisticNames(world.scenario());
}

std::vector<double> measure(const World& world, const std::vector<Address>& extras)
{
    std::vector<double> values;
    const auto ofPopulation = [&](size_t index) {
        const AgentStore& agents = world.population(index);
        const KindSpec& kind = agents.kind();
        if (!kind.isField()) {
            values.insert(values.end(), {double(agents.headcount()), double(agents.births()),
                                         double(agents.deaths())});
        }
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
    forSubjects(world.scenario(), ofPopulation, ofGene);
    for (size_t index = 0; index < world.populationCount(); ++index) {
        std::ranges::copy(measureByZone(world, world.population(index)),
                          std::back_inserter(values));
    }
    for (const PopulationPlan& plan : world.scenario().populations) {
        if (countsRefusedBirths(*plan.kind)) {
            values.push_back(double(world.population(plan.serial).refusedBirths()));
        }
    }
    for (const StatisticName& name : extraNames(world.scenario(), extras)) {
        values.push_back(measure(world, name));
    }
    return values;
}

double measure(const World& world, const StatisticName& name)
{
    const size_t index = world.scenario().indexOf(name.serial);
    if (name.zone.empty() && name.compared.empty()) {
        return measureIn(world.contextOf(index), name, name.name);
    }
    if (name.extra) {
        return measureExtraByZone(world, name, [&](const ViewContext& part) {
            return measureIn(part, name, before(name.name, '@'));
        });
    }
    const std::vector<StatisticName> names = namesByZone(world.scenario(), index);
    const auto found = std::ranges::find(names, name.name, &StatisticName::name);
    return found != names.end()
               ? measureByZone(world, world.population(index))[size_t(found - names.begin())]
               : noValue;
}

Histogram measureHistogram(const World& world, const std::string& key)
{
    Strings keys;
    for (size_t index = 0; index < world.populationCount(); ++index) {
        for (const HistogramSpec& histogram : world.population(index).kind().histograms) {
            if (sameName(keys.emplace_back(world.nameOf(index) + '.' + histogram.key), key)) {
                return histogram.measure(world.contextOf(index));
            }
        }
    }
    throw InputError(Text::tr("unknown statistic \"%1\"; %2"), key, suggestion(key, keys));
}

size_t statisticIndex(const std::vector<StatisticName>& names, const std::string& key)
{
    Strings keys;
    for (const StatisticName& name : names) {
        if (sameName(name.key(), key)) {
            return keys.size();
        }
        keys.push_back(name.key());
    }
    throw InputError(Text::tr("unknown statistic \"%1\"; %2"), key, suggestion(key, keys));
}

} // namespace biotope
