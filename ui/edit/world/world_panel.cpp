#include "ui/edit/world/world_panel.h"
#include "core/io/scenario/roles.h"
#include "core/scenario/drawables.h"
#include "core/scenario/keys.h"
#include "ui/session/session.h"
#include "ui/widgets/number_box.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/widgets.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace biotope {
namespace {

QLabel* heading(const QString& text)
{
    QLabel* label = plainLabel(text);
    label->setFont(boldOf(label->font()));
    return label;
}

} // namespace

WorldPanel::WorldPanel(Session& session) : m_session(session)
{
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    connect(&session, &Session::scenarioChanged, this, &WorldPanel::rebuild);
    // A refused edit leaves its text behind, so the rows are made again from the world.
    const auto forget = [this] { m_outline = {QString()}; };
    connect(&session, &Session::failed, this, forget);
    connect(&session, &Session::opened, this, forget);
}

void WorldPanel::rebuild()
{
    const Frame& frame = *m_session.frame();
    const auto driven = [](const Scenario& scenario) { return scenario.habitat.cycles.size(); };
    const bool sameLinks =
        m_present.links == frame.present->links && driven(m_present) == driven(*frame.present);
    m_scenario = *frame.scenario;
    m_present = *frame.present;
    QStringList outline;
    for (const PopulationPlan& plan : m_scenario.populations) {
        outline << toQt(plan.name) << toQt(toText(Id(plan.serial)));
    }
    if (std::exchange(m_outline, outline) == outline && sameLinks) {
        return;
    }

    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->addWidget(heading(tr("Populations")));
    for (const PopulationPlan& plan : m_scenario.populations) {
        layout->addWidget(populationRow(plan));
    }
    if (m_scenario.populations.empty()) {
        layout->addWidget(
            hintLabel(tr("Nobody lives here yet. Begin with grass, and then add grazers.")));
    }
    layout->addWidget(addPopulationButton());
    layout->addSpacing(8);
    layout->addWidget(heading(tr("Links")));
    for (size_t index = 0; index < m_scenario.links.size(); ++index) {
        layout->addWidget(linkRow(index));
    }
    layout->addWidget(addLinkButton());
    layout->addStretch();
    auto* save = new QPushButton(tr("Save as Scenario…"));
    connect(save, &QPushButton::clicked, this, &WorldPanel::saveWanted);
    layout->addWidget(save);
    // One of the old rows' menus may be open.
    if (QWidget* old = takeWidget()) {
        old->deleteLater();
    }
    setWidget(content);
}

QWidget* WorldPanel::populationRow(const PopulationPlan& plan)
{
    const QString name = toQt(spacedName(plan.name));
    const Serial serial = plan.serial;
    auto* row = new QWidget;
    row->setObjectName(toQt("population." + plan.name));
    auto* visible = new QCheckBox;
    visible->setAccessibleName(tr("Show %1").arg(name));
    visible->setToolTip(plainTip(visible->accessibleName()));
    auto* editor = new QLineEdit(name);
    editor->setAccessibleName(tr("Name of %1").arg(name));
    QLabel* kind = hintLabel(toQt(translated(plan.kind->label)));
    kind->setWordWrap(false);
    QToolButton* remove = iconButton("remove", tr("Remove %1").arg(name));
    remove->setObjectName("remove");
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(0, 0, 0, 0);
    for (QWidget* part : std::initializer_list<QWidget*>{visible, editor, kind, remove}) {
        layout->addWidget(part);
    }

    const auto showVisibility = [this, visible, serial] {
        visible->setChecked(m_session.request().scene.lookOf({serial}).visible);
    };
    showVisibility();
    connect(&m_session, &Session::requestChanged, row, showVisibility);
    connect(visible, &QCheckBox::clicked, this, [this, serial](bool on) {
        m_session.changeRequest(
            [&](FrameRequest& request) { request.scene.looks[{serial}].visible = on; });
    });
    connect(editor, &QLineEdit::editingFinished, this, [this, editor, serial] {
        if (editor->isModified()) {
            editor->setModified(false);
            m_session.apply(RenamePopulation{serial, toStd(editor->text().trimmed())});
        }
    });
    connect(remove, &QToolButton::clicked, this,
            [this, serial] { m_session.apply(RemovePopulation{serial}); });
    return row;
}

