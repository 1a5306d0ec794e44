#include "ui/edit/parameters/parameters_panel.h"
#include "core/guide/preset_page.h"
#include "core/scenario/keys.h"
#include "ui/edit/parameters/parameter_row.h"
#include "ui/session/session.h"
#include "ui/session/throttle.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace biotope {
namespace {

double originalValue(const Scenario& original, const Scenario::Entry& entry)
{
    for (const Scenario::Entry& known :
         entry.subject.empty() ? original.entries() : allEntries(original)) {
        if (known.key() == entry.key() && known.parameter->initial == entry.parameter->initial &&
            entry.parameter->limits().contains(known.value)) {
            return known.value;
        }
    }
    return entry.subject.empty() ? entry.parameter->initial : entry.value;
}

/// By owner with the world last, and within that by group, with those that have none first.
std::vector<Scenario::Entry> inOrder(std::vector<Scenario::Entry> entries)
{
    std::ranges::stable_partition(entries,
                                  [](const auto& entry) { return entry.owner != "world"; });
    QStringList sections;
    for (const Scenario::Entry& entry : entries) {
        sections << toQt(entry.owner + '.') << toQt(entry.owner + '.' + entry.parameter->group);
    }
    std::ranges::stable_sort(entries, {}, [&](const auto& entry) {
        return sections.indexOf(toQt(entry.owner + '.' + entry.parameter->group));
    });
    return entries;
}

} // namespace

ParametersPanel::ParametersPanel(Session& session)
    : m_session(session), m_search(new QLineEdit), m_area(scrolling(new QWidget)),
      m_restartBanner(new QFrame), m_help(hintLabel())
{
    m_search->setPlaceholderText(tr("Search parameters"));
    m_search->setAccessibleName(tr("Search parameters"));
    m_search->setClearButtonEnabled(true);
    m_help->setAlignment(Qt::AlignTop);
    m_help->setMinimumHeight(4 * fontMetrics().lineSpacing());

    m_restartBanner->setObjectName("banner");
    auto* banner = new QHBoxLayout(m_restartBanner);
    auto* restart = new QPushButton(tr("Restart"));
    banner->addWidget(hintLabel(tr("Some changes wait for a restart.")), 1);
    banner->addWidget(restart);
    m_restartBanner->hide();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 4, 4, 4);
    layout->addWidget(m_search);
    layout->addWidget(m_area, 1);
    layout->addWidget(m_restartBanner);
    layout->addWidget(m_help);
    setMinimumWidth(230);
    setFocusProxy(m_search);

    connect(restart, &QPushButton::clicked, this, &ParametersPanel::restartWanted);
    connect(m_search, &QLineEdit::textChanged, this, &ParametersPanel::filter);
    connect(&session, &Session::scenarioChanged, this, &ParametersPanel::showValues);
    onFrames(session, this, 100, [this] { showDrivenValues(m_rows, *m_session.frame()); });
    connect(&session, &Session::opened, this, [this](const Opened& world) {
        if (!world.restarted) {
            m_keys.clear();
        }
    });
}

void ParametersPanel::showValues(const Frame& frame)
{
    decltype(m_keys) keys;
    for (const Scenario::Entry& entry : frame.scenario->entries()) {
        keys.emplace_back(entry.population, toQt(entry.key()));
    }
    for (const std::string& key : tellingKeys(m_session.annotations(), *frame.scenario)) {
        keys.emplace_back(noPopulation, toQt(key));
    }
    const bool rebuilt = std::exchange(m_keys, keys) != keys;
    if (rebuilt) {
        rebuild(frame);
    }
    // An older frame must not pull a slider back from under the user's hand.
    if (m_session.busy() && !rebuilt) {
        return;
    }
    showPresentValues(m_rows, frame);
    m_restartBanner->setVisible(frame.scenario->with(frame.onRestart) != *frame.scenario);
}

void ParametersPanel::rebuild(const Frame& frame)
{
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(0, 0, 2, 0);
    layout->setSpacing(2);
    m_sections.clear();
    m_rows.clear();
    const auto addRow = [&](const Scenario::Entry& entry, const QString& title) {
        auto* row = new ParameterRow(entry, originalValue(m_session.original(), entry), title);
        row->connectTo(m_session);
        connect(row, &ParameterRow::attended, m_help, &QLabel::setText);
        layout->addWidget(row);
        m_sections.back().rows.push_back(row);
        m_rows[toQt(entry.key())] = row;
    };
    QToolButton* outer = nullptr;
    for (const std::string& key : tellingKeys(m_session.annotations(), *frame.scenario)) {
        if (outer == nullptr) {
            outer = addHeading("@telling", tr("Try These First"), true, *layout);
            m_sections.push_back({outer, outer});
        }
        const Scenario::Entry entry = frame.scenario->entry(key);
        addRow(entry, frame.scenario->populations.size() > 1 || !entry.subject.empty()
                          ? toQt(entry.title())
                          : QString());
    }
    for (const Scenario::Entry& entry : inOrder(frame.scenario->entries())) {
        if (m_rows.contains(toQt(entry.key()))) {
            continue;
        }
        if (outer == nullptr || outer->objectName() != toQt("heading." + entry.owner)) {
            outer = addHeading(toQt(entry.owner),
                               entry.owner == "world" ? tr("World") : toQt(shownName(entry.owner)),
                               true, *layout);
            m_sections.push_back({outer, outer});
        }
        const QString& group = toQt(entry.parameter->group);
        if (const QString name = toQt(entry.owner + '.') + group;
            !group.isEmpty() && m_sections.back().heading->objectName() != "heading." + name) {
            m_sections.push_back(
                {addHeading(name, toQt(translated(toStd(group))), false, *layout), outer});
        }
        addRow(entry, {});
    }
    layout->addStretch();
    m_area->setWidget(content);
    m_help->setText(tr("Point at a parameter to read what it does."));
    filter();
}

QToolButton* ParametersPanel::addHeading(const QString& name, const QString& title, bool outer,
                                         QLayout& layout)
{
    auto* heading = new QToolButton;
    heading->setObjectName("heading." + name);
    heading->setText(plainCaption(title));
    heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    heading->setCheckable(true);
    heading->setChecked(m_open.contains(name) ? m_open[name] : outer);
    if (outer) {
        heading->setFont(boldOf(heading->font()));
    } else {
        heading->setStyleSheet("QToolButton:checked { background: transparent } QToolButton { "
                               "margin-left: 8px; padding: 1px }");
    }
    connect(heading, &QToolButton::toggled, this, [this, name](bool open) {
        m_open[name] = open;
        filter();
    });
    layout.addWidget(heading);
    return heading;
}

void ParametersPanel::filter()
{
    const QString words = m_search->text().simplified();
    std::map<QToolButton*, bool> matching;
    for (const Section& section : m_sections) {
        const auto isOpen = [&](const QToolButton* heading) {
            return heading->isChecked() || !words.isEmpty();
        };
        const bool matches = std::ranges::any_of(
            section.rows, [&](const ParameterRow* row) { return row->matches(words); });
        section.heading->setIcon(icon(isOpen(section.heading) ? "expanded" : "collapsed"));
        section.heading->setVisible(matches && isOpen(section.outer));
        matching[section.outer] = matching[section.outer] || matches;
        for (ParameterRow* row : section.rows) {
            row->setVisible(isOpen(section.outer) && isOpen(section.heading) &&
                            row->matches(words));
        }
    }
    for (const auto& [outer, matches] : matching) {
        outer->setVisible(matches);
    }
}

} // namespace biotope
