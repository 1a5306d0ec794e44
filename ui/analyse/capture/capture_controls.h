#pragma once

#include <QObject>

class QMenu;
class QToolBar;

namespace biotope {

class ArenaView;
class Session;

/// Screenshots and videos of the arena.
class CaptureControls : public QObject {
    Q_OBJECT

public:
    CaptureControls(Session& session, ArenaView& arena, QMenu& menu, QToolBar& toolBar);

private:
    void takeScreenshot();

    Session& m_session;
    ArenaView& m_arena;
};

} // namespace biotope
