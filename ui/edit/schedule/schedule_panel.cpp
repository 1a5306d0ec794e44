#include "ui/edit/schedule/schedule_panel.h"
#include "core/scenario/scenario_edits.h"
#include "ui/edit/parameters/key_menu.h"
#include "ui/edit/parameters/parameter_row.h"
#include "ui/session/session.h"
#include "ui/session/throttle.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace biotope {

namespace {

/// A replayed run may have thousands.
constexpr size_t maxEventCards = 60;

/// What a new event or cycle could set.
Entries schedulable(const Scenario& scenario, bool withCycles)
{
    Entries all = allEntries(scenario);
    for (size_t zone = 0; zone < scenario.habitat.zones.size(); ++zone) {
        std::ranges::copy_if(zoneEntries(scenario, zone), std::back_inserter(all),
                             [&](const Scenario::Entry& entry) {
                                 const QString key = toQt(withoutZone(entry.key()));
                                 return key != toQt(solidKey) &&
                                        !scenario.habitat.zones[zone].values.contains(toStd(key));
                             });
    }
    std::erase_if(all, [&](const Scenario::Entry& entry) {
        return !canBeScheduled(entry) || scenario.habitat.cycleOf(entry.key()) != nullptr ||
               (!withCycles && entry.population == noPopulation && entry.owner == "cycles");
    });
    return all;
}

/// A minute from now, in round steps.
double soon(const Frame& frame)
{
    const double minute = std::round(60 / frame.scenario->world.value(worldParameter.dt));
    return std::ceil((double(frame.step) + minute) / 100) * 100;
}

/// Around the present value, so that the cycle does something at once.
Cycle cycleFor(const Scenario::Entry& entry)
{
    const Parameter& parameter = *entry.parameter;
    if (!parameter.words().empty()) {
        return {.key = entry.key(), .high = parameter.limits().high, .square = 1};
    }
    const auto within = [&](double value) {
        return std::clamp(parameter.type == ValueType::Whole ? std::round(value) : value,
                          parameter.allowed.low, parameter.allowed.high);
    };
    const Range range = entry.value != 0
                            ? Range{within(entry.value / 4), within(entry.value * 1.75)}
                            : parameter.slider;
    return {.key = entry.key(), .low = range.low, .high = range.high};
}

/// For an edit of the habitat, which may have lost the event meanwhile.
auto changingEvent(const std::string& name, const std::function<void(Event&)>& change)
{
    return [=](Scenario& scenario) {
        std::vector<Event>& events = scenario.habitat.events;
        if (const auto found = std::ranges::find(events, name, &Event::name);
            found != events.end()) {
            change(*found);
        }
    };
}

} // namespace

SchedulePanel::SchedulePanel(Session& session) : m_session(session), m_area(scrolling(new QWidget))
{
    auto* buttons = new QVBoxLayout;
    const auto addButton = [&](const char* name, const QString& text,
                               void (SchedulePanel::*fill)(QMenu&)) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setMenu(new QMenu(button));
        connect(button->menu(), &QMenu::aboutToShow, this, [this, fill, menu = button->menu()] {
            emptyMenu(*menu);
            if (m_session.frame()) {
                (this->*fill)(*menu);
            }
            if (menu->isEmpty()) {
                menu->addAction(tr("Add a population or a zone first"))->setEnabled(false);
            }
        });
        buttons->addWidget(button);
    };
    addButton("addEvent", tr("Add an Event"), &SchedulePanel::fillEventMenu);
    addButton("addCycle", tr("Add a Cycle"), &SchedulePanel::fillCycleMenu);
    buttons->addStretch();
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 2, 2, 2);
    layout->addLayout(buttons);
    layout->addWidget(m_area, 1);

    connect(&session, &Session::scenarioChanged, this, &SchedulePanel::refresh);
    // A refused edit leaves its value behind.
    connect(&session, &Session::failed, this, [this] { m_outline.clear(); });
    onFrames(session, this, 250, [this] { showTimes(); });
}

