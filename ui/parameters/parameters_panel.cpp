#include "ui/parameters/parameters_panel.h"

#include "ui/parameters/parameter_row.h"
#include "ui/session/session.h"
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
    for (const Scenario::Entry& known : original.entries()) {
        if (known.owner == entry.owner && known.parameter == entry.parameter) {
            return known.value;
        }
    }
    return entry.parameter->initial;
}

QToolButton* sectionHeading(const QString& title)
{
    auto* heading = new QToolButton;
    heading->setText(plainCaption(title));
    heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    heading->setCheckable(true);
    heading->setChecked(true);
    heading->setFont(boldOf(heading->font()));
    return heading;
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
        keys.emplace_back(entry.population, entry.key());
    }
    const bool rebuilt = std::exchange(m_keys, keys) != keys;
    if (rebuilt) {
        rebuild(frame);
    }
    // An older frame must not pull a slider back from under the user's hand.
    if (m_session.busy() && !rebuilt) {
        return;
    }
    for (const Scenario::Entry& entry : frame.scenario->entries()) {
        const auto waiting = frame.onRestart.find(entry.address());
        m_rows.at(entry.key())
            ->setValue(waiting != frame.onRestart.end() ? waiting->second : entry.value);
    }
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
    auto entries = frame.scenario->entries();
    std::ranges::stable_partition(entries,
                                  [](const auto& entry) { return entry.owner != "world"; });
    QString owner;
    for (const Scenario::Entry& entry : entries) {
        if (std::exchange(owner, entry.owner) != entry.owner) {
            QToolButton* heading = sectionHeading(owner == "world" ? tr("World") : owner);
            connect(heading, &QToolButton::toggled, this, &ParametersPanel::filter);
            layout->addWidget(heading);
            m_sections.push_back({heading});
        }
        auto* row = new ParameterRow(entry.key(), *entry.parameter,
                                     originalValue(m_session.original(), entry));
        connect(row, &ParameterRow::edited, this, [this, address = entry.address()](double value) {
            m_session.apply(SetParameter{address, value});
        });
        connect(row, &ParameterRow::dragging, this,
                [this](bool begun) { begun ? m_session.beginGesture() : m_session.endGesture(); });
        connect(row, &ParameterRow::attended, m_help, &QLabel::setText);
        layout->addWidget(row);
        m_sections.back().rows.push_back(row);
        m_rows[entry.key()] = row;
    }
    layout->addStretch();
    m_area->setWidget(content);
    m_help->setText(tr("Point at a parameter to read what it does."));
    filter();
}

void ParametersPanel::filter()
{
    const QString words = m_search->text().simplified();
    for (const Section& section : m_sections) {
        const bool open = section.heading->isChecked() || !words.isEmpty();
        section.heading->setIcon(icon(open ? "expanded" : "collapsed"));
        section.heading->setVisible(std::ranges::any_of(
            section.rows, [&](const ParameterRow* row) { return row->matches(words); }));
        for (ParameterRow* row : section.rows) {
            row->setVisible(open && row->matches(words));
        }
    }
}

} // namespace biotope
