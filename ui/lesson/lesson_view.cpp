#include "ui/lesson/lesson_view.h"
#include "ui/arena/arena_view.h"
#include "ui/document/recovery.h"
#include "ui/lesson/lesson_bench.h"
#include "ui/lesson/lesson_controls.h"
#include "ui/lesson/lesson_player.h"
#include "ui/lesson/page_view.h"
#include "ui/session/session.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/widgets.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDockWidget>
#include <QFileInfo>
#include <QKeyEvent>
#include <QLabel>
#include <QMainWindow>
#include <QMenuBar>
#include <QPushButton>
#include <QScrollArea>
#include <QStatusBar>
#include <QToolBar>

namespace biotope {

namespace {

/// The panels that a pupil gets by clicking a creature.
const QStringList creaturePanels{"network", "inspector"};

} // namespace

LessonView::LessonView(Session& session, LessonPlayer& player, const Stage& stage, QMenu& menu)
    : QObject(&menu), m_session(session), m_player(player), m_stage(stage), m_side(makeSide()),
      m_bench(new LessonBench(session, player)),
      m_presenting(makeAction(this, "present", tr("&Presentation"), Qt::SHIFT | Qt::Key_F5, {},
                              &LessonView::present))
{
    m_presenting->setCheckable(true);
    menu.insertActions(menu.actions().value(0),
                       {makeAction(this, "showLesson", tr("Less&on"), Qt::CTRL | Qt::Key_F5, {},
                                   [this] { m_isOn ? leave() : show(); }),
                        m_presenting});
    m_bench->setObjectName("lessonBench");
    stage.beside.insertWidget(0, m_side);
    stage.below.addWidget(m_bench);
    m_side->hide();
    m_bench->hide();

    connect(&session, &Session::opened, this, &LessonView::noteOpened);
    connect(&session, &Session::frameChanged, this, &LessonView::showCreature);
    connect(&session, &Session::annotationsChanged, this,
            [this] { m_title->setText(toQt(translatedContent(m_session.annotations().title))); });
}

QWidget* LessonView::makeSide()
{
    m_title = plainLabel();
    m_title->setObjectName("headline");
    m_title->setWordWrap(true);
    m_page = new PageView(m_session, m_player);
    auto* controls = new LessonControls(m_session, m_player);
    QScrollArea* area = scrolling(controls);
    area->setFocusPolicy(Qt::NoFocus);
    auto* workbench = new QPushButton(tr("Open the Workbench"));
    workbench->setObjectName("workbench");
    workbench->setToolTip(
        plainTip(tr("Shows every panel and every setting. The Notes panel leads back here.")));
    connect(workbench, &QPushButton::clicked, this, &LessonView::leave);
    // The controls get what they need, up to half of the height.
    connect(
        &m_player, &LessonPlayer::trialsChanged, this,
        [this, area, controls] {
            const int needed = controls->hasHeightForWidth()
                                   ? controls->heightForWidth(area->width())
                                   : controls->sizeHint().height();
            area->setFixedHeight(std::min(needed + 2, m_stage.window.height() / 2));
        },
        Qt::QueuedConnection);

    auto* side = new QFrame;
    side->setObjectName("lessonSide");
    auto* layout = new QVBoxLayout(side);
    layout->addWidget(m_title);
    layout->addWidget(m_page, 1);
    layout->addWidget(area);
    layout->addWidget(workbench);
    return side;
}

void LessonView::noteOpened(const Opened& world)
{
    if (world.restarted) {
        return;
    }
    // After a crash, a teacher wants to go on working.
    const bool isRecovered = QFileInfo(toQt(world.file)).absolutePath() == Recovery::folder();
    if (!world.annotations.lesson.empty() && !isRecovered) {
        showFromTheStart();
        m_bench->offerToGoOn(world.step > world.firstStep ? world.step : 0,
                             double(world.step) * world.start.world.value(worldParameter.dt));
    } else if (m_presenting->isChecked()) {
        m_player.begin(false);
    } else {
        leave();
    }
}

void LessonView::showFromTheStart()
{
    m_session.setTempo(&Tempo::running, false);
    m_player.turnTo(0);
    show();
    m_player.begin(true);
    m_stage.arena.fit();
}

void LessonView::show()
{
    m_bench->offerToGoOn(0, 0);
    m_player.begin(false);
    if (std::exchange(m_isOn, true)) {
        return;
    }
    QMainWindow& window = m_stage.window;
    m_layout = window.saveState();
    for (QWidget* child : window.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (qobject_cast<QDockWidget*>(child) != nullptr ||
            qobject_cast<QToolBar*>(child) != nullptr) {
            child->hide();
        }
    }
    // The keys of a hidden menu bar would stop working.
    window.menuBar()->setMaximumHeight(0);
    window.statusBar()->hide();
    window.findChild<QAction*>("select")->trigger();
    m_stage.timeline.hide();
    m_pinned.reset();
    present(m_presenting->isChecked());
    m_side->show();
    m_bench->show();
    m_bench->setFocus();
    qApp->installEventFilter(this);
}

void LessonView::present(bool on)
{
    QMainWindow& window = m_stage.window;
    if (!m_isOn) {
        m_isOnlyPresented = true;
        show();
        return;
    }
    if (on != window.isFullScreen() && (on || sender() == m_presenting)) {
        window.setWindowState(on ? (m_states = window.windowState()) | Qt::WindowFullScreen
                                 : m_states);
    }
    const double size = QApplication::font().pointSizeF() * (on ? 1.5 : 1);
    window.centralWidget()->setStyleSheet(
        QString("* { font-size: %1pt } #page { font-size: %2pt } #headline { font-size: %3pt; "
                "font-weight: bold }")
            .arg(size)
            .arg(1.15 * size)
            .arg(1.6 * size));
    m_side->setFixedWidth(int(window.fontMetrics().height() * (on ? 31 : 25)));
    Q_EMIT m_player.trialsChanged();
    if (!on && m_isOnlyPresented) {
        leave();
    }
}

void LessonView::leave()
{
    if (!m_isOn) {
        return;
    }
    m_isOnlyPresented = false;
    if (m_presenting->isChecked()) {
        m_presenting->trigger();
    }
    m_isOn = false;
    qApp->removeEventFilter(this);
    m_player.end();
    m_side->hide();
    m_bench->hide();
    QMainWindow& window = m_stage.window;
    window.centralWidget()->setStyleSheet({});
    window.menuBar()->setMaximumHeight(QWIDGETSIZE_MAX);
    window.statusBar()->show();
    m_stage.timeline.show();
    window.restoreState(m_layout);
    m_stage.arena.setFocus();
}

void LessonView::showCreature(const Frame& frame)
{
    const auto pinned = frame.pinned ? std::optional(frame.pinned->key) : std::nullopt;
    if (!m_isOn || m_presenting->isChecked() ||
        std::exchange(m_pinned, pinned).has_value() == pinned.has_value()) {
        return;
    }
    QMainWindow& window = m_stage.window;
    auto* brain = window.findChild<QDockWidget*>(creaturePanels.front());
    auto* inspector = window.findChild<QDockWidget*>(creaturePanels.back());
    if (pinned) {
        inspector->setFloating(false);
        brain->setFloating(false);
        window.addDockWidget(Qt::RightDockWidgetArea, inspector);
        window.tabifyDockWidget(inspector, brain);
    }
    inspector->setVisible(pinned.has_value());
    brain->setVisible(pinned && frame.pinned->heredity.brain);
    inspector->raise();
    window.resizeDocks({inspector}, {window.width() / 5}, Qt::Horizontal);
}

// The tools and the edits have no buttons here, so their keys must not work unseen.
bool LessonView::takesKey(const QKeyEvent& key)
{
    const QKeyCombination pressed = key.keyCombination();
    if (pressed == (Qt::ALT | Qt::Key_Left) || pressed == (Qt::ALT | Qt::Key_Right)) {
        m_page->turn(key.key() == Qt::Key_Left ? -1 : 1);
    } else if (pressed == (Qt::CTRL | Qt::Key_R)) {
        m_player.startAgain();
    } else if (key.key() == Qt::Key_Escape) {
        m_presenting->isChecked() ? m_presenting->trigger() : m_session.pin(std::nullopt);
    } else {
        const bool isLetter = key.key() >= Qt::Key_0 && key.key() <= Qt::Key_Z;
        const QList<int> harmless = key.modifiers().testFlag(Qt::ControlModifier)
                                        ? QList<int>{Qt::Key_N, Qt::Key_O, Qt::Key_S, Qt::Key_Q,
                                                     Qt::Key_K, Qt::Key_1, Qt::Key_2, Qt::Key_3}
                                        : QList<int>{Qt::Key_F, Qt::Key_L, Qt::Key_U};
        return !m_isOnlyPresented && (key.key() == Qt::Key_Delete || key.key() == Qt::Key_Home ||
                                      (isLetter && !harmless.contains(key.key())));
    }
    return true;
}

bool LessonView::eventFilter(QObject* target, QEvent* event)
{
    // A key that asks for a panel asks for the workbench back.
    if (event->type() == QEvent::Show && qobject_cast<QDockWidget*>(target) != nullptr &&
        !(m_pinned && creaturePanels.contains(target->objectName()))) {
        QMetaObject::invokeMethod(this, &LessonView::leave, Qt::QueuedConnection);
    }
    if (event->type() == QEvent::ShortcutOverride &&
        QApplication::activeWindow() == &m_stage.window &&
        QApplication::activePopupWidget() == nullptr && takesKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return false;
}

} // namespace biotope