void SchedulePanel::fillEventMenu(QMenu& menu)
{
    const Scenario& scenario = *m_session.frame()->present;
    const auto add = [this](const Event::Action& action) {
        m_session.editHabitat([action, at = soon(*m_session.frame())](Scenario& changed) {
            addEvent(changed, {.at = at, .actions = {action}});
        });
    };
    for (size_t zone = 0; zone < scenario.habitat.zones.size(); ++zone) {
        const Scenario::Entry solid = zoneEntries(scenario, zone).front();
        if (scenario.habitat.cycleOf(solid.key()) == nullptr) {
            menu.addAction(plainCaption((solid.value != 0 ? tr("Open %1") : tr("Close %1"))
                                            .arg(toQt(solid.subject))),
                           this,
                           [add, solid] { add({.key = solid.key(), .value = 1 - solid.value}); })
                ->setObjectName(toQt("toggle." + solid.key()));
        }
    }
    menu.addSeparator();
    if (scenario.populations.empty()) {
        return;
    }
    addKeys(
        *menu.addMenu(tr("Change a Setting")), schedulable(scenario, true),
        [add](const Scenario::Entry& entry) { add({.key = entry.key(), .value = entry.value}); });
    for (const auto& [type, title] : {std::pair{Event::ActionType::Add, tr("Add Creatures")},
                                      {Event::ActionType::Cull, tr("Remove Creatures")}}) {
        QMenu* submenu = menu.addMenu(title);
        for (const PopulationPlan& plan : scenario.populations) {
            QStringList keys{toQt(plan.name)};
            for (const Zone& zone : scenario.habitat.zones) {
                keys << toQt(plan.name + '@' + zone.name);
            }
            for (const QString& key : keys) {
                Event::Action action{type, toStd(key)};
                action.value = parameterOf(scenario, action)->initial;
                submenu
                    ->addAction(toQt(titleOf(scenario, action)).section(": ", 0, 0), this,
                                [add, action] { add(action); })
                    ->setObjectName(Event::typeNames[size_t(type)] + ('.' + key));
            }
        }
    }
}

void SchedulePanel::fillCycleMenu(QMenu& menu)
{
    addKeys(menu, schedulable(*m_session.frame()->present, false),
            [this](const Scenario::Entry& entry) {
                m_session.editHabitat(
                    [cycle = cycleFor(entry)](Scenario& changed) { addCycle(changed, cycle); });
            });
}

void SchedulePanel::refresh()
{
    const Frame& frame = *m_session.frame();
    QStringList outline{QString()};
    for (const Cycle& cycle : frame.scenario->habitat.cycles) {
        outline << toQt(cycle.name) << toQt(cycle.key);
    }
    for (const Event& event : frame.scenario->habitat.events) {
        for (const Event::Action& action : event.actions) {
            outline << toQt(event.name + Event::typeNames[size_t(action.type)] + action.key);
        }
        outline << (event.until ? "until" : "");
    }
    if (std::exchange(m_outline, outline) != outline) {
        rebuild(frame);
    } else if (!m_session.busy()) {
        showPresentValues(m_rows, frame);
    }
    showTimes();
}

void SchedulePanel::rebuild(const Frame& frame)
{
    const Scenario& scenario = *frame.present;
    const size_t events = scenario.habitat.events.size();
    m_rows.clear();
    m_cards.clear();
    for (size_t cycle = 0; cycle < scenario.habitat.cycles.size(); ++cycle) {
        m_cards.push_back(cycleCard(scenario, cycle));
    }
    if (events > maxEventCards) {
        m_cards.push_back(hintLabel(
            tr("Only the last %1 of %2 events are shown.").arg(maxEventCards).arg(events)));
    }
    for (size_t event = events - std::min(events, maxEventCards); event < events; ++event) {
        m_cards.push_back(eventCard(scenario, event));
    }
    if (m_cards.empty()) {
        m_cards.push_back(
            hintLabel(tr("An event changes a setting, opens a barrier or brings creatures at one "
                         "step. A cycle swings a setting to and fro, like seasons or days.")));
    }
    auto* content = new QWidget;
    (new QGridLayout(content))->setContentsMargins(0, 0, 0, 0);
    // One of the old cards' buttons may be in the middle of a click.
    m_area->takeWidget()->deleteLater();
    m_area->setWidget(content);
    arrange();
}

void SchedulePanel::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void SchedulePanel::arrange()
{
    auto* grid = static_cast<QGridLayout*>(m_area->widget()->layout());
    if (grid == nullptr) {
        return;
    }
    const int columns = std::max(1, (width() - 140) / 310);
    const int count = int(m_cards.size());
    for (int index = 0; index < count; ++index) {
        grid->removeWidget(m_cards[size_t(index)]);
        grid->addWidget(m_cards[size_t(index)], index / columns, index % columns, Qt::AlignTop);
    }
    for (int column = 0; column < std::max(columns, grid->columnCount()); ++column) {
        grid->setColumnStretch(column, column < columns ? 1 : 0);
    }
}

void SchedulePanel::showTimes()
{
    const Frame& frame = *m_session.frame();
    const double dt = frame.scenario->world.value(worldParameter.dt);
    for (const auto& [key, row] : m_rows) {
        const bool isStep = key.count('.') == 2 && key.endsWith(".at");
        if (isStep || (key.startsWith("cycles.") && key.endsWith(".period"))) {
            const double steps = frame.present->entry(toStd(key)).value;
            const QString time = clockText(steps * dt);
            const QString end = key.chopped(2) + "until";
            const QString when =
                m_rows.contains(end)
                    ? filled(tr("from %1 to %2"), time,
                             clockText(frame.present->entry(toStd(end)).value * dt))
                : steps <= double(frame.step) ? tr("was at %1").arg(time)
                                              : tr("at %1").arg(time);
            row->parentWidget()->findChild<QLabel*>("time")->setText(
                isStep ? when : tr("every %1").arg(time));
        }
    }
}

