#include "ui/inspect/creature/creature_controls.h"
#include "core/body/body_part.h"
#include "core/io/genome/brain_file.h"
#include "core/io/genome/genome_file.h"
#include "core/platform/files.h"
#include "core/run/run.h"
#include "ui/arena/controls/arena_input.h"
#include "ui/inspect/creature/gene_editor.h"
#include "ui/inspect/creature/limb_editor.h"
#include "ui/session/session.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/widgets.h"

#include <QJsonObject>
#include <QMenu>
#include <nlohmann/json.hpp>

namespace biotope {

namespace {

/// The world would refuse it too, but could not name the file.
void checkFits(const Heredity& heredity, const PopulationPlan& plan, const QString& path)
{
    at(toStd(path), [&] { checkHeredity(*plan.kind, plan.settings, heredity); });
}

} // namespace

CreatureControls::CreatureControls(Session& session, ArenaInput& input, QMenu& menu)
    : QObject(&menu), m_session(session), m_input(input), m_menu(menu),
      m_window(menu.parentWidget()->window())
{
    menu.addActions(
        {makeAction(this, "oldest", tr("Jump to the &Oldest"), Qt::CTRL | Qt::Key_1, {},
                    [this] { jumpTo(Extreme::Oldest); }),
         makeAction(this, "largest", tr("Jump to the &Largest"), Qt::CTRL | Qt::Key_2, {},
                    [this] { jumpTo(Extreme::Largest); }),
         makeAction(this, "mostProlific", tr("Jump to the Most &Prolific"), Qt::CTRL | Qt::Key_3,
                    {}, [this] { jumpTo(Extreme::MostProlific); })});
    menu.addSeparator();
    addEditing();
    menu.addSeparator();
    addKeeping();
    connect(&session, &Session::frameChanged, this, &CreatureControls::enableActions);
}

void CreatureControls::add(const char* name, const QString& text, const QKeySequence& shortcut,
                           int needs, const std::function<void(const Inspection&)>& act)
{
    QAction* action = makeAction(this, name, text, shortcut, {}, [this, act] {
        // The world waits while a dialog is open, so that the creature is still there afterwards.
        const FramePointer frame = m_session.frame();
        const bool running = m_session.tempo().running;
        m_session.setTempo(&Tempo::running, false);
        reporting(m_window, [&] { act(*frame->pinned); });
        m_session.setTempo(&Tempo::running, running);
    });
    action->setEnabled(false);
    m_menu.addAction(action);
    m_needs.emplace_back(action, needs);
}

void CreatureControls::addEditing()
{
    add("nameCreature", tr("&Name…"), Qt::Key_F2, Anyone, [this](const Inspection& creature) {
        askForName(Names::ofCreature(creature.key.population, creature.key.id));
    });
    add("nameGroup", tr("Name Its &Species…"), Qt::SHIFT | Qt::Key_F2, Group,
        [this](const Inspection& creature) {
            askForName(Names::ofGroup(creature.key.population, creature.group));
        });
    add("editGenes", tr("Edit &Genes…"), Qt::CTRL | Qt::Key_G, Life | Genes,
        [this](const Inspection& creature) {
            if (const auto changed = askForGenes(m_window, creature.genes, creature.heredity)) {
                m_session.apply(EditAgents{creature.key.population, {{creature.key.id, *changed}}});
            }
        });
    add("editLimbs", tr("Edit Lim&bs…"), Qt::CTRL | Qt::Key_L, Life | Limbs,
        [this](const Inspection& creature) {
            LimbEditor editor(m_window, bodyOf(creature.heredity), creature.sprite.colour,
                              creature.heredity.genes.at("frequency"));
            if (editor.exec() == QDialog::Accepted && editor.body() != bodyOf(creature.heredity)) {
                m_session.apply(
                    EditAgents{creature.key.population,
                               {{creature.key.id, {.parts = {{bodyPart, editor.body()}}}}}});
            }
        });
    add("clone", tr("&Clone"), Qt::CTRL | Qt::Key_D, Life,
        [this](const Inspection& creature) { m_session.apply(CloneAgent{creature.key}); });
    add("moveCreature", tr("&Move"), Qt::Key_M, Life, [this](const Inspection& creature) {
        m_input.askForPlace(
            tr("Click where it is to go, or press Esc."),
            [this, key = creature.key](Vec2 place) { m_session.apply(MoveAgent{key, place}); });
    });
    add("removeCreature", tr("&Remove"), Qt::Key_Delete, Life,
        [this](const Inspection& creature) { m_session.apply(RemoveAgent{creature.key}); });
}

void CreatureControls::addKeeping()
{
    const QString genomes = tr("Genomes (*.genome)");
    const QString brains = tr("Networks (*.json)");
    add("keepCreature", tr("&Keep in My Library…"), {}, AnyHeredity,
        [this](const Inspection& creature) {
            const QString name =
                askForText(m_window, tr("My Library"), tr("Name:"), nameOf(creature))
                    .value_or(QString());
            keep(creature, name, m_library.claim(m_window, tr("My Library"), name));
        });
    QMenu* library = m_menu.addMenu(tr("Release from My Librar&y"));
    library->setObjectName("library");
    connect(library, &QMenu::aboutToShow, this, [this, library] { fillLibrary(*library); });
    add("saveGenome", tr("Sa&ve Genome…"), {}, AnyHeredity,
        [this, genomes](const Inspection& creature) {
            keep(creature, nameOf(creature),
                 askForSavePath(m_window, tr("Save a Genome"), genomes));
        });
    m_menu.addAction(
        makeAction(this, "releaseGenome", tr("Release from a &File…"), {}, {}, [this, genomes] {
            release(askForInputPath(m_window, tr("Release a Genome"), genomes));
        }));
    m_menu.addSeparator();
    add("exportBrain", tr("&Export Brain…"), {}, Brain, [this, brains](const Inspection& creature) {
        if (const QString path = askForSavePath(m_window, tr("Export a Brain"), brains);
            !path.isEmpty()) {
            writeFile(toStd(path), indentedJson(brainToJson(*creature.heredity.brain)));
        }
    });
    add("importBrain", tr("&Import Brain…"), {}, Life | Brain, [this, brains](const Inspection&) {
        importBrain(askForInputPath(m_window, tr("Import a Brain"), brains));
    });
}

void CreatureControls::enableActions()
{
    const Frame& frame = *m_session.frame();
    const std::optional<Inspection>& pinned = frame.pinned;
    const PopulationPlan* plan = pinned ? frame.scenario->find(pinned->key.population) : nullptr;
    const bool isCell = plan != nullptr && plan->kind->isField();
    const int has = !pinned ? 0
                            : (frame.obituary ? 0 : Life) | (pinned->genes.empty() ? 0 : Genes) |
                                  (pinned->genes.empty() && !pinned->heredity.brain &&
                                           pinned->heredity.chromosomes.empty()
                                       ? 0
                                       : AnyHeredity) |
                                  (pinned->heredity.brain ? Brain : 0) |
                                  (bodyOf(pinned->heredity).empty() ? 0 : Limbs) |
                                  (pinned->group != 0 ? Group : 0);
    for (const auto& [action, needs] : m_needs) {
        action->setEnabled(pinned && !isCell && (has & needs) == needs);
    }
}

void CreatureControls::fillLibrary(QMenu& menu)
{
    qDeleteAll(menu.findChildren<QMenu*>());
    menu.clear();
    const QStringList names = m_library.names();
    for (const QString& name : names) {
        menu.addAction(plainCaption(name), this, [this, name] { release(m_library.pathOf(name)); });
    }
    menu.addSeparator();
    QMenu* deleting = menu.addMenu(tr("&Delete"));
    deleting->setEnabled(!names.isEmpty());
    for (const QString& name : names) {
        deleting->addAction(plainCaption(name), this,
                            [this, name] { m_library.remove(m_window, tr("My Library"), name); });
    }
}

QString CreatureControls::nameOf(const Inspection& creature) const
{
    return toQt(
        (*m_session.frame()->names)[Names::ofCreature(creature.key.population, creature.key.id)]);
}

void CreatureControls::askForName(const Names::Key& key)
{
    if (const auto name = askForText(m_window, tr("Give a Name"), tr("Name:"),
                                     toQt((*m_session.frame()->names)[key]))) {
        m_session.name(key, *name);
    }
}

void CreatureControls::keep(const Inspection& creature, const QString& name, const QString& path)
{
    if (!path.isEmpty()) {
        writeFile(toStd(path), genomeText({toStd(name), creature.heredity}));
        Q_EMIT m_session.notice(tr("Saved %1").arg(path));
    }
}

void CreatureControls::jumpTo(Extreme wanted)
{
    const FramePointer frame = m_session.frame();
    m_session.ask(
        this,
        [wanted, preferred = frame && frame->pinned ? frame->pinned->key.population : noPopulation](
            const Run& run) { return findExtreme(run.world(), wanted, preferred); },
        [this](const std::optional<AgentKey>& found) {
            if (!found) {
                Q_EMIT m_session.notice(tr("Nobody here ages or has children."));
                return;
            }
            m_session.pin(found);
            m_session.follow(true);
        });
}

void CreatureControls::release(const QString& path)
{
    const FramePointer frame = m_session.frame();
    if (path.isEmpty() || !frame) {
        return;
    }
    reporting(m_window, [&] {
        const GenomeFile genome = readGenome(toStd(path));
        const PopulationPlan* home = nullptr;
        for (const PopulationPlan& plan : frame->scenario->populations) {
            if (plan.kind->name == genome.heredity.kind &&
                (home == nullptr ||
                 (frame->pinned && frame->pinned->key.population == plan.serial))) {
                home = &plan;
            }
        }
        if (home == nullptr) {
            throw InputError(
                toStd(tr("%1: this world has no %2; add them in the World panel first")),
                toStd(path), genome.heredity.kind);
        }
        checkFits(genome.heredity, *home, path);
        m_input.askForPlace(tr("Click where it is to go, or press Esc."),
                            [this, genome, population = home->serial](Vec2 place) {
                                m_session.apply(
                                    ReleaseAgent{population, genome.heredity, place},
                                    [this, genome](const CommandResult& result) {
                                        const AgentKey newcomer = *result.agent;
                                        m_session.pin(newcomer);
                                        m_session.name(
                                            Names::ofCreature(newcomer.population, newcomer.id),
                                            toQt(genome.name));
                                    });
                            });
    });
}

void CreatureControls::importBrain(const QString& path)
{
    const FramePointer frame = m_session.frame();
    if (path.isEmpty() || !frame) {
        return;
    }
    reporting(m_window, [&] {
        if (!frame->pinned || frame->obituary) {
            throw InputError(toStd(tr("%1: pin the creature that is to have this brain first")),
                             toStd(path));
        }
        const AgentKey& key = frame->pinned->key;
        const Heredity heredity{.brain = std::make_shared<Genome>(readBrain(toStd(path)))};
        const PopulationPlan& plan = frame->scenario->plan(key.population);
        checkFits(heredity, plan, path);
        m_session.apply(EditAgents{key.population, {{key.id, heredity}}});
    });
}

} // namespace biotope
