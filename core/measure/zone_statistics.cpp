#include "core/measure/zone_statistics.h"
#include "core/heredity/allele_counts.h"
#include "core/world/world.h"

#include <bit>
#include <numeric>

namespace biotope {

namespace {

/// For each row, the last of these zones that holds it, or their number if none does.
std::vector<size_t> zonesOfRows(const World& world, const AgentStore& agents, const Strings& zones)
{
    std::vector<size_t> found(agents.stepped().size(), zones.size());
    const ZoneMap* map = world.terrain().map();
    for (size_t index = 0; map != nullptr && index < zones.size(); ++index) {
        const auto zone = world.scenario().habitat.findZone(zones[index]);
        const std::uint64_t bit =
            zone ? std::uint64_t(1) << *zone & ~world.terrain().solidZones() : 0;
        for (size_t row = 0; row < found.size(); ++row) {
            found[row] = (map->holdersOf(agents.steppedPlace(row)) & bit) != 0 ? index : found[row];
        }
    }
    return found;
}

/// The share of a gene's variance that lies between the zones' means.
double shareBetween(const AgentStore& agents, const Gene& gene, const std::vector<size_t>& zoneOf,
                    size_t zones)
{
    std::vector<double> sums(zones + 1);
    std::vector<size_t> counts(zones + 1);
    agents.forMembers([&](size_t row) {
        sums[zoneOf[row]] += gene.get(agents, row);
        ++counts[zoneOf[row]];
    });
    counts.pop_back();
    const double mean = meanOf(std::accumulate(sums.begin(), sums.end() - 1, 0.0),
                               std::accumulate(counts.begin(), counts.end(), size_t(0)));
    double between = 0;
    double total = 0;
    agents.forMembers([&](size_t row) {
        if (const size_t zone = zoneOf[row]; zone < zones) {
            const double ofZone = meanOf(sums[zone], counts[zone]) - mean;
            const double own = gene.get(agents, row) - mean;
            between += ofZone * ofZone;
            total += own * own;
        }
    });
    const bool compares =
        zones - size_t(std::ranges::count(counts, 0)) > 1 && gene.enabled(agents.settings());
    return compares && total > 0 ? between / total : noValue;
}

double measureFixation(const World& world, const StatisticName& name)
{
    const AgentStore& agents = world.population(name.serial);
    const Genetics& genetics = agents.kind().genetics;
    const std::vector<size_t> zoneOf = zonesOfRows(world, agents, name.compared);
    const auto chromosome =
        std::ranges::find(genetics.chromosomes, name.gene, &ChromosomeSpec::key);
    if (chromosome == genetics.chromosomes.end()) {
        return shareBetween(agents, *std::ranges::find(genetics.genes, name.gene, &Gene::key),
                            zoneOf, name.compared.size());
    }
    std::vector<AlleleCounts> groups;
    groups.reserve(name.compared.size());
    for (size_t zone = 0; zone < name.compared.size(); ++zone) {
        groups.emplace_back(agents[chromosome->column].values(), chromosome->sites,
                            [&](size_t row) { return zoneOf[row] == zone; });
    }
    return fixationIndex(groups);
}

void addFixationNames(const PopulationPlan& plan, const Strings& zones, StatisticNames& names)
{
    constexpr size_t mostPaired = 8;
    const auto add = [&](const std::string& key, const std::string& label) {
        const StatisticName all{.serial = plan.serial,
                                .population = plan.name,
                                .name = key + "_fst",
                                .label = filled(Text::tr("%1, F_ST between zones"), label),
                                .gene = key,
                                .extra = true,
                                .compared = zones};
        names.push_back(all);
        for (size_t pair = 0; zones.size() <= mostPaired && pair < zones.size() * zones.size();
             ++pair) {
            if (const Strings two{zones[pair / zones.size()], zones[pair % zones.size()]};
                two[0] != two[1]) {
                StatisticName& name = names.emplace_back(all);
                name.name += '@' + joined(two, '@');
                name.label += " @ " + shownName(joined(two, ", "));
                name.compared = two;
            }
        }
    };
    for (const ChromosomeSpec& chromosome : plan.kind->genetics.chromosomes) {
        add(chromosome.key, chromosome.label);
    }
    for (const Gene& gene : plan.kind->genetics.genes) {
        add(gene.key, gene.translatedLabel());
    }
}

} // namespace

/// For each zone: the count, and then the mean of each gene.
std::vector<double> measureByZone(const World& world, const AgentStore& agents)
{
    const ZoneMap* map = world.terrain().map();
    if (map == nullptr || agents.kind().isField()) {
        return {};
    }
    const std::vector<Gene>& genes = agents.kind().genetics.genes;
    const std::uint64_t open = ~world.terrain().solidZones();
    const size_t each = 1 + genes.size();
    const size_t size = each * map->areas().size();
    const auto parts = world.machine().pool.collect<double>(
        agents.size(), 16384, [&](Strip strip, std::vector<double>& sums) {
            sums.resize(size);
            for (size_t row = strip.begin; row < strip.end; ++row) {
                for (auto left = agents.isMember(row) ? map->holdersOf(agents.place(row)) & open
                                                      : 0;
                     left != 0; left &= left - 1) {
                    double* ofZone = &sums[each * size_t(std::countr_zero(left))];
                    ofZone[0] += 1;
                    for (size_t gene = 0; gene < genes.size(); ++gene) {
                        ofZone[1 + gene] += genes[gene].get(agents, row);
                    }
                }
            }
        });
    std::vector<double> values(size);
    for (size_t index = 0; index < parts.size(); ++index) {
        values[index % size] += parts[index];
    }
    for (size_t index = 0; index < size; ++index) {
        if (const size_t part = index % each; part > 0) {
            values[index] = genes[part - 1].enabled(agents.settings())
                                ? meanOf(values[index], size_t(values[index - part]))
                                : noValue;
        }
    }
    return values;
}

StatisticNames namesByZone(const Scenario& scenario, size_t population)
{
    const PopulationPlan& plan = scenario.populations[population];
    if (plan.kind->isField()) {
        return {};
    }
    std::vector<StatisticName> names;
    for (const Zone& zone : scenario.habitat.zones) {
        const std::string where = " @ " + shownName(zone.name);
        names.push_back({.serial = plan.serial,
                         .population = plan.name,
                         .name = "count@" + zone.name,
                         .label = Text::tr("Count") + where,
                         .zone = zone.name});
        for (const Gene& gene : plan.kind->genetics.genes) {
            const std::string label = gene.translatedLabel();
            names.push_back({plan.serial, plan.name, gene.key + "_mean@" + zone.name,
                             filled(Text::tr("%1, mean"), label) + where, gene.key, label,
                             gene.isDigit(), zone.name});
        }
    }
    return names;
}

StatisticNames extraNamesByZone(const Scenario& scenario, const StatisticNames& whole)
{
    Strings zones;
    std::ranges::transform(scenario.habitat.zones, std::back_inserter(zones), &Zone::name);
    StatisticNames names;
    for (const StatisticName& name : zones.empty() ? std::span<const StatisticName>() : whole) {
        const KindSpec& kind = *scenario.plan(name.serial).kind;
        const bool isUsual = !name.zone.empty() || name.name == "count" ||
                             (!name.gene.empty() && name.name == name.gene + "_mean");
        if (isUsual || name.name == refusedBirthsKey || contains(kind.wholeOnly, name.name) ||
            kind.topology.form == Topology::Form::Single) {
            continue;
        }
        for (const std::string& zone : zones) {
            StatisticName& part = names.emplace_back(name);
            part.name += '@' + zone;
            part.label += " @ " + shownName(zone);
            part.zone = zone;
            part.extra = true;
        }
    }
    for (const PopulationPlan& plan :
         zones.size() > 1 ? std::span(scenario.populations) : std::span<const PopulationPlan>()) {
        addFixationNames(plan, zones, names);
    }
    return names;
}

double measureExtraByZone(const World& world, const StatisticName& name,
                          const std::function<double(const ViewContext&)>& measure)
{
    if (!name.compared.empty()) {
        return measureFixation(world, name);
    }
    const ViewContext whole = world.contextOf(world.scenario().indexOf(name.serial));
    const AgentStore& agents = whole.agents;
    if (const std::string key = before(name.name, '@');
        !agents.kind().isField() && (key == "births" || key == "deaths")) {
        const auto found = agents.zoneTallies().byZone.find(name.zone);
        return found != agents.zoneTallies().byZone.end()
                   ? double(
                         found->second[key == "births" ? ZoneTallies::births : ZoneTallies::deaths])
                   : 0;
    }
    std::vector<bool> rows;
    std::ranges::transform(zonesOfRows(world, agents, {name.zone}), std::back_inserter(rows),
                           [](size_t zone) { return zone == 0; });
    const auto inZone = agents.kind().isField() ? nullptr : agents.part(rows, whole.pool);
    const ViewContext::Part part{whole, rows};
    return measure({{whole.pool, whole.simd, whole.arena, whole.obstacles,
                     inZone ? *inZone : agents, whole.settings, whole.dt, whole.step, whole.seed,
                     nullptr, whole.exactDt, nullptr, whole.society},
                    whole.population,
                    whole.eats,
                    whole.eatenBy,
                    whole.flees,
                    whole.follows,
                    whole.everyone,
                    &part});
}

} // namespace biotope
