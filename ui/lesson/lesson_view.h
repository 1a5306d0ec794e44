#pragma once

#include "core/agents/ids.h"

#include <QObject>

class QAction;
class QBoxLayout;
class QDockWidget;
class QLabel;
class QMainWindow;
class QMenu;
class QPushButton;

namespace biotope {

class ArenaView;
class LessonBench;
class LessonPlayer;
class PageView;
class Session;
struct Frame;
struct Opened;

/// Puts the workbench away, leaves the arena with the lesson's page, controls and charts, and
/// afterwards puts the window back as it was.
class LessonView : public QObject {
    Q_OBJECT

public:
    /// The parts of the window that it rearranges.
    struct Stage {
        QMainWindow& window;
        ArenaView& arena;
        QWidget& timeline;
        QBoxLayout& beside; ///< The page goes in before all that it holds.
        QBoxLayout& below;
    };

    LessonView(Session& session, LessonPlayer& player, const Stage& stage, QMenu& menu);

    bool isOn() const { return m_isOn; }
    /// As a pupil gets it: paused at its start, and on its first page.
    void showFromTheStart();
    /// The world goes on as it is.
    void show();
    void leave();

private:
    QWidget* makeSide();
    void present(bool on);
    void noteOpened(const Opened& world);
    void showCreature(const Frame& frame);
    bool takesKey(const QKeyEvent& key);
    bool eventFilter(QObject* target, QEvent* event) override;

    Session& m_session;
    LessonPlayer& m_player;
    Stage m_stage;
    QLabel* m_title = nullptr;
    PageView* m_page = nullptr;
    QWidget* m_side;
    LessonBench* m_bench;
    QAction* m_presenting;
    bool m_isOn = false;
    bool m_isOnlyPresented = false; ///< The end of the presentation brings the workbench back.
    std::optional<AgentKey> m_pinned;
    QByteArray m_layout;
    Qt::WindowStates m_states;
};

} // namespace biotope
