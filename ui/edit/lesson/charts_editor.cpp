#include "ui/edit/lesson/charts_editor.h"
#include "core/guide/chart_offers.h"
#include "core/measure/lesson_keys.h"
#include "ui/edit/parameters/key_menu.h"
#include "ui/session/session.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/widgets.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace biotope {

namespace {

/// Submenus by their titles. The empty one is the menu itself.
class Submenus {
public:
    explicit Submenus(QMenu& menu) : m_menus{{std::string(), &menu}} { emptyMenu(menu); }

    QMenu& operator[](const std::string& title)
    {
        QMenu*& menu = m_menus[title];
        if (menu == nullptr) {
            menu = m_menus.at({})->addMenu(plainCaption(toQt(title)));
        }
        return *menu;
    }

private:
    std::map<std::string, QMenu*> m_menus;
};

} // namespace

ChartsEditor::ChartsEditor(Session& session)
    : LessonEditor(session), m_cards(new QVBoxLayout), m_add(new QPushButton(tr("Add a Chart")))
{
    m_add->setObjectName("addChart");
    m_add->setMenu(new QMenu(m_add));
    QVBoxLayout* layout = panelLayout(this);
    layout->addWidget(hintLabel(tr("Two or three charts fit under the arena.")));
    layout->addLayout(m_cards);
    layout->addWidget(m_add);
    layout->addStretch();
    connect(m_add->menu(), &QMenu::aboutToShow, this, [this] { offerCharts(*m_add->menu()); });
    connect(&session, &Session::opened, this, [this] { m_curves = {Strings()}; });
}

void ChartsEditor::offerCharts(QMenu& menu)
{
    Submenus submenus(menu);
    if (!session().frame()) {
        return;
    }
    std::vector<ChartOffer> offers = chartOffers(*session().frame(), session().request().scene);
    std::ranges::stable_partition(
        offers, [](const ChartOffer& offer) { return offer.usual || offer.group.empty(); });
    for (const ChartOffer& offer : offers) {
        Strings curves;
        for (const ChartPlan::Curve& curve : offer.plan.curves) {
            curves.push_back(offer.plan.isHistogram ? offer.plan.id : curve.middle.key());
        }
        submenus[offer.usual ? std::string() : offer.group]
            .addAction(plainCaption(toQt(offer.plan.title)), this,
                       [this, curves] {
                           edit([&](Lesson& changed) {
                               changed.charts.push_back({slice(curves, 0, Lesson::maxCurves)});
                           });
                       })
            ->setObjectName(toQt("chart." + offer.plan.id));
    }
}

void ChartsEditor::offerCurves(QMenu& menu, size_t chart)
{
    Submenus submenus(menu);
    for (const StatisticName& name : *session().frame()->statisticNames) {
        if (!contains(m_curves.at(chart), name.key())) {
            submenus[shownName(name.population) +
                     (name.zone.empty() ? std::string() : " @ " + shownName(name.zone))]
                .addAction(plainCaption(toQt(name.label)), this,
                           [this, chart, key = name.key()] {
                               edit([&](Lesson& changed) {
                                   changed.charts.at(chart).curves.push_back(key);
                               });
                           })
                ->setObjectName(toQt(name.key()));
        }
    }
}

QWidget* ChartsEditor::makeCard(const Lesson::Chart& chart, size_t index,
                                const Chartable& chartable)
{
    auto* card = new QFrame;
    card->setObjectName(QString("chart.%1").arg(index));
    card->setFrameShape(QFrame::StyledPanel);
    auto* layout = new QGridLayout(card);
    layout->setContentsMargins(4, 4, 2, 4);
    layout->setSpacing(2);
    const auto addRow = [&](QWidget* widget, const QString& removal,
                            const std::function<void(Lesson&)>& remove) {
        QToolButton* button = iconButton("remove", removal);
        connect(button, &QToolButton::clicked, this, [this, remove] { edit(remove); });
        layout->addWidget(widget, layout->count() / 2, 0);
        layout->addWidget(button, layout->count() / 2, 1);
    };

    auto* title = new QLineEdit(toQt(translatedContent(chart.title)));
    title->setPlaceholderText(tr("Title of the Chart"));
    title->setAccessibleName(title->placeholderText());
    title->setMaxLength(int(Lesson::maxTitleLetters));
    connect(title, &QLineEdit::textEdited, this, [this, index](const QString& text) {
        edit([&](Lesson& changed) { changed.charts.at(index).title = toStd(text); });
    });
    addRow(title, tr("Remove this chart"), [index](Lesson& changed) {
        changed.charts.erase(changed.charts.begin() + std::ptrdiff_t(index));
    });
    for (const std::string& key : chart.curves) {
        const StatisticName* name = chartable.statistic(key);
        QLabel* label =
            plainLabel(toQt(shownName(before(key, '.')) + ": " +
                            (name != nullptr ? name->label : chartable.histogram(key)->label)));
        label->setWordWrap(true);
        addRow(label, tr("Remove %1").arg(label->text()), [index, key](Lesson& changed) {
            std::erase(changed.charts.at(index).curves, key);
            std::erase_if(changed.charts,
                          [](const Lesson::Chart& each) { return each.curves.empty(); });
        });
    }
    if (chart.curves.size() < Lesson::maxCurves &&
        chartable.histogram(chart.curves.front()) == nullptr) {
        auto* add = new QPushButton(tr("Add a Curve"));
        add->setObjectName("addCurve");
        add->setMenu(new QMenu(add));
        connect(add->menu(), &QMenu::aboutToShow, this,
                [this, add, index] { offerCurves(*add->menu(), index); });
        layout->addWidget(add, layout->count() / 2, 0, Qt::AlignLeft);
    }
    return card;
}

void ChartsEditor::refresh()
{
    const std::vector<Lesson::Chart> charts = lesson().charts;
    std::vector<Strings> curves;
    std::ranges::transform(charts, std::back_inserter(curves), &Lesson::Chart::curves);
    m_add->setEnabled(charts.size() < Lesson::maxCharts);
    if (std::exchange(m_curves, curves) != curves) {
        empty(*m_cards);
        const Chartable chartable(*session().frame()->scenario);
        for (size_t index = 0; index < charts.size(); ++index) {
            m_cards->addWidget(makeCard(charts[index], index, chartable));
        }
    }
}

} // namespace biotope
