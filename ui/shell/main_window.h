#pragma once

#include "ui/shell/docks.h"

#include <QMainWindow>

namespace biotope {

class ArenaInput;
class ArenaView;
class ChartsPanel;
class ZonesPanel;
class CreatureControls;
class Document;
class DocumentSession;
class Layouts;
class LessonPlayer;
class LessonView;
class Session;
class ToolControls;
class Welcome;

/// Wires the arena, the panels and the controls to one Session.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(DocumentSession& session);

    /// Shows the window as it was when it last closed, and offers what a crash left behind.
    void resume();
    /// Opens an evolved world, with the welcome over it.
    void greet();

private:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

    void addMenus();
    void addPanels();
    QDockWidget* addPanel(const char* name, const QString& title, QWidget* panel);
    void addLaboratory(ChartsPanel& charts);
    void beginEmpty();
    /// `then` is called once it runs.
    void openEvolvedWorld(const std::function<void()>& then);
    void takeTour();
    void openDropped(const QString& path);

    Session& m_session;
    Document* m_document;
    Docks m_docks{*this};
    ArenaView* m_arena;
    QMenu* m_creatureMenu = nullptr;
    QMenu* m_viewMenu = nullptr;
    QMenu* m_panelsMenu = nullptr;
    ArenaInput* m_input = nullptr;
    ZonesPanel* m_zones = nullptr;
    ToolControls* m_tools = nullptr;
    CreatureControls* m_creatures = nullptr;
    Layouts* m_layouts = nullptr;
    LessonPlayer* m_lesson;
    LessonView* m_lessonView = nullptr;
    Welcome* m_welcome = nullptr;

    bool m_mayClose = false;
};

} // namespace biotope
