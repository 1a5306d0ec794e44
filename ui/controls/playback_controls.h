#pragma once

#include <QObject>

class QMenu;
class QToolBar;
class QWidget;

namespace biotope {

class Session;

/// Play, step, restart, speed and display rate.
class PlaybackControls : public QObject {
    Q_OBJECT

public:
    PlaybackControls(Session& session, QMenu& menu, QToolBar& toolBar);

private:
    void addSpeed(QMenu& menu, QToolBar& toolBar);
    void askForSeed(QWidget* parent);
    void askForCondition(QWidget* parent);

    Session& m_session;
};

} // namespace biotope
