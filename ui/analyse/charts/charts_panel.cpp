#include "ui/analyse/charts/charts_panel.h"
#include "ui/analyse/charts/chart_grid.h"
#include "ui/session/session.h"
#include "ui/session/throttle.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace biotope {

ChartsPanel::ChartsPanel(Session& session)
    : m_session(session), m_menu(new QMenu(this)), m_grid(new ChartGrid(session))
{
    QToolButton* choose = iconButton("add", tr("Choose charts"));
    choose->setObjectName("chooseCharts");
    choose->setMenu(m_menu);
    choose->setPopupMode(QToolButton::InstantPopup);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(2, 0, 2, 2);
    layout->setSpacing(0);
    layout->addWidget(m_grid, 1);
    layout->addWidget(choose, 0, Qt::AlignTop);
    setMinimumSize(250, 170);
    m_grid->showData({});

    connect(m_menu, &QMenu::aboutToShow, this, &ChartsPanel::fillMenu);
    connect(m_grid, &ChartGrid::dataDropped, this, &ChartsPanel::dataDropped);
    onFrames(session, this, 400, [this] { m_grid->show(plans()); });
}

bool ChartsPanel::wanted(const ChartOffer& offer) const
{
    const auto chosen = m_chosen.find(offer.plan.id);
    return chosen != m_chosen.end() ? chosen->second : offer.usual;
}

std::vector<ChartPlan> ChartsPanel::plans() const
{
    std::vector<ChartPlan> plans;
    for (const ChartOffer& offer : chartOffers(*m_session.frame(), m_session.request().scene)) {
        if (wanted(offer)) {
            plans.push_back(offer.plan);
        }
    }
    return plans;
}

void ChartsPanel::showData(const DataOverlay& overlay)
{
    m_grid->showData(overlay);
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
                                  [](const ChartOffer& offer) { return offer.group.empty(); });
    std::map<std::string, QMenu*> menus{{std::string(), m_menu}};
    for (const ChartOffer& offer : offers) {
        QMenu*& menu = menus[offer.group];
        if (menu == nullptr) {
            menu = m_menu->addMenu(toQt(offer.group));
        }
        QAction* action = menu->addAction(
            plainCaption(toQt(offer.plan.title)), this, [this, id = offer.plan.id](bool shown) {
                m_chosen[id] = shown;
                // What no chart shows any longer need not be measured.
                m_session.changeRequest([this](FrameRequest& request) {
                    request.extras.clear();
                    for (const ChartPlan& plan : plans()) {
                        addExtras(plan, request.extras);
                    }
                });
                m_grid->show(plans());
            });
        action->setCheckable(true);
        action->setChecked(wanted(offer));
    }
}

} // namespace biotope
