#include "ui/presentation/showcase.h"
#include "ui/analyse/charts/chart_offers.h"
#include "ui/edit/parameters/key_menu.h"
#include "ui/edit/parameters/parameter_row.h"
#include "ui/gallery/preset_notes.h"
#include "ui/session/session.h"
#include "ui/session/throttle.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/user_folder.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSettings>
#include <QUrl>

namespace biotope {
namespace {

/// Those that an audience can watch taking effect.
Entries liveEntries(const Scenario& scenario)
{
    Entries entries = scenario.entries();
    std::erase_if(entries, [](const Scenario::Entry& entry) {
        return entry.parameter->effect == Effect::OnRestart;
    });
    return entries;
}

} // namespace

Showcase::Showcase(Session& session)
    : m_session(session), m_title(plainLabel()), m_clock(plainLabel()), m_menu(new QMenu(this)),
      m_sliders(new QVBoxLayout), m_chartPlace(new QVBoxLayout)
{
    setObjectName("showcase");
    m_title->setObjectName("headline");
    m_title->setWordWrap(true);
    m_clock->setObjectName("clock");
    auto* choose = new QPushButton(tr("Choose"));
    choose->setObjectName("choose");
    choose->setMenu(m_menu);
    auto* leave = new QPushButton(tr("Leave"));
    leave->setObjectName("leave");
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(choose);
    buttons->addWidget(leave);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_title);
    layout->addWidget(m_clock);
    layout->addLayout(m_sliders);
    layout->addLayout(m_chartPlace, 4);
    layout->addStretch(1);
    layout->addLayout(buttons);
    setFixedWidth(24 * fontMetrics().height());

    connect(leave, &QPushButton::clicked, this, &Showcase::leaveWanted);
    connect(m_menu, &QMenu::aboutToShow, this, &Showcase::fillMenu);
    onFrames(session, this, 250, [this] { refresh(); });
}

QString Showcase::preferenceKey() const
{
    return "presentation/of-" +
           QUrl::toPercentEncoding(toQt(m_session.frame()->scenario->title).left(80));
}

Showcase::Picks Showcase::picks() const
{
    const QStringList stored = preferences().value(preferenceKey()).toStringList();
    if (!stored.isEmpty()) {
        return {stored.mid(1), stored.front()};
    }
    const auto offers = chartOffers(*m_session.frame(), m_session.request().scene);
    const auto first = std::ranges::find(offers, true, &ChartOffer::usual);
    return {{}, first != offers.end() ? first->plan.id : QString()};
}

void Showcase::pick(const Picks& picks)
{
    preferences().setValue(preferenceKey(), QStringList{picks.chart} + picks.sliders);
    refresh();
}

void Showcase::fillMenu()
{
    emptyMenu(*m_menu);
    if (!m_session.frame()) {
        return;
    }
    QMenu* sliders = m_menu->addMenu(tr("Sliders"));
    addKeys(
        *sliders, liveEntries(*m_session.frame()->scenario), [this](const Scenario::Entry& entry) {
            Picks changed = picks();
            if (changed.sliders.removeAll(toQt(entry.key())) == 0) {
                changed.sliders << toQt(entry.key());
            }
            changed.sliders = changed.sliders.last(std::min(changed.sliders.size(), maxSliders));
            pick(changed);
        });
    for (const QString& key : picks().sliders) {
        if (auto* action = m_menu->findChild<QAction*>(key)) {
            action->setCheckable(true);
            action->setChecked(true);
        }
    }
    QMenu* charts = m_menu->addMenu(tr("Chart"));
    const auto offer = [&](const QString& id, const QString& title) {
        QAction* action = charts->addAction(plainCaption(title), this,
                                            [this, id] { pick({picks().sliders, id}); });
        action->setObjectName("chart." + id);
        action->setCheckable(true);
        action->setChecked(id == m_plan.id);
    };
    offer({}, tr("No Chart"));
    for (const ChartOffer& each : chartOffers(*m_session.frame(), m_session.request().scene)) {
        offer(each.plan.id, each.plan.title);
    }
}

void Showcase::refresh()
{
    const Frame& frame = *m_session.frame();
    m_title->setText(translatedTitle(toQt(frame.scenario->title)));
    m_clock->setText(m_session.tempo().running ? clockText(frame.time)
                                               : tr("%1, paused").arg(clockText(frame.time)));
    const Picks chosen = picks();
    showSliders(chosen.sliders);
    showChart(chosen.chart);
}

void Showcase::showSliders(const QStringList& keys)
{
    const Frame& frame = *m_session.frame();
    Entries entries = liveEntries(*frame.scenario);
    std::erase_if(entries, [&](const auto& entry) { return !keys.contains(toQt(entry.key())); });
    decltype(m_rowKeys) rowKeys;
    for (const Scenario::Entry& entry : entries) {
        rowKeys.emplace_back(entry.population, toQt(entry.key()));
    }
    if (std::exchange(m_rowKeys, rowKeys) != rowKeys) {
        for (const auto& [key, row] : std::exchange(m_rows, {})) {
            delete row;
        }
        for (const Scenario::Entry& entry : entries) {
            auto* row = m_rows[toQt(entry.key())] =
                new ParameterRow(entry, entry.value, toQt(entry.title()));
            row->connectTo(m_session);
            m_sliders->addWidget(row);
        }
    }
    // An older frame must not pull a slider back from under the user's hand.
    if (!m_session.busy()) {
        showPresentValues(m_rows, frame);
    }
}

void Showcase::showChart(const QString& id)
{
    const auto offers = chartOffers(*m_session.frame(), m_session.request().scene);
    const auto offer =
        std::ranges::find(offers, id, [](const ChartOffer& each) { return each.plan.id; });
    const ChartPlan plan = offer != offers.end() ? offer->plan : ChartPlan();
    if (std::exchange(m_plan, plan) != plan) {
        delete std::exchange(m_chart, nullptr);
        if (offer != offers.end()) {
            m_chartPlace->addWidget(m_chart = new TimeChart(plan));
            m_chart->setMaximumHeight(width());
        }
    }
    if (m_chart != nullptr) {
        m_session.changeRequest([&](FrameRequest& request) { addExtras(plan, request.extras); });
        m_chart->plot(*m_session.frame());
    }
}

} // namespace biotope
