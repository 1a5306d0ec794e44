#include "ui/main_window.h"

#include "ui/arena/arena_input.h"
#include "ui/arena/arena_view.h"
#include "ui/charts/charts_panel.h"
#include "ui/controls/backend_controls.h"
#include "ui/controls/capture_controls.h"
#include "ui/controls/file_controls.h"
#include "ui/controls/help_controls.h"
#include "ui/controls/playback_controls.h"
#include "ui/controls/status_line.h"
#include "ui/controls/timeline_bar.h"
#include "ui/controls/tool_controls.h"
#include "ui/controls/view_controls.h"
#include "ui/creatures/creature_controls.h"
#include "ui/desktop/arrangements.h"
#include "ui/desktop/input_filter.h"
#include "ui/desktop/layouts.h"
#include "ui/desktop/recovery.h"
#include "ui/desktop/unsaved_work.h"
#include "ui/dialogs.h"
#include "ui/evolution/family_panel.h"
#include "ui/evolution/genes_panel.h"
#include "ui/evolution/muller_panel.h"
#include "ui/lab/contest_panel.h"
#include "ui/lab/experiments_panel.h"
#include "ui/network/network_panel.h"
#include "ui/panels/appearance_panel.h"
#include "ui/panels/groups_panel.h"
#include "ui/panels/inspector_panel.h"
#include "ui/panels/parameters_panel.h"
#include "ui/panels/world_panel.h"
#include "ui/session.h"
#include "ui/widgets.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QDockWidget>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QToolBar>

namespace biotope {

MainWindow::MainWindow(Session& session) : m_session(session), m_arena(new ArenaView(session))
{
    installInputFilter(this);
    setWindowIcon(QIcon(":/icons/biotope.svg"));
    setAcceptDrops(true);
    setCentralWidget(new QWidget);
    auto* centre = new QVBoxLayout(centralWidget());
    centre->setContentsMargins(0, 0, 0, 0);
    centre->setSpacing(0);
    centre->addWidget(m_arena, 1);
    centre->addWidget(new TimelineBar(session));
    setStatusBar(new StatusLine(session, *m_arena));
    connect(&session, &Session::failed, this,
            [this](const QString& message) { showProblem(this, message); });

    addMenus();
    addPanels();
    m_recovery = new Recovery(session, this);
    connect(m_recovery, &Recovery::recovered, &m_files->unsavedWork(), &UnsavedWork::note);
    connect(findChild<GroupsPanel*>(), &GroupsPanel::picked, findChild<ToolControls*>(),
            &ToolControls::offerArgument);
    connect(findChild<WorldPanel*>(), &WorldPanel::saveWanted, findChild<QAction*>("saveScenario"),
            &QAction::trigger);

    constexpr QSize roomForFrame(8, 40);
    resize(QSize(1500, 920).boundedTo(screen()->availableSize() - roomForFrame));
    arrange(*this, Arrangement::Watch);
    m_arena->setFocus();
}

void MainWindow::resume()
{
    m_layouts->restoreLast();
    show();
    QTimer::singleShot(0, this, [this] { m_recovery->offer(this); });
}

QToolBar* MainWindow::addBar(const char* name, const QString& title)
{
    QToolBar* bar = addToolBar(title);
    bar->setObjectName(name);
    bar->setIconSize({20, 20});
    return bar;
}

void MainWindow::addMenus()
{
    QToolBar* mainBar = addBar("mainBar", tr("Main Toolbar"));
    QMenu* file = menuBar()->addMenu(tr("&File"));
    m_files = new FileControls(m_session, *this, *file, *mainBar);
    file->addSeparator();
    new CaptureControls(m_session, *m_arena, *file, *mainBar);
    file->addSeparator();
    file->addAction(
        makeAction(this, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, {}, &QWidget::close));
    mainBar->addSeparator();

    QMenu* run = menuBar()->addMenu(tr("&Run"));
    new PlaybackControls(m_session, m_files->unsavedWork(), *run, *mainBar);
    new BackendControls(m_session, *m_arena, *run);
    auto* input = new ArenaInput(*m_arena, m_session);
    new ToolControls(m_session, *input, *menuBar()->addMenu(tr("&Tools")),
                     *addBar("toolBar", tr("Tools")));
    m_creatureMenu = menuBar()->addMenu(tr("&Creature"));
    m_creatures = new CreatureControls(m_session, *input, *m_creatureMenu);
    new ViewControls(m_session, *m_arena, *menuBar()->addMenu(tr("&View")), *mainBar);
    m_panelsMenu = menuBar()->addMenu(tr("&Panels"));
    m_layouts = new Layouts(*this, *menuBar()->addMenu(tr("&Layout")));
    new HelpControls(*this, *menuBar()->addMenu(tr("&Help")));
}

void MainWindow::addPanels()
{
    setDockOptions(AnimatedDocks | AllowNestedDocks | AllowTabbedDocks);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    const auto add = [this](const char* name, const QString& title, QWidget* panel) {
        auto* dock = new QDockWidget(title, this);
        dock->setObjectName(name);
        dock->setWidget(panel);
        m_panelsMenu->addAction(dock->toggleViewAction());
        connect(dock->toggleViewAction(), &QAction::triggered, dock, &QWidget::raise);
        return dock;
    };
    QDockWidget* parameters = add("parameters", tr("Parameters"), new ParametersPanel(m_session));
    add("world", tr("World"), new WorldPanel(m_session));
    add("appearance", tr("Colours"), new AppearancePanel(m_session));
    add("inspector", tr("Inspector"), new InspectorPanel(m_session, *m_creatureMenu));
    add("network", tr("Brain"), new NetworkPanel(m_session));
    add("family", tr("Family"), new FamilyPanel(m_session));
    add("charts", tr("Charts"), new ChartsPanel(m_session));
    add("groups", tr("Species"), new GroupsPanel(m_session));
    add("muller", tr("Muller Plot"), new MullerPanel(m_session));
    add("genes", tr("Genes"), new GenesPanel(m_session));
    add("experiments", tr("Experiments"), new ExperimentsPanel(m_session, m_files->unsavedWork()));
    add("contest", tr("Contest"), new ContestPanel(m_session));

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

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (m_mayClose || !m_files->unsavedWork().exists()) {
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
    m_files->unsavedWork().guard([this] {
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
    if (ending == "genome") {
        m_creatures->release(path);
    } else if (ending == "json") {
        m_creatures->importBrain(path);
    } else if (ending == "layout") {
        m_layouts->open(path);
    } else {
        m_files->open(path);
    }
}

} // namespace biotope
