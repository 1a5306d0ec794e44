#pragma once

#include "core/guide/chart_plan.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QPushButton;

namespace biotope {

class ChartGrid;
class LessonPlayer;
class Session;

/// What lies under the arena in a lesson: the buttons that run it, and the charts of its trials.
class LessonBench : public QWidget {
    Q_OBJECT

public:
    LessonBench(Session& session, LessonPlayer& player);

    /// Offers to undo the restart that has left a saved run at that step. With 0 the offer ends.
    void offerToGoOn(std::uint64_t step, double seconds);
    void refresh();

private:
    void showTempo();
    void showTrials();

    Session& m_session;
    LessonPlayer& m_player;
    QPushButton* m_play;
    QCheckBox* m_fast;
    QPushButton* m_repeat;
    QPushButton* m_goOn;
    QPushButton* m_forget;
    QLabel* m_clock;
    QLabel* m_key;
    ChartGrid* m_charts;
    QString m_halt; ///< Why the world has paused itself, unless that was the page.
};

} // namespace biotope
