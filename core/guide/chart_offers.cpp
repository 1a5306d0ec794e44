#include "core/guide/chart_offers.h"
#include "core/picture/zone_tints.h"
#include "core/run/live/frame.h"

namespace biotope {
namespace {

/// Null if the kind has not declared it.
const Statistic* declarationOf(const KindSpec& kind, const std::string& key)
{
    const auto own = std::ranges::find(kind.statistics, key, &Statistic::key);
    const auto extra = std::ranges::find_if(
        kind.extras, [&](const ExtraStatistic& each) { return each.declared.key == key; });
    return own != kind.statistics.end() ? &*own
           : extra != kind.extras.end() ? &extra->declared
                                        : nullptr;
}

class Offers {
public:
    Offers(const Summary& world, const SceneRequest& view) : m_world(world), m_view(view)
    {
        m_hasStory = std::ranges::any_of(
            view.looks, [](const auto& entry) { return !entry.second.charts.empty(); });
        // Genes' charts come before a kind's own, and one row of them is all that shows at first.
        const bool hasGenes =
            std::ranges::any_of(*world.statisticNames, [](const StatisticName& name) {
                return !name.gene.empty() && !name.ofDigit;
            });
        m_hasRoom = world.scenario->populations.size() <= (hasGenes ? 1 : 2);
        for (const StatisticName& name : *world.statisticNames) {
            if (isOfOneSite(name)) {
                continue;
            }
            if (!name.zone.empty()) {
                addByZone(name);
            } else if (name.gene.empty() || !name.compared.empty()) {
                addStatistic(name);
            } else if (name.name == name.gene + "_mean") {
                addGene(name);
            }
        }
        for (const PopulationPlan& plan : world.scenario->populations) {
            for (const ChromosomeSpec& chromosome : plan.kind->genetics.chromosomes) {
                const ChartPlan sites = sitesChart(plan, chromosome, view.palette);
                m_offers.push_back({sites, shownName(plan.name),
                                    isUsual(sites.id, plan.serial, chromosome.key, false)});
            }
            for (const HistogramSpec& histogram : plan.kind->histograms) {
                const std::string id = plan.name + '.' + histogram.key;
                const std::string owner = shownName(plan.name);
                add({id, owner + ": " + histogram.label, histogram.label, {}, true}, owner,
                    isUsual(id, plan.serial, histogram.key, true),
                    curveOf({plan.serial, plan.name}));
            }
        }
    }

    std::vector<ChartOffer> inOrder()
    {
        std::ranges::stable_sort(m_offers, {}, [this](const ChartOffer& offer) {
            // What differs between zones is what such a world is about.
            return offer.plan.id == "population"                                       ? -2
                   : offer.plan.id.ends_with('@') || offer.plan.id.ends_with(".count") ? -1
                   : m_story.contains(offer.plan.id) ? m_story.at(offer.plan.id)
                                                     : 1000;
        });
        return m_offers;
    }

private:
    void add(const ChartPlan& plan, const std::string& group, bool usual,
             const ChartPlan::Curve& curve)
    {
        auto offer = std::ranges::find(m_offers, plan.id,
                                       [](const ChartOffer& known) { return known.plan.id; });
        if (offer == m_offers.end()) {
            offer = m_offers.insert(offer, {plan, group});
        }
        offer->plan.curves.push_back(curve);
        offer->usual = offer->usual || usual;
    }

    /// Whether it is among the charts that the world's author has chosen, if any were.
    bool isUsual(const std::string& id, Serial population, const std::string& key, bool otherwise)
    {
        const auto place = indexOf(m_view.lookOf({population}).charts, key);
        if (place >= 0) {
            m_story.try_emplace(id, int(place));
        }
        return m_hasStory ? place >= 0 : otherwise;
    }

    const KindSpec& kindOf(const StatisticName& name) const
    {
        return *m_world.scenario->plan(name.serial).kind;
    }

    ChartPlan::Curve curveOf(const StatisticName& name) const
    {
        return {shownName(name.population),
                m_view.colourOf({name.serial}, kindOf(name).appearance.colour), name};
    }

    bool isOfOneSite(const StatisticName& name) const
    {
        return name.extra &&
               std::ranges::any_of(kindOf(name).genetics.chromosomes,
                                   [&](const ChromosomeSpec& spec) {
                                       return name.name.starts_with(spec.key + "_site_");
                                   });
    }

