#include "ui/charts/charts_panel.h"

#include "core/picture/zone_tints.h"
#include "ui/session/session.h"
#include "ui/session/throttle.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/widgets.h"

#include <QGridLayout>
#include <QMenu>
#include <QScrollArea>
#include <QToolButton>

namespace biotope {

namespace {

bool isLivedIn(const Scenario& scenario, size_t zone)
{
    return scenario.habitat.zones[zone].valueOf(solidKey).value_or(0) == 0;
}

} // namespace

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

std::vector<ChartsPanel::Offer> ChartsPanel::offersOf(const Frame& frame, const Session& session)
{
    std::vector<Offer> offers;
    const auto add = [&](const QString& id, const QString& title, const QString& group, bool usual,
                         const ChartPlan::Curve& curve) {
        auto offer =
            std::ranges::find(offers, id, [](const Offer& known) { return known.plan.id; });
        if (offer == offers.end()) {
            offer = offers.insert(offer, {{id, title}, group});
        }
        offer->plan.curves.push_back(curve);
        offer->usual = offer->usual || usual;
    };
    const Scenario& scenario = *frame.scenario;
    // Genes' charts come before a kind's own, and one row of them is all that shows at first.
    const bool hasGenes = std::ranges::any_of(*frame.statisticNames, [](const StatisticName& name) {
        return !name.gene.isEmpty() && !name.ofDigit;
    });
    const bool hasRoom = scenario.populations.size() <= (hasGenes ? 1 : 2);
    for (const StatisticName& name : *frame.statisticNames) {
        const KindSpec& kind = *scenario.plan(name.serial).kind;
        const QColor colour =
            toQColor(session.request().scene.colourOf({name.serial}, kind.appearance.colour));
        const QString owner = shownName(name.population);
        if (!name.zone.isEmpty()) {
            const size_t zone = scenario.habitat.indexOfZone(name.zone);
            const QString what =
                name.gene.isEmpty() ? tr("Count") : tr("%1 gene").arg(name.geneLabel);
            if (isLivedIn(scenario, zone)) {
                add(name.key().section('@', 0, 0) + "@", tr("%1: %2 by zone").arg(owner, what),
                    owner,
                    !kind.anatomy.rooted && !name.ofDigit &&
                        (name.gene.isEmpty() ||
                         std::ranges::any_of(frame.history->series(name.address()),
                                             [](double value) { return hasValue(value); })),
                    {shownName(name.zone),
                     toQColor(
                         colourOfZone(scenario.habitat, zone, session.request().scene.palette)),
                     name});
            }
            continue;
        }
        ChartPlan::Curve curve{owner, colour, name};
        if (name.name == "count") {
            add("population", tr("Population"), {}, true, curve);
        }
        if (name.gene.isEmpty()) {
            const bool featured = std::ranges::any_of(kind.statistics, [&](const Statistic& own) {
                return own.featured && name.name == own.key;
            });
            add(name.key(), owner + ": " + name.label, owner, featured && hasRoom, curve);
        } else if (name.name == name.gene + "_mean") {
            auto& [lowest, highest] = curve.band.emplace(std::array{name, name});
            lowest.name = name.gene + "_min";
            highest.name = name.gene + "_max";
            // A gene in which nobody has ever differed is switched off. Digits are too many to show
            // unasked.
            const bool varies = !std::ranges::equal(
                frame.history->series(lowest.address()), frame.history->series(highest.address()),
                [](double low, double high) { return !(low < high); });
            add("gene." + name.gene, tr("%1 gene").arg(name.geneLabel),
                name.ofDigit ? owner : QString(), varies && !name.ofDigit, curve);
        }
    }
    // What differs between zones is what such a world is about.
    std::stable_partition(offers.begin() + (offers.empty() ? 0 : 1), offers.end(),
                          [](const Offer& offer) { return offer.plan.id.endsWith('@'); });
    return offers;
}

bool ChartsPanel::wanted(const Offer& offer) const
{
    const auto chosen = m_chosen.find(offer.plan.id);
    return chosen != m_chosen.end() ? chosen->second : offer.usual;
}

void ChartsPanel::refresh()
{
    const Frame& frame = *m_session.frame();
    std::vector<ChartPlan> plans;
    for (const Offer& offer : offersOf(frame, m_session)) {
        if (wanted(offer)) {
            plans.push_back(offer.plan);
        }
    }
    if (plans != m_plans) {
        m_plans = plans;
        askForExtras();
        qDeleteAll(std::exchange(m_charts, {}));
        for (const ChartPlan& plan : plans) {
            m_charts.push_back(new TimeChart(plan));
        }
        m_plotted.reset();
        arrange();
    }
    const bool moved = std::exchange(m_plottedStep, frame.step) != frame.step;
    if (std::exchange(m_plotted, frame.history) != frame.history || moved) {
        for (TimeChart* chart : m_charts) {
            chart->plot(frame);
        }
    }
}

void ChartsPanel::askForExtras()
{
    std::vector<Address> extras;
    for (const ChartPlan& plan : m_plans) {
        for (const ChartPlan::Curve& curve : plan.curves) {
            if (curve.middle.extra) {
                extras.push_back(curve.middle.address());
            }
        }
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
    auto offers = offersOf(*m_session.frame(), m_session);
    std::ranges::stable_partition(offers, [](const Offer& offer) { return offer.group.isEmpty(); });
    std::map<QString, QMenu*> menus{{QString(), m_menu}};
    for (const Offer& offer : offers) {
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
    for (TimeChart* chart : m_charts) {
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
