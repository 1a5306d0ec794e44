#include "ui/analyse/chronicle/chronicle_panel.h"
#include "core/run/queries/queries.h"
#include "core/run/run.h"
#include "ui/session/mark_colour.h"
#include "ui/session/session.h"
#include "ui/session/throttle.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace biotope {
namespace {

constexpr size_t maxLines = 300;

Colour colourOf(const ChronicleEntry& entry, const Scenario& scenario, const SceneRequest& view)
{
    if (entry.hue) {
        return view.palette.distinct(*entry.hue);
    }
    const PopulationPlan* plan = scenario.find(entry.population);
    return plan != nullptr ? view.colourOf({plan->serial}, plan->kind->appearance.colour)
                           : toColour(scheduleColour());
}

/// A spot of colour, and text that is wrapped whole. Qt's own delegate may cut its last line off.
class Line : public QStyledItemDelegate {
public:
    explicit Line(QListWidget* list) : QStyledItemDelegate(list), m_list(*list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const QRect room(0, 0, m_list.viewport()->width(), 0);
        const QRect text = option.fontMetrics.boundingRect(room - margins, Qt::TextWordWrap,
                                                           index.data().toString());
        return {room.width(), text.height() + margins.top() + margins.bottom()};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const bool chosen = option.state.testFlag(QStyle::State_Selected);
        if (chosen) {
            painter->fillRect(option.rect, option.palette.highlight());
        }
        index.data(Qt::DecorationRole)
            .value<QIcon>()
            .paint(painter, {option.rect.topLeft() + QPoint(3, 4), QSize(12, 12)});
        painter->setPen(
            (chosen ? option.palette.highlightedText() : option.palette.text()).color());
        painter->drawText(option.rect - margins, Qt::TextWordWrap, index.data().toString());
    }

private:
    static constexpr QMargins margins{20, 2, 2, 2};

    const QListWidget& m_list;
};

} // namespace

ChroniclePanel::ChroniclePanel(Session& session)
    : m_session(session), m_list(new QListWidget),
      m_empty(hintLabel(tr("New species, extinctions and records will be told here.")))
{
    m_list->setObjectName("tidings");
    m_list->setAccessibleName(tr("Chronicle"));
    m_list->setWordWrap(true);
    m_list->setItemDelegate(new Line(m_list));
    m_list->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setVerticalScrollMode(QListView::ScrollPerPixel);
    m_list->setToolTip(tr("Click a line to go to that moment."));
    m_list->hide();
    m_empty->setAlignment(Qt::AlignTop);
    QVBoxLayout* layout = panelLayout(this);
    layout->addWidget(m_empty);
    layout->addWidget(m_list, 1);

    for (const auto chosen : {&QListWidget::clicked, &QListWidget::activated}) {
        connect(m_list, chosen, this, [this](const QModelIndex& line) { visit(line.row()); });
    }
    connect(&session, &Session::opened, this, [this] {
        m_shown = {};
        fill();
    });
    onFrames(session, this, 1000, [this] { refresh(); });
}

void ChroniclePanel::refresh()
{
    m_session.ask(
        this,
        [](const Run& run) {
            const World& world = run.world();
            return Reading{chronicleOf(world, run.history(), run.ancestry(), run.names()),
                           run.branch().id, world.steps(),
                           world.scenario().world.value(worldParameter.dt)};
        },
        [this](const Reading& reading) { take(reading); });
}

void ChroniclePanel::take(Reading reading)
{
    // In the past the world knows nothing of what is to come, but the way back must stay open.
    if (reading.branch == m_shown.branch && reading.step < m_shown.step) {
        reading = m_shown;
    }
    if (reading.entries.size() > maxLines) {
        reading.entries.erase(reading.entries.begin(), reading.entries.end() - maxLines);
    }
    const bool changed = reading.entries != m_shown.entries;
    m_shown = std::move(reading);
    const bool safe = m_session.request().scene.palette.safe;
    if (std::exchange(m_safeColours, safe) != safe || changed) {
        fill();
    }
}

void ChroniclePanel::fill()
{
    const int scrolled = m_list->verticalScrollBar()->value();
    const QString current = m_list->currentItem() != nullptr ? m_list->currentItem()->text() : "";
    m_list->clear();
    for (auto entry = m_shown.entries.rbegin(); entry != m_shown.entries.rend(); ++entry) {
        auto* line = new QListWidgetItem(
            swatch(colourOf(*entry, *m_session.frame()->scenario, m_session.request().scene)),
            clockText(double(entry->step) * m_shown.dt) + "  " + toQt(entry->text), m_list);
        if (line->text() == current) {
            m_list->setCurrentItem(line);
        }
    }
    m_list->setHidden(m_shown.entries.empty());
    m_empty->setVisible(m_shown.entries.empty());
    m_list->doItemsLayout();
    m_list->verticalScrollBar()->setValue(scrolled);
}

void ChroniclePanel::visit(int row)
{
    const ChronicleEntry entry = m_shown.entries[m_shown.entries.size() - 1 - size_t(row)];
    m_session.seek(entry.step);
    if (entry.group == 0) {
        return;
    }
    m_session.ask(
        this,
        [entry](const Run& run) { return findElder(run.world(), entry.population, entry.group); },
        [this](const std::optional<AgentKey>& elder) {
            if (elder) {
                m_session.pin(elder);
            }
        });
}

} // namespace biotope