QWidget* WorldPanel::linkRow(size_t index)
{
    const Link link = m_scenario.links[index];
    auto* row = new QWidget;
    row->setObjectName(toQt(m_scenario.sentence(link)));
    auto* layout = new QGridLayout(row);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(2);
    layout->setColumnStretch(0, 1);
    QLabel* sentence = plainLabel(toQt(m_scenario.shownSentence(link)));
    sentence->setWordWrap(true);
    QToolButton* remove = iconButton("remove", tr("Remove %1").arg(sentence->text()));
    layout->addWidget(sentence, 0, 0, 1, 2);
    layout->addWidget(remove, 0, 2);
    connect(remove, &QToolButton::clicked, this, [this, link] {
        std::vector<Link> links = m_scenario.links;
        std::erase_if(links, [&](const Link& other) { return other.sameSentence(link); });
        m_session.apply(SetLinks{links});
    });

    for (const Scenario::Entry& entry : linkEntries(m_present, index)) {
        auto* box = new NumberBox(*entry.parameter);
        const bool driven = m_present.habitat.cycleOf(entry.key()) != nullptr;
        box->setValue(entry.value);
        box->setEnabled(!driven);
        box->setToolTip(plainTip(toQt(translated(entry.parameter->help) + '\n' + entry.key())));
        const int line = layout->rowCount();
        const QString label = toQt(translated(entry.parameter->label));
        layout->addWidget(hintLabel(driven ? tr("%1, driven by a cycle").arg(label) : label), line,
                          0, Qt::AlignRight);
        layout->addWidget(box, line, 1);
        connect(box, &NumberBox::valueChanged, this,
                [this, address = entry.address()](double value) {
                    // The row shows it already, and would lose the focus if it were made again.
                    m_present.entry(address).store(m_present, value);
                    m_session.apply(SetParameter{address, value});
                });
    }
    return row;
}

QWidget* WorldPanel::addPopulationButton()
{
    auto* button = new QPushButton(tr("Add a Population"));
    button->setObjectName("addPopulation");
    button->setMenu(new QMenu(button));
    button->menu()->setToolTipsVisible(true);
    for (const Role& role : Role::all()) {
        button->menu()
            ->addAction(toQt(role.label), this,
                        [this, role] {
                            const AddRole command = role.joining(m_scenario);
                            add(command,
                                {noPopulation, command.name, command.kind,
                                 Settings(command.kind->parameters)},
                                role.look());
                        })
            ->setToolTip(plainTip(toQt(role.help)));
    }
    button->menu()->addSeparator();
    QMenu* bare = button->menu()->addMenu(tr("With Default Settings and No Links"));
    bare->setObjectName("bareKinds");
    const KindRegistry kinds = m_scenario.availableKinds();
    for (const KindPointer& kind : kinds.all()) {
        bare->addAction(toQt(translated(kind->label)), this, [this, kind] {
            const QString name = toQt(freePopulationName(m_scenario, kind->name));
            add(AddPopulation{toStd(name), kind},
                {noPopulation, toStd(name), kind, Settings(kind->parameters)}, {});
        });
    }
    return button;
}

void WorldPanel::add(const Command& command, const PopulationPlan& plan, const Look& look)
{
    m_session.apply(
        command, [this, plan, look, scenario = m_scenario](const CommandResult& added) mutable {
            const Serial serial = added.population.value_or(noPopulation);
            scenario.looks = m_session.request().scene.looks;
            scenario.populations.push_back({serial, plan.name, plan.kind, plan.settings});
            // A second population in one role needs another colour.
            const bool taken =
                look.colour && std::ranges::any_of(scenario.looks, [&](const auto& known) {
                    return scenario.find(known.first.population) != nullptr &&
                           known.second.colour == look.colour;
                });
            scenario.looks[{serial}] = {look.visible, taken ? std::nullopt : look.colour,
                                        look.colourMode};
            giveOwnColours(scenario);
            m_session.changeRequest([&](FrameRequest& request) {
                for (const auto& [address, given] : scenario.looks) {
                    if (address.population == serial) {
                        request.scene.looks[address] = given;
                    }
                }
            });
        });
}

// Only the links that would be accepted are offered.
QWidget* WorldPanel::addLinkButton()
{
    auto* button = new QPushButton(tr("Add a Link"));
    button->setObjectName("addLink");
    button->setMenu(new QMenu(button));
    const auto& populations = m_scenario.populations;
    for (size_t subject = 0; subject < populations.size(); ++subject) {
        QMenu* menu = button->menu()->addMenu(toQt(shownName(populations[subject].name)));
        for (size_t object = 0; object < populations.size(); ++object) {
            for (const Verb verb : m_scenario.verbsBetween(subject, object)) {
                const Link link{populations[subject].serial, verb, populations[object].serial,
                                linkRadius.initial,
                                verb == Verb::Marks ? 1000 : linkWeight.initial};
                if (std::ranges::any_of(m_scenario.links, [&](const Link& known) {
                        return known.sameSentence(link);
                    })) {
                    continue;
                }
                menu->addAction(toQt(m_scenario.shownSentence(link)), this, [this, link] {
                    std::vector<Link> links = m_scenario.links;
                    links.push_back(link);
                    m_session.apply(SetLinks{links});
                });
            }
        }
        menu->menuAction()->setVisible(!menu->isEmpty());
    }
    button->setEnabled(!button->menu()->isEmpty());
    return button;
}

} // namespace biotope
