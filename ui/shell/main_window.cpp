#include "ui/shell/main_window.h"
#include "core/io/scenario/scenario_file.h"
#include "core/io/tables/table_file.h"
#include "core/platform/files.h"
#include "ui/analyse/capture/capture_controls.h"
#include "ui/analyse/charts/charts_panel.h"
#include "ui/analyse/chronicle/chronicle_panel.h"
#include "ui/analyse/export/export_controls.h"
#include "ui/analyse/lab/atlas_panel.h"
#include "ui/analyse/lab/contest_panel.h"
#include "ui/analyse/lab/experiments_panel.h"
#include "ui/analyse/lab/fit_panel.h"
#include "ui/arena/arena_view.h"
#include "ui/arena/controls/arena_input.h"
#include "ui/arena/controls/arrange_controls.h"
#include "ui/arena/controls/backend_controls.h"
#include "ui/arena/controls/tool_controls.h"
#include "ui/arena/controls/view_controls.h"
#include "ui/document/document.h"
#include "ui/document/file_controls.h"
#include "ui/edit/colours/appearance_panel.h"
#include "ui/edit/lesson/lesson_panel.h"
#include "ui/edit/notes/notes_panel.h"
#include "ui/edit/parameters/parameters_panel.h"
#include "ui/edit/rules/rules_panel.h"
#include "ui/edit/schedule/schedule_panel.h"
#include "ui/edit/world/field_loading.h"
#include "ui/edit/world/world_panel.h"
#include "ui/edit/zones/zones_panel.h"
#include "ui/help/help_controls.h"
#include "ui/inspect/behaviour/behaviour_panel.h"
#include "ui/inspect/brain/network_panel.h"
#include "ui/inspect/creature/creature_controls.h"
#include "ui/inspect/creature/inspector_panel.h"
#include "ui/inspect/family/family_panel.h"
#include "ui/inspect/genes/genes_panel.h"
#include "ui/inspect/species/groups_panel.h"
#include "ui/inspect/species/muller_panel.h"
#include "ui/lesson/lesson_player.h"
#include "ui/lesson/lesson_view.h"
#include "ui/session/session.h"
#include "ui/shell/answering_panels.h"
#include "ui/shell/layouts.h"
#include "ui/shell/status_line.h"
#include "ui/timeline/branches_panel.h"
#include "ui/timeline/jump_bar.h"
#include "ui/timeline/playback_controls.h"
#include "ui/timeline/timeline_bar.h"
#include "ui/welcome/welcome.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/input_filter.h"
#include "ui/widgets/protected_files.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/resources.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QDockWidget>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QToolBar>

