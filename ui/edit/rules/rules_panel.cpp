#include "ui/edit/rules/rules_panel.h"
#include "core/io/scenario/rules_file.h"
#include "core/platform/files.h"
#include "core/rules/kind/compile.h"
#include "core/rules/syntax/vocabulary.h"
#include "core/scenario/scenario_edits.h"
#include "ui/document/document.h"
#include "ui/edit/rules/debug_bar.h"
#include "ui/edit/rules/rules_debugger.h"
#include "ui/edit/rules/rules_page.h"
#include "ui/session/session.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/resources.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QTabWidget>
#include <QTimer>
#include <QToolButton>

namespace biotope {

RulesPanel::RulesPanel(Session& session, Document& document)
    : m_session(session), m_document(document), m_tabs(new QTabWidget),
      m_welcome(hintLabel(tr("Here you write life of your own, in a small part of Python. New Kind "
                             "adds a creature that works, for you to change. The gallery has whole "
                             "models, and the manual a tutorial."))),
      m_state(plainLabel()), m_help(hintLabel()), m_typing(new QTimer(this))
{
    m_tabs->setDocumentMode(true);
    m_tabs->setAccessibleName(tr("Files of rules"));
    m_welcome->setAlignment(Qt::AlignCenter);
    m_state->setObjectName("state");
    m_state->setWordWrap(true);
    m_help->setObjectName("help");
    m_help->setAlignment(Qt::AlignTop);
    m_help->setFixedHeight(2 * fontMetrics().lineSpacing() + 2);
    QVBoxLayout* layout = panelLayout(this);
    layout->addLayout(buttons());
    auto* bar = new DebugBar;
    layout->addWidget(bar);
    layout->addWidget(m_welcome, 1);
    layout->addWidget(m_tabs, 1);
    layout->addWidget(m_state);
    layout->addWidget(m_help);
    m_debugger = new RulesDebugger(*this, session, *bar, [this] { return pages(); });
    connect(m_debugger, &RulesDebugger::stopped, &document, &Document::rulesWanted);
    connect(m_debugger, &RulesDebugger::lineWanted, this, [this](RulesPage* shown, int line) {
        m_tabs->setCurrentWidget(shown);
        shown->scrollTo(line);
    });

    m_typing->setSingleShot(true);
    m_typing->setInterval(350);
    connect(m_typing, &QTimer::timeout, this, &RulesPanel::check);
    connect(&session, &Session::opened, this, &RulesPanel::noteOpened);
    connect(&session, &Session::scenarioChanged, this, &RulesPanel::followWorld);
    connect(&session, &Session::frameChanged, this, [this](const Frame& frame) {
        if (m_faults.isEmpty() && !frame.faults.empty() && !isVisible()) {
            Q_EMIT m_session.notice(toQt(frame.faults.front()));
        }
        if (std::exchange(m_faults, toQt(frame.faults)) != toQt(frame.faults)) {
            showState();
        }
    });
    showState();
}

QLayout* RulesPanel::buttons()
{
    QAction* applying = makeAction(this, "applyRules", tr("Apply"), Qt::CTRL | Qt::Key_Return, {},
                                   &RulesPanel::apply);
    applying->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    addAction(applying);
    m_apply = new QPushButton(applying->text());
    m_apply->setObjectName("apply");
    m_apply->setToolTip(
        plainTip(tr("Swaps these rules into the running world (%1).")
                     .arg(applying->shortcut().toString(QKeySequence::NativeText))));
    connect(m_apply, &QPushButton::clicked, applying, &QAction::trigger);

    auto* kinds = new QPushButton(tr("New Kind"));
    kinds->setObjectName("newKind");
    kinds->setMenu(new QMenu(kinds));
    kinds->menu()->addActions({makeAction(this, "newAgent", tr("A Creature"), {}, {},
                                          [this] { addKind("agent", "Critter"); }),
                               makeAction(this, "newField", tr("A Field of Cells"), {}, {},
                                          [this] { addKind("field", "Scent"); }),
                               makeAction(this, "newTrait", tr("A Trait for Any Population"), {},
                                          {}, [this] { addKind("trait", "Glow"); })});
    auto* traits = new QPushButton(tr("Traits"));
    traits->setObjectName("traits");
    traits->setMenu(new QMenu(traits));
    connect(traits->menu(), &QMenu::aboutToShow, this,
            [this, traits] { fillTraits(*traits->menu()); });

    QToolButton* more = iconButton("menu", tr("Files of rules"));
    more->setPopupMode(QToolButton::InstantPopup);
    more->setMenu(new QMenu(more));
    more->menu()->addAction(
        makeAction(this, "addRules", tr("Add a File…"), {}, {}, &RulesPanel::addFile));
    const auto forPage = [&](const char* name, const QString& text,
                             const std::function<void(RulesPage&)>& act) {
        QAction* action = makeAction(this, name, text, {}, {}, [this, act] {
            if (current() != nullptr) {
                act(*current());
                check();
            }
        });
        more->menu()->addAction(action);
        connect(more->menu(), &QMenu::aboutToShow, action,
                [this, action] { action->setEnabled(current() != nullptr); });
    };
    forPage("saveRules", tr("Save This File"), [](RulesPage& shown) { shown.save(false); });
    forPage("saveRulesAs", tr("Save This File As…"), [](RulesPage& shown) { shown.save(true); });
    forPage("revertRules", tr("Show the Rules That Are Running"), &RulesPage::revert);
    forPage("removeRules", tr("Remove This File from the World"),
            [this](RulesPage&) { removeFile(); });

    auto* row = new QHBoxLayout;
    row->addWidget(m_apply);
    row->addWidget(kinds);
    row->addWidget(traits);
    row->addStretch();
    row->addWidget(more);
    return row;
}

void RulesPanel::fillTraits(QMenu& menu)
{
    menu.clear();
    for (const QString& trait : m_running ? toQt(m_running->traits()) : QStringList()) {
        for (const PopulationPlan& plan : m_session.frame()->scenario->populations) {
            if (plan.kind->isField()) {
                continue;
            }
            QAction* action = menu.addAction(
                plainCaption(toQt(shownName(plan.name) + ": " + shownName(toStd(trait)))));
            action->setCheckable(true);
            action->setChecked(toQt(plan.kind->traits).contains(trait));
            SetTraits toggled{plan.serial, plan.kind->traits};
            if (std::erase(toggled.traits, toStd(trait)) == 0) {
                toggled.traits.push_back(toStd(trait));
            }
            connect(action, &QAction::triggered, this,
                    [this, toggled] { m_session.apply(toggled); });
        }
        menu.addSeparator();
    }
    if (menu.isEmpty()) {
        menu.addAction(tr("The running rules have no Trait"))->setEnabled(false);
    }
}

QList<RulesPage*> RulesPanel::pages() const
{
    QList<RulesPage*> all;
    for (int index = 0; index < m_tabs->count(); ++index) {
        all << qobject_cast<RulesPage*>(m_tabs->widget(index));
    }
    return all;
}

RulesPage* RulesPanel::page(const QString& name) const
{
    const QList<RulesPage*> all = pages();
    return all.value(std::ranges::find(all, name, &RulesPage::name) - all.begin());
}

RulesPage* RulesPanel::current() const
{
    return qobject_cast<RulesPage*>(m_tabs->currentWidget());
}

RulesPage* RulesPanel::addPage(const RulesFile& file)
{
    auto* added = new RulesPage(file);
    m_tabs->setCurrentIndex(m_tabs->addTab(added, {}));
    connect(added, &RulesPage::textChanged, this, [this] {
        m_typing->start();
        showState();
    });
    connect(added, &RulesPage::pointedAt, this, &RulesPanel::showHelp);
    connect(added, &RulesPage::reloaded, this, &RulesPanel::apply);
    m_debugger->adopt(*added);
    return added;
}

// The Document has asked already whether work may go.
void RulesPanel::noteOpened(const Opened& world)
{
    if (world.restarted) {
        return;
    }
    m_opening = true;
    for (RulesPage* old : pages()) {
        m_tabs->removeTab(0);
        old->deleteLater();
    }
    m_running.reset();
    m_folder = WorldSource{world.source}.isPreset() ? QString()
                                                    : QFileInfo(toQt(world.source)).absolutePath();
    m_problem.clear();
    showState();
    if (isRulesPath(world.source)) {
        Q_EMIT m_document.rulesWanted();
    }
}

// A file that the world has lost, as by an undo, stays here as a draft.
void RulesPanel::followWorld()
{
    const auto& rules = m_session.frame()->scenario->rules;
    if (std::exchange(m_running, rules) != rules) {
        std::map<RulesPage*, std::optional<QString>> texts;
        for (const RulesFile& file : rules ? rules->files() : std::vector<RulesFile>()) {
            RulesPage* shown = page(toQt(file.name));
            if (shown == nullptr) {
                shown = addPage(file);
                if (!m_folder.isEmpty()) {
                    shown->attach(QDir(m_folder).filePath(QFileInfo(toQt(file.name)).fileName()));
                }
            }
            texts[shown] = toQt(file.text);
        }
        for (RulesPage* shown : pages()) {
            shown->setRunning(texts[shown]);
        }
        check();
    } else if (!m_problem.isEmpty()) {
        m_typing->start();
    }
    if (m_opening) {
        restoreDrafts();
    }
}

void RulesPanel::restoreDrafts()
{
    for (const RulesFile& draft : m_session.drafts()) {
        RulesPage* shown =
            page(toQt(draft.name)) != nullptr ? page(toQt(draft.name)) : addPage(draft);
        shown->replaceText(toQt(draft.text));
        m_tabs->setCurrentWidget(shown);
    }
    m_opening = false;
    if (!m_session.drafts().empty() || !m_problem.isEmpty()) {
        check();
        Q_EMIT m_document.rulesWanted();
    }
}

void RulesPanel::noteDrafts()
{
    std::vector<RulesFile> drafts;
    for (const RulesPage* shown : pages()) {
        if (!shown->isApplied()) {
            drafts.push_back(shown->file());
        }
    }
    if (!m_opening) {
        m_session.setDrafts(drafts);
    }
}

void RulesPanel::addKind(const QString& base, const QString& name)
{
    if (!m_session.frame()) {
        return;
    }
    QString all;
    for (const RulesPage* shown : pages()) {
        all += shown->text();
    }
    QString free = name;
    for (int number = 2; all.contains("class " + free + '(') ||
                         m_session.frame()->scenario->find(toStd(free)) != nullptr;
         ++number) {
        free = name + toQt(toText(number));
    }
    RulesPage* shown = current() != nullptr ? current() : addPage({"my.rules", {}});
    const QString before = shown->text().trimmed().isEmpty() ? QString() : shown->text() + "\n\n";
    shown->replaceText(
        before +
        QString::fromUtf8(resource(":/templates/" + base + ".rules")).replace("NAME", free));
    shown->goTo(shown->lines(), 1);
    shown->goTo(int(before.count('\n')) + 1, 1);
    apply();
}

void RulesPanel::addFile()
{
    const QString path =
        askForInputPath(this, tr("Add Rules to the World"), tr("Rules (*.rules)"), m_folder);
    if (path.isEmpty()) {
        return;
    }
    reporting(this, [&] {
        const RulesFile file = readRules(toStd(path));
        RulesPage* shown = page(toQt(file.name)) != nullptr ? page(toQt(file.name)) : addPage(file);
        shown->replaceText(toQt(file.text));
        shown->attach(path);
        m_tabs->setCurrentWidget(shown);
        apply();
    });
}

void RulesPanel::removeFile()
{
    RulesPage* shown = current();
    if (shown->holdsWork() &&
        !confirm(this, tr("Remove the Rules"),
                 tr("%1 has changes that are neither applied nor saved. Remove it?")
                     .arg(shown->name()))) {
        return;
    }
    // The others may need it, and then it stays.
    const int index = m_tabs->currentIndex();
    m_tabs->removeTab(index);
    if (const auto command = check()) {
        shown->deleteLater();
        m_session.apply(*command);
    } else {
        showProblem(this, m_problem);
        m_tabs->setCurrentIndex(m_tabs->insertTab(index, shown, {}));
    }
}

std::optional<SetRules> RulesPanel::check()
{
    m_typing->stop();
    m_problem.clear();
    m_mistake.reset();
    for (RulesPage* shown : pages()) {
        shown->markMistake(0, 0);
    }
    std::optional<SetRules> command;
    try {
        if (const FramePointer& frame = m_session.frame()) {
            std::vector<RulesFile> files;
            for (const RulesPage* shown : pages()) {
                // Its own folder comes first, then what the world holds, then the world's folder.
                RulesFile file = withData(shown->file(), toStd(shown->folder()));
                file.data.merge(dataOf(*frame->scenario));
                files.push_back(withData(file, toStd(m_folder)));
            }
            const SetRules wanted{rules::compile(files)};
            editedScenario(*frame->scenario, wanted, frame->step);
            command = wanted;
        }
    } catch (const rules::RulesError& error) {
        const rules::Location& place = m_mistake.emplace(error.location());
        m_problem = tr("%1, line %2: %3")
                        .arg(toQt(place.file), toQt(toText(place.line)), toQt(error.cause()));
        if (RulesPage* faulty = page(toQt(place.file))) {
            faulty->markMistake(place.line, place.column);
        }
    } catch (const Error& error) {
        m_problem = toQt(error.message());
    }
    showState();
    return command;
}

void RulesPanel::apply()
{
    if (const auto command = check()) {
        if (command->rules != m_running) {
            m_session.apply(*command);
        }
        return;
    }
    if (RulesPage* faulty = m_mistake ? page(toQt(m_mistake->file)) : nullptr;
        m_mistake && faulty != nullptr) {
        m_tabs->setCurrentWidget(faulty);
        faulty->goTo(m_mistake->line, m_mistake->column);
    }
    Q_EMIT m_session.notice(tr("The world goes on with its old rules. %1").arg(m_problem));
}

void RulesPanel::showState()
{
    const QList<RulesPage*> all = pages();
    for (int index = 0; index < all.size(); ++index) {
        m_tabs->setTabText(index, plainCaption(all[index]->name()) +
                                      (all[index]->isApplied() ? "" : " •"));
    }
    const bool applied = std::ranges::all_of(all, &RulesPage::isApplied);
    noteDrafts();
    m_apply->setEnabled(!applied);
    m_welcome->setVisible(all.isEmpty());
    for (QWidget* part : std::initializer_list<QWidget*>{m_tabs, m_state, m_help}) {
        part->setVisible(!all.isEmpty());
    }
    const QString trouble = !m_problem.isEmpty() ? m_problem : m_faults.mid(0, 3).join('\n');
    m_state->setText(!trouble.isEmpty() ? trouble.left(600)
                     : applied          ? tr("These rules are running.")
                                        : tr("Changed. Apply swaps the rules into the world."));
    m_state->setFont(trouble.isEmpty() ? font() : boldOf(font()));
    m_debugger->refresh();
}

void RulesPanel::showHelp(const QString& name)
{
    const rules::Term* term = rules::termOf(toStd(name));
    m_help->setText(term != nullptr ? QString(term->usage) + '\n' + toQt(translated(term->help))
                                    : QString());
}

} // namespace biotope
