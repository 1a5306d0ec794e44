#pragma once

#include <QObject>

class QMenu;
class QToolBar;

namespace biotope {

class ArenaView;
class Session;

/// The camera, the overlays, and how the window looks.
class ViewControls : public QObject {
    Q_OBJECT

public:
    ViewControls(Session& session, ArenaView& arena, QMenu& menu, QToolBar& toolBar);

private:
    void addOverlays(QMenu& menu);
    void addOrnaments(QMenu& menu);
    void addPreferences(QMenu& menu);
    void addOpenGl(QMenu& menu);
    void addLanguages(QMenu& menu);

    Session& m_session;
    ArenaView& m_arena;
};

} // namespace biotope
