#include "ui/presentation/presentation.h"

#include "ui/arena/arena_view.h"
#include "ui/presentation/showcase.h"
#include "ui/widgets/widgets.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDockWidget>
#include <QKeyEvent>
#include <QMainWindow>
#include <QMenuBar>
#include <QStatusBar>
#include <QToolBar>

namespace biotope {

Presentation::Presentation(Session& session, QMainWindow& window, ArenaView& arena,
                           QBoxLayout& beside, QWidget& timeline, QMenu& menu)
    : QObject(&menu), m_window(window), m_arena(arena), m_timeline(timeline),
      m_showcase(new Showcase(session)),
      m_action(makeAction(this, "present", tr("&Presentation"), Qt::SHIFT | Qt::Key_F5, {},
                          [this] { m_on ? leave() : enter(); }))
{
    m_action->setCheckable(true);
    menu.insertAction(menu.actions().value(0), m_action);
    beside.addWidget(m_showcase);
    m_showcase->hide();
    connect(m_showcase, &Showcase::leaveWanted, this, &Presentation::leave);
}

void Presentation::enter()
{
    m_on = true;
    m_layout = m_window.saveState();
    m_states = m_window.windowState();
    for (QWidget* child : m_window.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (qobject_cast<QDockWidget*>(child) != nullptr ||
            qobject_cast<QToolBar*>(child) != nullptr) {
            child->hide();
        }
    }
    // The keys of a hidden menu bar would stop working.
    m_window.menuBar()->setMaximumHeight(0);
    m_window.statusBar()->hide();
    m_timeline.hide();
    m_showcase->show();
    m_window.centralWidget()->setStyleSheet(
        QString("* { font-size: %1pt } #headline { font-size: %2pt; font-weight: bold }")
            .arg(int(1.5 * QApplication::font().pointSizeF()))
            .arg(int(2.4 * QApplication::font().pointSizeF())));
    m_window.setWindowState(m_states | Qt::WindowFullScreen);
    m_arena.setFocus();
    m_action->setChecked(true);
    qApp->installEventFilter(this);
}

void Presentation::leave()
{
    if (!std::exchange(m_on, false)) {
        return;
    }
    qApp->removeEventFilter(this);
    m_showcase->hide();
    m_window.centralWidget()->setStyleSheet({});
    m_window.menuBar()->setMaximumHeight(QWIDGETSIZE_MAX);
    m_window.statusBar()->show();
    m_timeline.show();
    m_window.setWindowState(m_states);
    m_window.restoreState(m_layout);
    m_arena.setFocus();
    m_action->setChecked(false);
}

bool Presentation::eventFilter(QObject* target, QEvent* event)
{
    // A key that asks for a panel asks for the workbench back.
    if (event->type() == QEvent::Show && qobject_cast<QDockWidget*>(target) != nullptr) {
        QMetaObject::invokeMethod(this, &Presentation::leave, Qt::QueuedConnection);
    }
    if (event->type() == QEvent::ShortcutOverride &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape &&
        QApplication::activeWindow() == &m_window && QApplication::activePopupWidget() == nullptr) {
        event->accept();
        leave();
        return true;
    }
    return false;
}

} // namespace biotope
