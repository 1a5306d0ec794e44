#include "app/web/page_run.h"
#include "app/web/views.h"
#include "core/base/no_value.h"
#include "core/guide/lesson_charts.h"
#include "core/io/codecs/csv.h"
#include "core/scenario/keys.h"

#include <nlohmann/json.hpp>

namespace biotope {

namespace {

/// A value that is missing becomes null.
Json seriesView(const ChartPlan::Curve& curve, const LessonTrial::Band& band, double dt,
                size_t trial)
{
    std::vector<double> times;
    std::ranges::transform(band.steps, std::back_inserter(times),
                           [dt](double step) { return step * dt; });
    return {{"label", curve.label}, {"colour", hexOf(curve.colour)}, {"trial", trial},
            {"times", times},       {"values", band.mean},           {"low", band.low},
            {"high", band.high}};
}

Json curvesView(const ChartPlan& plan, const PageRun& page, double dt)
{
    const History& history = page.run().history();
    const auto own = [&](const StatisticName& name) {
        std::vector<double> values;
        std::ranges::copy(history.series(name.address()), std::back_inserter(values));
        values.resize(history.steps().size(), noValue);
        return values;
    };
    Json series = Json::array();
    for (const ChartPlan::Curve& curve : plan.curves) {
        LessonTrial::Band present{.steps = history.steps(), .mean = own(curve.middle)};
        if (!curve.bands.empty()) {
            present.low = own(curve.bands.back()[0]);
            present.high = own(curve.bands.back()[1]);
        }
        series.push_back(seriesView(curve, present, dt, 0));
        for (const LessonTrial& trial : page.trials().earlier()) {
            LessonTrial::Band band = trial.bandOf(curve.middle.address());
            if (!trial.isRepeated) {
                band.low = band.high = {};
            }
            series.push_back(seriesView(curve, band, dt, trial.number));
        }
    }
    return series;
}

} // namespace

std::vector<ChartPlan> chartPlans(const PageRun& page)
{
    const Scenario& scenario = page.run().world().scenario();
    const Summary summary{.scenario = std::make_shared<Scenario>(scenario),
                          .history = std::make_shared<History>(page.run().history()),
                          .statisticNames =
                              std::make_shared<StatisticNames>(allStatisticNames(scenario))};
    return lessonCharts(mended(page.annotations().lesson, scenario), summary, page.request().scene,
                        3);
}

Json chartsView(const PageRun& page)
{
    const World& world = page.run().world();
    const double dt = world.scenario().world.value(worldParameter.dt);
    Json view{{"charts", Json::array()},
              {"events", Json::array()},
              {"end", double(page.tempo().pauseAtStep) * dt}};
    for (const ChartPlan& plan : chartPlans(page)) {
        Json chart{{"title", plan.title}, {"series", Json::array()}};
        if (plan.isHistogram) {
            const Histogram bars = measureHistogram(world, plan.id);
            chart["bars"] = {{"low", bars.extent.low},
                             {"high", bars.extent.high},
                             {"counts", bars.counts},
                             {"colour", hexOf(plan.curves.front().colour)}};
        } else {
            chart["series"] = curvesView(plan, page, dt);
        }
        view["charts"].push_back(chart);
    }
    const std::vector<Event>& events = world.scenario().habitat.events;
    // More would only be a smear.
    for (const Event& event : std::span(events).last(std::min<size_t>(events.size(), 12))) {
        view["events"].push_back({{"name", titleOf(world.scenario(), event)},
                                  {"from", event.at * dt},
                                  {"to", std::max(event.at, event.until.value_or(0)) * dt}});
    }
    return view;
}

std::string historyTable(const Run& run)
{
    const History& history = run.history();
    const StatisticNames names = statisticNames(run.world(), run.extras());
    const double dt = run.world().scenario().world.value(worldParameter.dt);
    std::string text = "step,time";
    for (const StatisticName& name : names) {
        text += ',' + csvText(name.key());
    }
    const auto addRow = [&](std::uint64_t step, const std::function<double(size_t)>& value) {
        text += filled("\n%1,%2", step, double(step) * dt);
        for (size_t column = 0; column < names.size(); ++column) {
            text += ',' + cellOf(value(column));
        }
    };
    for (size_t sample = 0; sample < history.steps().size(); ++sample) {
        addRow(std::uint64_t(history.steps()[sample]), [&](size_t column) {
            const auto series = history.series(names[column].address());
            return series.empty() ? noValue : series[sample];
        });
    }
    if (history.steps().empty() || history.steps().back() < double(run.world().steps())) {
        addRow(run.world().steps(),
               [now = measure(run.world(), run.extras())](size_t column) { return now[column]; });
    }
    return text + '\n';
}

} // namespace biotope
