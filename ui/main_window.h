#pragma once

#include <QMainWindow>

#include <memory>

namespace biotope {

class ArenaView;
class Session;

/// Wires the arena, the panels and the controls to one Session.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Session& session);

private:
    QDockWidget* addPanel(const char* name, const QString& title, QWidget* panel,
                          Qt::DockWidgetArea area);
    QToolBar* addBar(const char* name, const QString& title);
    void addPanels();
    void addViewActions(QMenu& menu, QToolBar& toolBar);

    Session& m_session;
    ArenaView* m_arena;
    QMenu* m_panelsMenu;
};

} // namespace biotope
