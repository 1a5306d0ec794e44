#include "ui/main_window.h"

#include "ui/arena/arena_view.h"
#include "ui/arena/diagnostics.h"
#include "ui/arena/legend.h"
#include "ui/charts/charts_panel.h"
#include "ui/controls/file_controls.h"
#include "ui/controls/playback_controls.h"
#include "ui/controls/status_line.h"
#include "ui/controls/timeline_bar.h"
#include "ui/controls/tool_controls.h"
#include "ui/network/network_panel.h"
#include "ui/panels/appearance_panel.h"
#include "ui/panels/groups_panel.h"
#include "ui/panels/inspector_panel.h"
#include "ui/panels/parameters_panel.h"
#include "ui/panels/world_panel.h"
#include "ui/session.h"
#include "ui/widgets.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QMenuBar>
#include <QScreen>
#include <QToolBar>

namespace biotope {

MainWindow::MainWindow(Session& session)
    : m_session(session), m_arena(new ArenaView(session)),
      m_panelsMenu(new QMenu(tr("&Panels"), this))
{
    installInputHabits(this);
    setWindowIcon(QIcon(":/icons/biotope.svg"));
    setCentralWidget(new QWidget);
    auto* centre = new QVBoxLayout(centralWidget());
    centre->setContentsMargins(0, 0, 0, 0);
    centre->setSpacing(0);
    centre->addWidget(m_arena, 1);
    centre->addWidget(new TimelineBar(session));
    setStatusBar(new StatusLine(session, *m_arena));
    connect(&session, &Session::failed, this,
            [this](const QString& message) { showProblem(this, message); });

    QToolBar* mainBar = addBar("mainBar", tr("Main Toolbar"));
    QMenu* file = menuBar()->addMenu(tr("&File"));
    new FileControls(session, *this, *file, *mainBar);
    file->addSeparator();
    file->addAction(
        makeAction(this, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, {}, &QWidget::close));
    mainBar->addSeparator();
    new PlaybackControls(session, *menuBar()->addMenu(tr("&Run")), *mainBar);
    auto* tools =
        new ToolControls(session, *new ArenaInput(*m_arena, session),
                         *menuBar()->addMenu(tr("&Tools")), *addBar("toolBar", tr("Tools")));
    addViewActions(*menuBar()->addMenu(tr("&View")), *mainBar);
    menuBar()->addMenu(m_panelsMenu);
    addPanels();
    connect(findChild<GroupsPanel*>(), &GroupsPanel::picked, tools, &ToolControls::offerArgument);
    connect(findChild<WorldPanel*>(), &WorldPanel::saveWanted, findChild<QAction*>("saveScenario"),
            &QAction::trigger);

    resize(QSize(1500, 920).boundedTo(screen()->availableSize()));
    m_arena->setFocus();
}

QToolBar* MainWindow::addBar(const char* name, const QString& title)
{
    QToolBar* bar = addToolBar(title);
    bar->setObjectName(name);
    bar->setIconSize({20, 20});
    return bar;
}

QDockWidget* MainWindow::addPanel(const char* name, const QString& title, QWidget* panel,
                                  Qt::DockWidgetArea area)
{
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->setWidget(panel);
    addDockWidget(area, dock);
    m_panelsMenu->addAction(dock->toggleViewAction());
    return dock;
}

void MainWindow::addPanels()
{
    setDockOptions(AnimatedDocks | AllowNestedDocks | AllowTabbedDocks);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    QDockWidget* parameters = addPanel("parameters", tr("Parameters"),
                                       new ParametersPanel(m_session), Qt::LeftDockWidgetArea);
    tabifyDockWidget(parameters, addPanel("world", tr("World"), new WorldPanel(m_session),
                                          Qt::LeftDockWidgetArea));
    tabifyDockWidget(parameters, addPanel("appearance", tr("Colours"),
                                          new AppearancePanel(m_session), Qt::LeftDockWidgetArea));
    QDockWidget* inspector = addPanel("inspector", tr("Inspector"), new InspectorPanel(m_session),
                                      Qt::RightDockWidgetArea);
    tabifyDockWidget(inspector, addPanel("network", tr("Brain"), new NetworkPanel(m_session),
                                         Qt::RightDockWidgetArea));
    inspector->raise();
    QDockWidget* charts =
        addPanel("charts", tr("Charts"), new ChartsPanel(m_session), Qt::BottomDockWidgetArea);
    tabifyDockWidget(charts, addPanel("groups", tr("Species"), new GroupsPanel(m_session),
                                      Qt::BottomDockWidgetArea));
    parameters->raise();
    charts->raise();
}

void MainWindow::addViewActions(QMenu& menu, QToolBar& toolBar)
{
    QAction* fit =
        makeAction(this, "fit", tr("&Fit the Arena"), Qt::Key_F, "fit", [this] { m_arena->fit(); });
    toolBar.addAction(fit);
    menu.addActions({fit,
                     makeAction(this, "zoomIn", tr("Zoom &In"), Qt::Key_Plus, {},
                                [this] { m_arena->zoom(1.5F); }),
                     makeAction(this, "zoomOut", tr("Zoom &Out"), Qt::Key_Minus, {},
                                [this] { m_arena->zoom(1 / 1.5F); })});
    menu.addSeparator();

    auto* legend = new Legend(m_session);
    auto* diagnostics = new Diagnostics(m_session, *m_arena);
    m_arena->addOverlay(legend, Qt::AlignBottom | Qt::AlignLeft);
    m_arena->addOverlay(diagnostics, Qt::AlignTop | Qt::AlignLeft);
    QAction* showLegend = makeAction(legend, "showLegend", tr("&Legend"), Qt::Key_L, {},
                                     [legend](bool shown) { legend->setVisible(shown); });
    QAction* showDiagnostics =
        makeAction(diagnostics, "showDiagnostics", tr("&Diagnostics"), Qt::Key_F3, {},
                   [diagnostics](bool shown) { diagnostics->setShown(shown); });
    showLegend->setCheckable(true);
    showLegend->setChecked(true);
    showDiagnostics->setCheckable(true);
    menu.addActions({showLegend, showDiagnostics});
}

} // namespace biotope
