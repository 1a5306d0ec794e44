#include "ui/analyse/charts/chart_offers.h"
#include "core/picture/zone_tints.h"
#include "core/run/live/frame.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"

namespace biotope {
namespace {

/// Null if the kind has not declared it.
const Statistic* declarationOf(const KindSpec& kind, const QString& key)
{
    const auto own = std::ranges::find(kind.statistics, toStd(key), &Statistic::key);
    const auto extra = std::ranges::find_if(
        kind.extras, [&](const ExtraStatistic& each) { return toQt(each.declared.key) == key; });
    return own != kind.statistics.end() ? &*own
           : extra != kind.extras.end() ? &extra->declared
                                        : nullptr;
}

class Offers {
public:
    Offers(const Frame& frame, const SceneRequest& view) : m_frame(frame), m_view(view)
    {
        m_hasStory = std::ranges::any_of(
            view.looks, [](const auto& entry) { return !entry.second.charts.empty(); });
        // Genes' charts come before a kind's own, and one row of them is all that shows at first.
        const bool hasGenes =
            std::ranges::any_of(*frame.statisticNames, [](const StatisticName& name) {
                return !name.gene.empty() && !name.ofDigit;
            });
        m_hasRoom = frame.scenario->populations.size() <= (hasGenes ? 1 : 2);
        for (const StatisticName& name : *frame.statisticNames) {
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
        for (const PopulationPlan& plan : frame.scenario->populations) {
            for (const ChromosomeSpec& chromosome : plan.kind->genetics.chromosomes) {
                const ChartPlan sites = sitesChart(plan, chromosome, view.palette);
                m_offers.push_back({sites, toQt(shownName(plan.name)),
                                    isUsual(sites.id, plan.serial, toQt(chromosome.key), false)});
            }
            for (const HistogramSpec& histogram : plan.kind->histograms) {
                const QString id = toQt(plan.name + '.' + histogram.key);
                const QString owner = toQt(shownName(plan.name));
                add({id, owner + ": " + toQt(histogram.label), toQt(histogram.label), {}, true},
                    owner, isUsual(id, plan.serial, toQt(histogram.key), true),
                    curveOf({plan.serial, plan.name}));
            }
        }
    }

    std::vector<ChartOffer> inOrder()
    {
        std::ranges::stable_sort(m_offers, {}, [this](const ChartOffer& offer) {
            // What differs between zones is what such a world is about.
            return offer.plan.id == "population"     ? -2
                   : offer.plan.id.endsWith('@')     ? -1
                   : m_story.contains(offer.plan.id) ? m_story.at(offer.plan.id)
                                                     : 1000;
        });
        return m_offers;
    }

private:
    void add(const ChartPlan& plan, const QString& group, bool usual, const ChartPlan::Curve& curve)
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
    bool isUsual(const QString& id, Serial population, const QString& key, bool otherwise)
    {
        const auto place = toQt(m_view.lookOf({population}).charts).indexOf(key);
        if (place >= 0) {
            m_story.try_emplace(id, int(place));
        }
        return m_hasStory ? place >= 0 : otherwise;
    }

    const KindSpec& kindOf(const StatisticName& name) const
    {
        return *m_frame.scenario->plan(name.serial).kind;
    }

    ChartPlan::Curve curveOf(const StatisticName& name) const
    {
        return {toQt(shownName(name.population)),
                toQColor(m_view.colourOf({name.serial}, kindOf(name).appearance.colour)), name};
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
        const Habitat& habitat = m_frame.scenario->habitat;
        const size_t zone = habitat.indexOfZone(name.zone);
        if (habitat.zones[zone].valueOf(solidKey).value_or(0) != 0) {
            return;
        }
        const QString owner = toQt(shownName(name.population));
        const ChartPlan::Curve curve{toQt(shownName(name.zone)),
                                     toQColor(colourOfZone(habitat, zone, m_view.palette)), name};
        if (name.extra) {
            const std::string label = before(name.label, '@');
            if (name.gene.empty()) {
                add({toQt(withoutZone(name.key()) + "@"),
                     toQt(filled(Text::tr("%1: %2 by zone"), toStd(owner), trimmed(label))),
                     toQt(label)},
                    owner, false, curve);
            }
            return;
        }
        const bool isCount = name.gene.empty();
        const QString what =
            isCount ? toQt(Text::tr("Count")) : toQt(Text::tr("%1 gene")).arg(toQt(name.geneLabel));
        const bool measured = std::ranges::any_of(m_frame.history->series(name.address()),
                                                  [](double value) { return hasValue(value); });
        add({toQt(withoutZone(name.key()) + "@"),
             toQt(filled(Text::tr("%1: %2 by zone"), toStd(owner), toStd(what))),
             toQt(isCount ? Text::tr("Number alive") : filled(Text::tr("%1, mean"), toStd(what)))},
            owner,
            !kindOf(name).anatomy.rooted && !name.ofDigit &&
                (isCount ||
                 (m_hasStory ? toQt(m_view.lookOf({name.serial}).charts).contains(toQt(name.gene))
                             : measured)),
            curve);
    }

    void addStatistic(const StatisticName& name)
    {
        if (name.name == "count") {
            add({"population", toQt(Text::tr("Population")), toQt(Text::tr("Number alive"))}, {},
                true, curveOf(name));
        }
        const Statistic* declared = declarationOf(kindOf(name), toQt(name.name));
        const QString unit = declared != nullptr ? toQt(translated(declared->unit)) : QString();
        const QString owner = toQt(shownName(name.population));
        add({toQt(name.key()), owner + ": " + toQt(name.label),
             toQt(unit.isEmpty() ? name.label : filled("%1 (%2)", name.label, toStd(unit)))},
            owner,
            isUsual(toQt(name.key()), name.serial, toQt(name.name),
                    declared != nullptr && declared->featured && m_hasRoom),
            curveOf(name));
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
            !std::ranges::equal(m_frame.history->series(curve.bands[0][0].address()),
                                m_frame.history->series(curve.bands[0][1].address()),
                                [](double low, double high) { return !(low < high); });
        const QString id = toQt("gene." + name.gene);
        const QString title = toQt(Text::tr("%1 gene")).arg(toQt(name.geneLabel));
        add({id, title, toQt(Text::tr("%1: mean, middle half and range")).arg(title)},
            name.ofDigit ? curve.label : QString(),
            isUsual(id, name.serial, toQt(name.gene), varies && !name.ofDigit), curve);
    }

    const Frame& m_frame;
    const SceneRequest& m_view;
    bool m_hasStory;
    bool m_hasRoom;
    std::map<QString, int> m_story; ///< The places that the author gave to charts, by their ids.
    std::vector<ChartOffer> m_offers;
};

} // namespace

std::vector<ChartOffer> chartOffers(const Frame& frame, const SceneRequest& view)
{
    return Offers(frame, view).inOrder();
}

ChartPlan sitesChart(const PopulationPlan& plan, const ChromosomeSpec& chromosome,
                     const Palette& palette)
{
    ChartPlan chart{toQt(plan.name + '.' + chromosome.key),
                    toQt(filled(Text::tr("%1, by site"), chromosome.label)),
                    toQt(Text::tr("Allele frequency"))};
    for (const size_t site : chromosome.followedSites()) {
        chart.curves.push_back({toQt(toText(site)),
                                toQColor(palette.distinct(chart.curves.size() + 1)),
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