QWidget* SchedulePanel::eventName(const Event& event)
{
    auto* name = new QLineEdit(event.isNamed() ? toQt(spacedName(event.name)) : QString());
    name->setObjectName("eventName");
    name->setPlaceholderText(tr("Name this event"));
    name->setAccessibleName(tr("Name of the event"));
    connect(name, &QLineEdit::editingFinished, this, [this, name, former = event.name] {
        if (name->isModified()) {
            name->setModified(false);
            m_session.editHabitat(changingEvent(
                former, [wanted = toStd(name->text())](Event& named) { named.name = wanted; }));
        }
    });
    return name;
}

QWidget* SchedulePanel::eventEnding(const Event& event)
{
    auto* ends = new QCheckBox(tr("It ends again"));
    ends->setObjectName("eventEnds");
    ends->setToolTip(plainTip(toQt(translated(eventEnd.help))));
    ends->setStyleSheet("margin-left: 8px");
    ends->setChecked(event.until.has_value());
    connect(ends, &QCheckBox::clicked, this, [this, name = event.name](bool on) {
        const double minute =
            std::round(60 / m_session.frame()->scenario->world.value(worldParameter.dt));
        m_session.editHabitat(changingEvent(name, [=](Event& changed) {
            changed.until = on ? std::optional(changed.at + minute) : std::nullopt;
        }));
    });
    return ends;
}

QWidget* SchedulePanel::makeCard(QWidget* heading, const QString& title,
                                 const std::function<void(Habitat&)>& remove)
{
    auto* card = new QFrame;
    card->setFrameShape(QFrame::StyledPanel);
    heading->setFont(boldOf(heading->font()));
    QLabel* time = hintLabel();
    time->setObjectName("time");
    time->setWordWrap(false);
    QToolButton* button = iconButton("remove", tr("Remove %1").arg(title));
    button->setObjectName("remove");
    connect(button, &QToolButton::clicked, this, [this, remove] {
        m_session.editHabitat([remove](Scenario& scenario) { remove(scenario.habitat); });
    });
    auto* top = new QHBoxLayout;
    top->setContentsMargins(8, 0, 0, 0);
    top->addWidget(heading, 1);
    top->addWidget(time);
    top->addWidget(button);
    auto* layout = new QGridLayout(card);
    layout->setContentsMargins(0, 0, 4, 4);
    layout->setSpacing(0);
    layout->addLayout(top, 0, 0, 1, 2);
    return card;
}

ParameterRow* SchedulePanel::addRow(QWidget& card, const Scenario::Entry& entry,
                                    const QString& title)
{
    auto* row = m_rows[toQt(entry.key())] = new ParameterRow(entry, std::nullopt, title);
    row->setPermanent();
    row->connectTo(m_session);
    auto* layout = static_cast<QGridLayout*>(card.layout());
    const int before = layout->count() - 1;
    // A title makes a row too wide to share its line.
    title.isEmpty() ? layout->addWidget(row, 1 + before / 2, before % 2)
                    : layout->addWidget(row, 1 + before, 0, 1, 2);
    return row;
}

QWidget* SchedulePanel::eventCard(const Scenario& scenario, size_t event)
{
    const Event& described = scenario.habitat.events[event];
    const Entries entries = eventEntries(scenario, event);
    QWidget* card = makeCard(
        eventName(described), toQt(entries.front().subject),
        [name = described.name](Habitat& habitat) {
            std::erase_if(habitat.events, [&](const Event& other) { return other.name == name; });
        });
    card->setObjectName(toQt("events." + described.name));
    addRow(*card, entries.front(), toQt(translated(eventStep.label)));
    for (size_t action = 0; action < described.actions.size(); ++action) {
        addRow(*card, entries[action + 1], toQt(titleOf(scenario, described.actions[action])));
    }
    if (described.until || described.actions.front().type == Event::ActionType::Set) {
        auto* layout = static_cast<QGridLayout*>(card->layout());
        layout->addWidget(eventEnding(described), layout->count(), 0, 1, 2);
    }
    if (described.until) {
        addRow(*card, entries.back(), toQt(translated(eventEnd.label)));
    }
    return card;
}

QWidget* SchedulePanel::cycleCard(const Scenario& scenario, size_t cycle)
{
    const Cycle& described = scenario.habitat.cycles[cycle];
    QLabel* heading = plainLabel(toQt(scenario.entry(described.key).title()));
    heading->setWordWrap(true);
    QWidget* card = makeCard(heading, heading->text(), [name = described.name](Habitat& habitat) {
        if (const auto found = std::ranges::find(habitat.cycles, name, &Cycle::name);
            found != habitat.cycles.end()) {
            habitat.removeCycle(size_t(found - habitat.cycles.begin()));
        }
    });
    card->setObjectName(toQt("cycles." + described.name));
    for (const Scenario::Entry& entry : cycleEntries(scenario, cycle)) {
        addRow(*card, entry);
    }
    return card;
}

} // namespace biotope
