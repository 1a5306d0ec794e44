#pragma once

#include <QObject>
#include <optional>

class QMenu;
class QToolBar;
class QWidget;

namespace biotope {

class Session;
class Document;

/// Play, step, restart, speed and display rate.
class PlaybackControls : public QObject {
    Q_OBJECT

public:
    PlaybackControls(Session& session, Document& document, QMenu& menu, QToolBar& toolBar);

private:
    void addSpeed(QMenu& menu, QToolBar& toolBar);
    void askForSeed(QWidget* parent);
    void askForCondition(QWidget* parent);

    Session& m_session;
    Document& m_document;
};

} // namespace biotope
