#pragma once

#include "core/run/live/debug_view.h"

#include <QWidget>

class QLabel;
class QSpinBox;

namespace biotope {

/// Says whose step the editor shows, steps it, and chooses a turn of each loop.
class DebugBar : public QWidget {
    Q_OBJECT

public:
    DebugBar();

    /// Without a view it hides.
    void setView(const DebugView* view, const Trace::Choice& turns);

Q_SIGNALS:
    void steppedBack();
    void steppedOn();
    void turnChosen(std::pair<int, int> fileAndLine, int turn);

private:
    QLabel* m_title;
    QWidget* m_turnRow;
    std::vector<QSpinBox*> m_boxes;
    std::vector<std::pair<int, int>> m_loops; ///< That of each box that is shown.
};

} // namespace biotope
