#include "ui/world/world_panel.h"

#include "ui/session/session.h"
#include "ui/widgets/number_box.h"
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

QString sentenceOf(const Link& link, const Scenario& scenario)
{
    const QStringList sentences{WorldPanel::tr("%1 eats %2"), WorldPanel::tr("%1 flees %2"),
                                WorldPanel::tr("%1 follows %2"), WorldPanel::tr("%1 marks %2")};
    return sentences[qsizetype(link.verb)].arg(scenario.plan(link.subject).name,
                                               scenario.plan(link.object).name);
}

QString freeName(const Scenario& scenario, const QString& stem)
{
    QString name = stem;

    for (int number = 2; scenario.find(name) != nullptr; ++number) {
        name = stem + toText(number);
    }
    return name;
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
    const bool sameLinks = m_scenario.links == m_session.frame()->scenario->links;
    m_scenario = *m_session.frame()->scenario;
    QStringList outline;
    for (const PopulationPlan& plan : m_scenario.populations) {
        outline << plan.name << toText(Id(plan.serial));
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
    const QString& name = plan.name;
    const Serial serial = plan.serial;
    auto* row = new QWidget;
    row->setObjectName("population." + name);
    auto* visible = new QCheckBox;
    visible->setAccessibleName(tr("Show %1").arg(name));
    visible->setToolTip(plainTip(visible->accessibleName()));
    auto* editor = new QLineEdit(name);
    editor->setAccessibleName(tr("Name of %1").arg(name));
    QLabel* kind = hintLabel(translated(plan.kind->label));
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
            m_session.apply(RenamePopulation{serial, editor->text().trimmed()});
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
    row->setObjectName(m_scenario.sentence(link));
    auto* layout = new QGridLayout(row);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(2);
    layout->setColumnStretch(0, 1);
    QLabel* sentence = plainLabel(sentenceOf(link, m_scenario));
    sentence->setWordWrap(true);
    QToolButton* remove = iconButton("remove", tr("Remove %1").arg(sentence->text()));
    layout->addWidget(sentence, 0, 0, 1, 2);
    layout->addWidget(remove, 0, 2);
    connect(remove, &QToolButton::clicked, this, [this, link] {
        std::vector<Link> links = m_scenario.links;
        std::erase_if(links, [&](const Link& other) { return other.sameSentence(link); });
        m_session.apply(SetLinks{links});
    });

    const auto addOption = [&](const Parameter& parameter, double Link::* option) {
        auto* box = new NumberBox(parameter);
        box->setValue(link.*option);
        box->setToolTip(plainTip(translated(parameter.help)));
        const int line = layout->rowCount();
        layout->addWidget(hintLabel(translated(parameter.label)), line, 0, Qt::AlignRight);
        layout->addWidget(box, line, 1);
        connect(box, &NumberBox::valueChanged, this, [this, link, option](double value) {
            for (Link& edited : m_scenario.links) {
                if (edited.sameSentence(link)) {
                    edited.*option = value;
                }
            }
            m_session.apply(SetLinks{m_scenario.links});
        });
    };
    if (link.verb == Verb::Flees) {
        addOption(linkRadius, &Link::radius);
    }
    if (link.verb != Verb::Eats) {
        addOption(linkWeight, &Link::weight);
    }
    return row;
}

QWidget* WorldPanel::addPopulationButton()
{
    auto* button = new QPushButton(tr("Add a Population"));
    button->setObjectName("addPopulation");
    button->setMenu(new QMenu(button));
    for (const KindPointer& kind : m_scenario.kinds.all()) {
        button->menu()->addAction(translated(kind->label), this,
                                  [this, kind] { addPopulation(kind); });
    }
    return button;
}

void WorldPanel::addPopulation(const KindPointer& kind)
{
    const QString name = freeName(m_scenario, kind->name);
    m_session.apply(AddPopulation{name, kind}, [this, name, kind, scenario = m_scenario](
                                                   const CommandResult& added) mutable {
        const Serial serial = added.population.value_or(noPopulation);
        scenario.populations.push_back({serial, name, kind, Settings(kind->parameters)});
        scenario.giveOwnColours();
        m_session.changeRequest([&](FrameRequest& request) {
            for (const auto& [address, look] : scenario.looks) {
                if (address.population == serial) {
                    request.scene.looks[address] = look;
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
        QMenu* menu = button->menu()->addMenu(populations[subject].name);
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
                menu->addAction(sentenceOf(link, m_scenario), this, [this, link] {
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