namespace biotope {

MainWindow::MainWindow(DocumentSession& session)
    : m_session(session), m_document(new Document(session, *this)), m_arena(new ArenaView(session)),
      m_lesson(new LessonPlayer(session, *m_document, this))
{
    installInputFilter(this);
    setWindowIcon(QIcon(":/icons/biotope.png"));
    setAcceptDrops(true);
    setCentralWidget(new QWidget);
    auto* centre = new QHBoxLayout(centralWidget());
    centre->setContentsMargins(0, 0, 0, 0);
    centre->setSpacing(0);
    auto* stage = new QVBoxLayout;
    auto* timeline = new TimelineBar(session);
    stage->addWidget(m_arena, 1);
    stage->addWidget(timeline);
    centre->addLayout(stage, 1);
    setStatusBar(new StatusLine(session, *m_arena));
    statusBar()->insertPermanentWidget(0, new JumpBar(session));
    connect(&session, &Session::failed, this,
            [this](const QString& message) { showProblem(this, message); });

    addMenus();
    m_lessonView = new LessonView(session, *m_lesson, {*this, *m_arena, *timeline, *centre, *stage},
                                  *m_viewMenu);
    addPanels();
    new AnsweringPanels(session, m_docks, *m_arena, *m_lessonView);
    constexpr QSize roomForFrame(8, 40);
    resize(QSize(1500, 920).boundedTo(screen()->availableSize() - roomForFrame));
    m_docks.arrange(Workspace::Watch);
    m_arena->setFocus();
}

void MainWindow::resume()
{
    m_layouts->restoreLast();
    show();
    m_docks.raiseFloating();
    QTimer::singleShot(0, this, [this] { m_document->offerRecovery(); });
}

void MainWindow::addMenus()
{
    QToolBar* mainBar = m_docks.addBar("mainBar", tr("Main Toolbar"));
    QMenu* file = menuBar()->addMenu(tr("&File"));
    QAction* fresh = makeAction(this, "newWorld", tr("&New World"),
                                Qt::CTRL | Qt::SHIFT | Qt::Key_N, "new", &MainWindow::beginEmpty);
    file->addAction(fresh);
    mainBar->addAction(fresh);
    new FileControls(*m_document, *this, *file, *mainBar);
    file->addAction(makeAction(this, "makeLesson", tr("Ma&ke a Lesson…"), {}, {},
                               [this] { m_docks.bringUpAsTab("lesson"); }));
    file->addSeparator();
    file->addAction(makeAction(this, "loadField", tr("Load a Fiel&d…"), {}, {},
                               [this] { askAndLoadField(m_session, *this); }));
    new ExportControls(m_session, *this, *file);
    new CaptureControls(m_session, *m_arena, *file, *mainBar);
    file->addSeparator();
    file->addAction(
        makeAction(this, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, {}, &QWidget::close));
    mainBar->addSeparator();

    QMenu* run = menuBar()->addMenu(tr("&Run"));
    new PlaybackControls(m_session, *m_document, *run, *mainBar);
    new BackendControls(m_session, *m_arena, *run);
    ArenaInput* input = m_input = new ArenaInput(*m_arena, m_session);
    m_tools = new ToolControls(m_session, *input, *menuBar()->addMenu(tr("&Tools")),
                               *m_docks.addBar("toolBar", tr("Tools")));
    m_creatureMenu = menuBar()->addMenu(tr("&Creature"));
    m_creatures = new CreatureControls(m_session, *input, *m_creatureMenu);
    m_viewMenu = menuBar()->addMenu(tr("&View"));
    new ViewControls(m_session, *m_arena, *m_viewMenu, *mainBar);
    new ArrangeControls(m_session, *m_arena, *m_viewMenu);
    m_panelsMenu = menuBar()->addMenu(tr("&Panels"));
    m_layouts = new Layouts(*this, m_docks, *menuBar()->addMenu(tr("&Layout")));
    QMenu* help = menuBar()->addMenu(tr("&Help"));
    help->addAction(makeAction(this, "greet", tr("&Welcome"), {}, {}, &MainWindow::greet));
    help->addAction(
        makeAction(this, "tour", tr("A Ten-Minute &Tour"), Qt::Key_F1, {}, &MainWindow::takeTour));
    new HelpControls(*this, *help);
    m_welcome = new Welcome(m_arena);
    connect(m_welcome, &Welcome::tourWanted, this, &MainWindow::takeTour);
    connect(m_welcome, &Welcome::galleryWanted, findChild<QAction*>("gallery"), &QAction::trigger);
    // It speaks of its own world.
    connect(&m_session, &Session::opened, m_welcome, &QWidget::hide);
}

void MainWindow::openEvolvedWorld(const std::function<void()>& then)
{
    m_document->open({.name = Welcome::world, .text = toStd(resource(Welcome::world))},
                     [this, then] {
                         m_session.changeRequest([](FrameRequest& request) {
                             request.fit = false;
                             request.scene.camera.centre = Welcome::centre;
                             request.scene.camera.scale = Welcome::zoom * request.scene.pixelRatio;
                         });
                         m_session.setTempo(&Tempo::running, true);
                         then();
                     });
}

void MainWindow::greet()
{
    openEvolvedWorld([this] { m_welcome->greet(); });
}

void MainWindow::takeTour()
{
    openEvolvedWorld([this] {
        const Scenario tour = parseScenario(readFile(":/tour.toml", maxScenarioBytes), "tour");
        m_session.changeRequest(
            [&](FrameRequest& request) { request.annotations = Annotations::of(tour); });
        m_lessonView->show();
    });
}

bool MainWindow::event(QEvent* event)
{
    // Qt makes the docks' tab bars as it needs them.
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::ChildPolished) {
        m_docks.keepTitlesWhole();
    }
    return QMainWindow::event(event);
}

QDockWidget* MainWindow::addPanel(const char* name, const QString& title, QWidget* panel)
{
    QDockWidget* dock = m_docks.addPanel(name, title, panel);
    m_panelsMenu->addAction(dock->toggleViewAction());
    connect(dock->toggleViewAction(), &QAction::triggered, this, [this, name](bool shown) {
        if (shown) {
            m_docks.bringUpAsTab(name);
        }
    });
    return dock;
}

void MainWindow::addLaboratory(ChartsPanel& charts)
{
    auto* fit = new FitPanel(m_session, *m_document);
    addPanel("experiments", tr("Experiments"), new ExperimentsPanel(m_session, *m_document));
    for (const QDockWidget* wide :
         {addPanel("fit", tr("Fit"), fit),
          addPanel("atlas", tr("Atlas"), new AtlasPanel(m_session, *m_document))}) {
        connect(wide->toggleViewAction(), &QAction::triggered, this, [this, wide](bool shown) {
            if (shown) {
                m_docks.bringUpWide(wide->objectName());
            }
        });
    }
    addPanel("contest", tr("Contest"), new ContestPanel(m_session));
    connect(fit, &FitPanel::overlayChanged, &charts, &ChartsPanel::showData);
    // Later, so that a message does not hold up the program that the file came from.
    connect(
        &charts, &ChartsPanel::dataDropped, this,
        [this, fit](const QString& path, const StatisticName& charted) {
            if (fit->load(path, charted)) {
                m_docks.bringUpWide("fit");
            }
        },
        Qt::QueuedConnection);
}

