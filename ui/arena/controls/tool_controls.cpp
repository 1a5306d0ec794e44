#include "ui/arena/controls/tool_controls.h"
#include "ui/session/session.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/widgets.h"

#include <QActionGroup>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QSlider>
#include <QToolBar>

namespace biotope {
namespace {

/// A trait gives its host a spec of its own, with copies of the same tools.
bool isSameKind(const KindPointer& one, const KindPointer& other)
{
    return one && other && one->name == other->name;
}

} // namespace

ToolControls::ToolControls(Session& session, ArenaInput& input, QMenu& menu, QToolBar& toolBar)
    : QObject(&menu), m_session(session), m_input(input), m_menu(menu), m_toolBar(toolBar),
      m_group(new QActionGroup(this)), m_endOfTools(toolBar.addSeparator()),
      m_population(new QComboBox), m_radius(new QSlider(Qt::Horizontal)), m_argument(new QLineEdit)
{
    m_current = m_select =
        addTool({}, tr("Select"), tr("Click to pin a creature, drag to pan, and scroll to zoom."),
                Qt::Key_Escape);
    m_select->setChecked(true);
    for (const Tool* tool : {&biotope::addTool, &eraseTool, &wallTool, &unwallTool}) {
        addTool({tool}, toQt(translated(tool->label)), toQt(translated(tool->help)),
                QKeySequence(toQt(tool->shortcut)));
    }

    m_population->setObjectName("toolPopulation");
    m_population->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_radius->setRange(3, 120);
    m_radius->setValue(24);
    m_radius->setFixedWidth(70);
    m_argument->setObjectName("toolArgument");
    m_argument->setFixedWidth(m_argument->fontMetrics().horizontalAdvance('0') * 24);
    const std::pair<QWidget*, QString> named[]{
        {m_population, tr("The population that tools act on")}, {m_radius, tr("Brush size")}};
    for (const auto& [widget, name] : named) {
        widget->setAccessibleName(name);
        widget->setToolTip(name);
        toolBar.addWidget(widget);
    }
    m_argumentItem = toolBar.addWidget(m_argument);

    connect(m_group, &QActionGroup::triggered, this, &ToolControls::trigger);
    connect(m_population, &QComboBox::activated, this, &ToolControls::announce);
    connect(m_radius, &QSlider::valueChanged, this, &ToolControls::announce);
    connect(m_argument, &QLineEdit::textChanged, this, &ToolControls::announce);
    connect(&session, &Session::scenarioChanged, this, &ToolControls::adopt);
    announce();
}

QAction* ToolControls::addTool(const Entry& entry, const QString& name, const QString& help,
                               const QKeySequence& shortcut)
{
    const QString key = toQt(entry.tool != nullptr ? entry.tool->key : "select");
    QAction* action = makeAction(m_group, key, name, shortcut, entry.kind == nullptr ? key : "");
    action->setCheckable(true);
    action->setAutoRepeat(false);
    action->setStatusTip(help);
    action->setToolTip(plainTip(action->toolTip() + '\n' + help));
    m_group->addAction(action);
    m_menu.addAction(action);
    m_toolBar.insertAction(m_endOfTools, action);
    m_entries[action] = entry;
    return action;
}

void ToolControls::adopt(const Frame& frame)
{
    const auto alike = [](const PopulationPlan& a, const PopulationPlan& b) {
        return a.serial == b.serial && a.name == b.name && a.kind == b.kind;
    };
    if (std::ranges::equal(m_populations, frame.scenario->populations, alike)) {
        return;
    }
    m_populations = frame.scenario->populations;
    m_current = m_select;
    m_select->setChecked(true);
    for (QAction* action : m_group->actions()) {
        if (m_entries.at(action).kind != nullptr) {
            m_entries.erase(action);
            delete action;
        }
    }
    m_population->clear();
    for (const PopulationPlan& plan : m_populations) {
        m_population->addItem(toQt(shownName(plan.name)));
        for (const Tool& tool : plan.kind->tools) {
            if (std::ranges::none_of(m_entries, [&](const auto& known) {
                    return isSameKind(known.second.kind, plan.kind) &&
                           known.second.tool->key == tool.key;
                })) {
                addTool({&tool, plan.kind}, toQt(translated(tool.label)),
                        toQt(translated(tool.help)), QKeySequence(toQt(tool.shortcut)));
            }
        }
    }
    // Brushes can do nothing to the World of written rules.
    if (m_populations.size() > 1 &&
        m_populations[0].kind->topology.form == Topology::Form::Single) {
        m_population->setCurrentIndex(1);
    }
    announce();
}

ToolChoice ToolControls::choiceOf(const Entry& entry) const
{
    ToolChoice choice{entry.tool, noPopulation, m_argument->text(), float(m_radius->value())};
    if (!m_populations.empty()) {
        // A kind's tool goes to the chosen population if that is of its kind, or else to the first.
        const PopulationPlan& chosen = m_populations[size_t(m_population->currentIndex())];
        choice.population =
            entry.kind == nullptr || isSameKind(entry.kind, chosen.kind)
                ? chosen.serial
                : std::ranges::find(m_populations, entry.kind, &PopulationPlan::kind)->serial;
    }
    return choice;
}

void ToolControls::trigger(QAction* action)
{
    const Entry& entry = m_entries.at(action);
    if (entry.tool != nullptr && entry.tool->gesture == Tool::Gesture::Button) {
        m_session.apply(UseTool{choiceOf(entry).population, entry.tool->key});
        m_current->setChecked(true);
        return;
    }
    // With the pointer over the arena this was the key, which acts there and then.
    if (entry.tool != nullptr && entry.tool->gesture == Tool::Gesture::Click &&
        m_input.useAtPointer(choiceOf(entry))) {
        m_current->setChecked(true);
        return;
    }
    m_current = action;
    Q_EMIT m_input.toolChosen();
    announce();
}

void ToolControls::announce()
{
    const Entry& entry = m_entries.at(m_current);
    const bool takesArgument = entry.tool != nullptr && !entry.tool->argument.empty();
    m_argumentItem->setVisible(takesArgument);
    m_argument->setPlaceholderText(takesArgument ? toQt(translated(entry.tool->argument))
                                                 : QString());
    m_argument->setAccessibleName(takesArgument ? m_argument->placeholderText()
                                                : tr("Tool setting"));
    m_input.setTool(choiceOf(entry));
}

void ToolControls::offerArgument(Serial population, const QString& text)
{
    const size_t index = m_session.frame()->scenario->indexOf(population);
    m_population->setCurrentIndex(int(index));
    for (const auto& [action, entry] : m_entries) {
        if (isSameKind(entry.kind, m_populations[index].kind) && !entry.tool->argument.empty()) {
            m_argument->setText(text);
            action->trigger();
        }
    }
}

} // namespace biotope
