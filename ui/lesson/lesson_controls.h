#pragma once

#include <QWidget>

class QLabel;
class QVBoxLayout;

namespace biotope {

class LessonPlayer;
class Session;

/// The sliders and buttons that a lesson gives to its pupils.
class LessonControls : public QWidget {
    Q_OBJECT

public:
    LessonControls(Session& session, LessonPlayer& player);

private:
    void rebuild();

    Session& m_session;
    LessonPlayer& m_player;
    QVBoxLayout* m_rows;
    QLabel* m_waiting;
};

} // namespace biotope