    void addByZone(const StatisticName& name)
    {
        const Habitat& habitat = m_world.scenario->habitat;
        const size_t zone = habitat.indexOfZone(name.zone);
        if (habitat.zones[zone].valueOf(solidKey).value_or(0) != 0) {
            return;
        }
        const std::string owner = shownName(name.population);
        const ChartPlan::Curve curve{shownName(name.zone),
                                     colourOfZone(habitat, zone, m_view.palette), name};
        if (name.extra) {
            const std::string label = before(name.label, '@');
            if (name.gene.empty()) {
                add({withoutZone(name.key()) + "@",
                     filled(Text::tr("%1: %2 by zone"), owner, trimmed(label)), label},
                    owner, false, curve);
            }
            return;
        }
        const bool isCount = name.gene.empty();
        const std::string what =
            isCount ? Text::tr("Count") : filled(Text::tr("%1 gene"), name.geneLabel);
        const bool measured = std::ranges::any_of(m_world.history->series(name.address()),
                                                  [](double value) { return hasValue(value); });
        add({withoutZone(name.key()) + "@", filled(Text::tr("%1: %2 by zone"), owner, what),
             isCount ? Text::tr("Number alive") : filled(Text::tr("%1, mean"), what)},
            owner,
            !kindOf(name).anatomy.rooted && !name.ofDigit &&
                (isCount || (m_hasStory ? contains(m_view.lookOf({name.serial}).charts, name.gene)
                                        : measured)),
            curve);
    }

    void addStatistic(const StatisticName& name)
    {
        if (name.name == "count") {
            add({"population", Text::tr("Population"), Text::tr("Number alive")}, {}, true,
                curveOf(name));
        }
        const Statistic* declared = declarationOf(kindOf(name), name.name);
        const std::string unit = declared != nullptr ? translated(declared->unit) : std::string();
        const std::string owner = shownName(name.population);
        add({name.key(), owner + ": " + name.label,
             unit.empty() ? name.label : filled("%1 (%2)", name.label, unit)},
            owner,
            isUsual(name.key(), name.serial, name.name,
                    declared != nullptr && declared->featured && m_hasRoom) ||
                isDwarfed(name),
            curveOf(name));
    }

    /// Thirty hawks lie flat under twenty thousand starlings, and need a chart of their own.
    bool isDwarfed(const StatisticName& name) const
    {
        const auto atFirst = [this](Serial population) {
            const auto counts = m_world.history->series({population, "count"});
            return counts.empty() ? 0 : counts.front();
        };
        return name.name == "count" && atFirst(name.serial) > 0 &&
               std::ranges::any_of(m_world.scenario->populations, [&](const PopulationPlan& plan) {
                   return atFirst(plan.serial) > 20 * atFirst(name.serial);
               });
    }

    void addGene(const StatisticName& name)
    {
        const auto named = [&](const char* suffix, bool extra) {
            StatisticName other = name;
            other.name = name.gene + suffix;
            other.extra = extra;
            return other;
        };
        ChartPlan::Curve curve = curveOf(name);
        curve.bands = {{named("_min", false), named("_max", false)},
                       {named("_q1", true), named("_q3", true)}};
        // A gene in which nobody has ever differed is switched off. Digits are too many to show
        // unasked.
        const bool varies =
            !std::ranges::equal(m_world.history->series(curve.bands[0][0].address()),
                                m_world.history->series(curve.bands[0][1].address()),
                                [](double low, double high) { return !(low < high); });
        const std::string id = "gene." + name.gene;
        const std::string title = filled(Text::tr("%1 gene"), name.geneLabel);
        add({id, title, filled(Text::tr("%1: mean, middle half and range"), title)},
            name.ofDigit ? curve.label : std::string(),
            isUsual(id, name.serial, name.gene, varies && !name.ofDigit), curve);
    }

    const Summary& m_world;
    const SceneRequest& m_view;
    bool m_hasStory;
    bool m_hasRoom;
    std::map<std::string, int>
        m_story; ///< The places that the author gave to charts, by their ids.
    std::vector<ChartOffer> m_offers;
};

} // namespace

std::vector<ChartOffer> chartOffers(const Summary& world, const SceneRequest& view)
{
    return Offers(world, view).inOrder();
}

ChartPlan sitesChart(const PopulationPlan& plan, const ChromosomeSpec& chromosome,
                     const Palette& palette)
{
    ChartPlan chart{plan.name + '.' + chromosome.key,
                    filled(Text::tr("%1, by site"), chromosome.label),
                    Text::tr("Allele frequency")};
    for (const size_t site : chromosome.followedSites()) {
        chart.curves.push_back({toText(site),
                                palette.distinct(chart.curves.size() + 1),
                                {.serial = plan.serial,
                                 .population = plan.name,
                                 .name = chromosome.siteKey(site),
                                 .extra = true}});
    }
    return chart;
}

void addExtras(const ChartPlan& plan, std::vector<Address>& extras)
{
    const auto add = [&](const StatisticName& name) {
        if (name.extra && std::ranges::count(extras, name.address()) == 0) {
            extras.push_back(name.address());
        }
    };
    for (const ChartPlan::Curve& curve : plan.curves) {
        add(curve.middle);
        for (const auto& edges : curve.bands) {
            std::ranges::for_each(edges, add);
        }
    }
}

} // namespace biotope
