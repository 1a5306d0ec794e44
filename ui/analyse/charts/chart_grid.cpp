#include "ui/analyse/charts/chart_grid.h"
#include "core/guide/chart_offers.h"
#include "core/run/run.h"
#include "ui/analyse/charts/time_chart.h"
#include "ui/session/session.h"
#include "ui/widgets/bar_chart.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"

#include <QGridLayout>

namespace biotope {

ChartGrid::ChartGrid(Session& session) : m_session(session), m_grid(new QGridLayout(new QWidget))
{
    setWidget(m_grid->parentWidget());
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_grid->setContentsMargins(0, 0, 0, 0);
    m_grid->setSpacing(2);
    connect(&session, &Session::opened, this, [this](const Opened& world) {
        if (!world.restarted) {
            rebuild({});
        }
    });
}

void ChartGrid::show(const std::vector<ChartPlan>& plans)
{
    if (plans != m_plans) {
        rebuild(plans);
    }
    // Those statistics are measured only once a chart has shown them.
    m_session.changeRequest([&](FrameRequest& request) {
        for (const ChartPlan& plan : plans) {
            addExtras(plan, request.extras);
        }
    });
    const Frame& frame = *m_session.frame();
    const bool moved = std::exchange(m_plottedStep, frame.step) != frame.step;
    const bool isNew = std::exchange(m_plotted, frame.history) != frame.history || moved;
    for (size_t index = 0; isNew && index < m_charts.size(); ++index) {
        if (m_plans[index].isHistogram) {
            plotHistogram(static_cast<BarChart&>(*m_charts[index]), m_plans[index].id);
        } else {
            static_cast<TimeChart*>(m_charts[index])->plot(frame);
        }
    }
}

void ChartGrid::rebuild(const std::vector<ChartPlan>& plans)
{
    std::vector<Figure*> former = std::exchange(m_charts, {});
    for (const ChartPlan& plan : plans) {
        const auto known = size_t(std::ranges::find(m_plans, plan) - m_plans.begin());
        Figure* kept = known < former.size() ? std::exchange(former[known], nullptr) : nullptr;
        m_charts.push_back(kept != nullptr ? kept : makeChart(plan));
    }
    qDeleteAll(former);
    m_plans = plans;
    m_plotted.reset();
    arrange();
}

Figure* ChartGrid::makeChart(const ChartPlan& plan)
{
    if (plan.isHistogram) {
        auto* bars = new BarChart({toQt(plan.title), toQt(plan.axis), tr("Count")},
                                  toQColor(plan.curves.front().colour));
        bars->setObjectName(toQt(plan.id));
        return bars;
    }
    auto* chart = new TimeChart(plan);
    if (m_overlay) {
        chart->showData(*m_overlay);
    }
    chart->showTrials(m_trials, m_lastStep);
    connect(chart, &TimeChart::dataDropped, this, &ChartGrid::dataDropped);
    return chart;
}

void ChartGrid::showData(const DataOverlay& overlay)
{
    m_overlay = overlay;
    for (TimeChart* chart : findChildren<TimeChart*>()) {
        chart->showData(overlay);
    }
}

void ChartGrid::showTrials(const std::vector<LessonTrial>& trials, std::uint64_t lastStep)
{
    m_trials = trials;
    m_lastStep = lastStep;
    for (TimeChart* chart : findChildren<TimeChart*>()) {
        chart->showTrials(trials, lastStep);
    }
}

void ChartGrid::plotHistogram(BarChart& chart, const std::string& key)
{
    m_session.ask(
        &chart,
        [key](const Run& run) {
            try {
                return measureHistogram(run.world(), key);
            } catch (const InputError&) {
                // The world has lost it since the last frame.
                return Histogram();
            }
        },
        [&chart](const Histogram& bars) { chart.plot(bars); });
}

void ChartGrid::resizeEvent(QResizeEvent* event)
{
    QScrollArea::resizeEvent(event);
    arrange();
}

void ChartGrid::arrange()
{
    const int count = int(m_charts.size());
    const int columns =
        std::clamp((width() - 20) / (Figure::leastPlotSize.width() + 8), 1, std::max(count, 1));
    for (Figure* chart : m_charts) {
        m_grid->removeWidget(chart);
    }
    for (int index = 0; index < count; ++index) {
        m_grid->addWidget(m_charts[size_t(index)], index / columns, index % columns);
    }
    for (int column = 0; column < m_grid->columnCount(); ++column) {
        m_grid->setColumnStretch(column, column < columns ? 1 : 0);
    }
}

} // namespace biotope
