#pragma once

#include <QObject>

class QAction;
class QBoxLayout;
class QMainWindow;
class QMenu;

namespace biotope {

class ArenaView;
class Session;
class Showcase;

/// Fills the screen with the arena and a Showcase, and afterwards puts the window back as it was.
class Presentation : public QObject {
    Q_OBJECT

public:
    /// The showcase goes into `beside`. `timeline` is hidden along with the panels and the bars.
    Presentation(Session& session, QMainWindow& window, ArenaView& arena, QBoxLayout& beside,
                 QWidget& timeline, QMenu& menu);

    bool isOn() const { return m_on; }
    void leave();

private:
    void enter();
    bool eventFilter(QObject* target, QEvent* event) override;

    QMainWindow& m_window;
    ArenaView& m_arena;
    QWidget& m_timeline;
    Showcase* m_showcase;
    QAction* m_action;
    bool m_on = false;
    QByteArray m_layout;
    Qt::WindowStates m_states;
};

} // namespace biotope