void MainWindow::addPanels()
{
    setDockOptions(AnimatedDocks | AllowNestedDocks | AllowTabbedDocks);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);

    auto* sliders = new ParametersPanel(m_session);
    auto* world = new WorldPanel(m_session);
    auto* groups = new GroupsPanel(m_session);
    connect(sliders, &ParametersPanel::restartWanted, this, [this] { m_document->restart(); });
    connect(world, &WorldPanel::saveWanted, this, [this] { m_document->saveAs(SaveAs::Scenario); });
    connect(groups, &GroupsPanel::picked, m_tools, &ToolControls::offerArgument);

    QDockWidget* parameters = addPanel("parameters", tr("Parameters"), sliders);
    addPanel("world", tr("World"), world);
    addPanel("zones", tr("Zones"), m_zones = new ZonesPanel(m_session, *m_arena, *m_input));
    addPanel("schedule", tr("Schedule"), new SchedulePanel(m_session));
    QDockWidget* rules = addPanel("rules", tr("Rules"), new RulesPanel(m_session, *m_document));
    connect(m_document, &Document::rulesWanted, this, [this] { m_docks.bringUpWide("rules"); });
    connect(rules->toggleViewAction(), &QAction::triggered, this, [this](bool shown) {
        if (shown) {
            m_docks.bringUpWide("rules");
        }
    });
    addPanel("appearance", tr("Colours"), new AppearancePanel(m_session));
    addPanel("inspector", tr("Inspector"), new InspectorPanel(m_session, *m_creatureMenu));
    addPanel("network", tr("Brain"), new NetworkPanel(m_session));
    addPanel("behaviour", tr("Behaviour"), new BehaviourPanel(m_session));
    addPanel("family", tr("Family"), new FamilyPanel(m_session));
    auto* notes = new NotesPanel(m_session, *m_lesson);
    auto* lesson = new LessonPanel(m_session, *m_document);
    connect(notes, &NotesPanel::lessonWanted, m_lessonView, &LessonView::show);
    connect(lesson, &LessonPanel::previewWanted, m_lessonView, &LessonView::showFromTheStart);
    addPanel("notes", tr("Notes"), notes);
    addPanel("lesson", tr("Lesson"), lesson);
    addPanel("chronicle", tr("Chronicle"), new ChroniclePanel(m_session));
    auto* charts = new ChartsPanel(m_session);
    addPanel("charts", tr("Charts"), charts);
    addPanel("branches", tr("Branches"), new BranchesPanel(m_session));
    addPanel("groups", tr("Species"), groups);
    addPanel("muller", tr("Muller Plot"), new MullerPanel(m_session));
    addPanel("genes", tr("Genes"), new GenesPanel(m_session));
    addLaboratory(*charts);
    m_panelsMenu->addSeparator();
    m_panelsMenu->addActions(
        {makeAction(this, "search", tr("&Search Parameters"), QKeySequence::Find, {},
                    [parameters] {
                        parameters->show();
                        parameters->raise();
                        parameters->activateWindow();
                        parameters->widget()->setFocus();
                    }),
         makeAction(this, "focusArena", tr("Go to the &Arena"), Qt::Key_F4, {}, [this] {
             activateWindow();
             m_arena->setFocus();
         })});
}

// It is paused, because a world that has not begun shows each change as its start would.
void MainWindow::beginEmpty()
{
    m_document->open({"empty"}, [this] {
        m_session.setTempo(&Tempo::running, false);
        m_docks.bringUp({"world", "zones", "schedule"});
    });
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (m_mayClose || !m_document->isUnsaved()) {
        m_lessonView->leave();
        m_layouts->rememberLast();
        // The manual and the floating docks would otherwise stay.
        for (QWidget* child : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            if (child->isWindow()) {
                child->hide();
            }
        }
        return;
    }
    event->ignore();
    m_document->leave([this] {
        m_mayClose = true;
        QTimer::singleShot(0, this, &QWidget::close);
    });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (const QList<QUrl> files = event->mimeData()->urls();
        files.size() == 1 && files.front().isLocalFile()) {
        event->acceptProposedAction();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->acceptProposedAction();
    // Later, so that a question does not hold up the program that the file came from.
    QTimer::singleShot(0, this, [this, path = event->mimeData()->urls().value(0).toLocalFile()] {
        openDropped(path);
    });
}

void MainWindow::openDropped(const QString& path)
{
    const QString ending = path.section('.', -1).toLower();
    ProtectedFiles::of(this)->add(toStd(path));
    if (ending == "genome") {
        m_creatures->release(path);
    } else if (ending == "json") {
        m_creatures->importBrain(path);
    } else if (ending == "png") {
        loadField(m_session, *this, path, [&] {
            m_docks.bringUp({"zones"});
            m_zones->addPicture(path);
        });
    } else if (contains(rasterEndings, toStd(ending))) {
        loadField(m_session, *this, path);
    } else if (ending == "layout") {
        m_layouts->open(path);
    } else {
        m_document->open({toStd(path)});
    }
}

} // namespace biotope
