#include "core/guide/lesson_charts.h"
#include "core/guide/chart_offers.h"
#include "core/measure/lesson_keys.h"
#include "core/picture/zone_tints.h"
#include "core/run/live/frame.h"

#include <set>

namespace biotope {

namespace {

Colour populationColour(const Scenario& scenario, const SceneRequest& view, Serial serial)
{
    return view.colourOf({serial}, scenario.plan(serial).kind->appearance.colour);
}

/// What all its curves share goes into the title, and each is labelled by the rest.
ChartPlan planOf(const StatisticNames& names, const Scenario& scenario, const SceneRequest& view)
{
    const auto measured = [](const StatisticName& name) { return before(name.label, " @ "); };
    const auto owner = [](const StatisticName& name) { return shownName(name.population); };
    const auto place = [](const StatisticName& name) { return after(name.label, " @ "); };
    using Part = std::function<std::string(const StatisticName&)>;
    const auto variety = [&](const Part& part) {
        std::set<std::string> seen;
        std::ranges::transform(names, std::inserter(seen, seen.end()), part);
        return seen.size();
    };
    const auto words = [&](const StatisticName& name, bool shared) {
        Strings parts;
        for (const Part& part : {Part(owner), Part(measured), Part(place)}) {
            if ((variety(part) == 1) == shared && !part(name).empty()) {
                parts.push_back(part(name));
            }
        }
        return joined(parts, " · ");
    };

    ChartPlan plan{.title = words(names.front(), true),
                   .axis = variety(measured) == 1 ? measured(names.front()) : std::string()};
    for (const StatisticName& name : names) {
        Colour colour = view.palette.distinct(plan.curves.size() + 1);
        if (variety(owner) == names.size()) {
            colour = populationColour(scenario, view, name.serial);
        } else if (variety(place) == names.size() && !name.zone.empty()) {
            colour = colourOfZone(scenario.habitat, scenario.habitat.indexOfZone(name.zone),
                                  view.palette);
        }
        const std::string label = words(name, false);
        plan.curves.push_back({label.empty() ? plan.title : label, colour, name});
    }
    return plan;
}

} // namespace

std::vector<ChartPlan> lessonCharts(const Lesson& lesson, const Summary& world,
                                    const SceneRequest& view, size_t usual)
{
    std::vector<ChartPlan> plans;
    if (lesson.empty()) {
        for (const ChartOffer& offer : chartOffers(world, view)) {
            if (offer.usual && plans.size() < usual) {
                plans.push_back(offer.plan);
            }
        }
        return plans;
    }
    const Scenario& scenario = *world.scenario;
    const Chartable chartable(scenario);
    for (const Lesson::Chart& chart : lesson.charts) {
        if (const Chartable::Bars* bars = chartable.histogram(chart.curves.front())) {
            plans.push_back({bars->key,
                             shownName(scenario.plan(bars->serial).name) + ": " + bars->label,
                             bars->label,
                             {{.colour = populationColour(scenario, view, bars->serial)}},
                             true});
        } else {
            StatisticNames names;
            for (const std::string& key : chart.curves) {
                names.push_back(*chartable.statistic(key));
            }
            plans.push_back(planOf(names, scenario, view));
            plans.back().id = filled("lesson.%1", plans.size());
        }
        if (!chart.title.empty()) {
            plans.back().title = translatedContent(chart.title);
        }
    }
    return plans;
}

} // namespace biotope
