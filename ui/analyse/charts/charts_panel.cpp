#include "ui/analyse/charts/charts_panel.h"
#include "core/run/run.h"
#include "ui/session/session.h"
#include "ui/session/throttle.h"
#include "ui/widgets/bar_chart.h"
#include "ui/widgets/widgets.h"

#include <QGridLayout>
#include <QMenu>
#include <QScrollArea>
#include <QToolButton>

namespace biotope {

ChartsPanel::ChartsPanel(Session& session)
    : m_session(session), m_menu(new QMenu(this)), m_area(scrolling(new QWidget)),
      m_grid(new QGridLayout(m_area->widget()))
{
    QToolButton* choose = iconButton("menu", tr("Choose charts"));
    choose->setMenu(m_menu);
    choose->setPopupMode(QToolButton::InstantPopup);
    m_grid->setContentsMargins(0, 0, 0, 0);
    m_grid->setSpacing(2);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(2, 0, 2, 2);
    layout->setSpacing(0);
    layout->addWidget(m_area, 1);
    layout->addWidget(choose, 0, Qt::AlignTop);
    setMinimumSize(230, 125);
    connect(m_menu, &QMenu::aboutToShow, this, &ChartsPanel::fillMenu);
    onFrames(session, this, 400, [this] { refresh(); });
}

bool ChartsPanel::wanted(const ChartOffer& offer) const
{
    const auto chosen = m_chosen.find(offer.plan.id);
    return chosen != m_chosen.end() ? chosen->second : offer.usual;
}

void ChartsPanel::refresh()
{
    const Frame& frame = *m_session.frame();
    std::vector<ChartPlan> plans;
    for (const ChartOffer& offer : chartOffers(frame, m_session.request().scene)) {
        if (wanted(offer)) {
            plans.push_back(offer.plan);
        }
    }
    if (plans != m_plans) {
        m_plans = plans;
        askForExtras();
        qDeleteAll(std::exchange(m_charts, {}));
        for (const ChartPlan& plan : plans) {
            if (plan.isHistogram) {
                m_charts.push_back(
                    new BarChart({plan.title, plan.axis, tr("Count")}, plan.curves.front().colour));
                m_charts.back()->setObjectName(plan.id);
            } else {
                auto* chart = new TimeChart(plan);
                chart->showData(m_overlay);
                connect(chart, &TimeChart::dataDropped, this, &ChartsPanel::dataDropped);
                m_charts.push_back(chart);
            }
        }
        m_plotted.reset();
        arrange();
    }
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

void ChartsPanel::showData(const DataOverlay& overlay)
{
    m_overlay = overlay;
    for (TimeChart* chart : findChildren<TimeChart*>()) {
        chart->showData(overlay);
    }
}

void ChartsPanel::plotHistogram(BarChart& chart, const QString& key)
{
    m_session.ask(
        &chart,
        [key](const Run& run) {
            try {
                return measureHistogram(run.world(), toStd(key));
            } catch (const InputError&) {
                // The world has lost it since the last frame.
                return Histogram();
            }
        },
        [&chart](const Histogram& bars) { chart.plot(bars); });
}

void ChartsPanel::askForExtras()
{
    std::vector<Address> extras;
    for (const ChartPlan& plan : m_plans) {
        addExtras(plan, extras);
    }
    if (extras != m_session.request().extras) {
        m_session.changeRequest([&](FrameRequest& request) { request.extras = extras; });
    }
}

void ChartsPanel::fillMenu()
{
    qDeleteAll(m_menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    m_menu->clear();
    if (!m_session.frame()) {
        return;
    }
    auto offers = chartOffers(*m_session.frame(), m_session.request().scene);
    std::ranges::stable_partition(offers,
                                  [](const ChartOffer& offer) { return offer.group.isEmpty(); });
    std::map<QString, QMenu*> menus{{QString(), m_menu}};
    for (const ChartOffer& offer : offers) {
        QMenu*& menu = menus[offer.group];
        if (menu == nullptr) {
            menu = m_menu->addMenu(offer.group);
        }
        QAction* action = menu->addAction(plainCaption(offer.plan.title), this,
                                          [this, id = offer.plan.id](bool shown) {
                                              m_chosen[id] = shown;
                                              refresh();
                                          });
        action->setCheckable(true);
        action->setChecked(wanted(offer));
    }
}

void ChartsPanel::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void ChartsPanel::arrange()
{
    const int count = int(m_charts.size());
    const int columns = std::clamp((width() - 50) / 178, 1, std::max(count, 1));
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
