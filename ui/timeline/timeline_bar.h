#pragma once

#include "core/run/live/frame.h"

#include <QSlider>

namespace biotope {

class Session;

/// The present branch on a scale of simulated time, with its marks and bookmarks, and the latest
/// other branches below it. Dragging it goes back in time, and a click on another branch goes
/// there.
class TimelineBar : public QSlider {
    Q_OBJECT

public:
    explicit TimelineBar(Session& session);

private:
    using Line = JournalOutline::Line;

    void refresh();
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void paintScale(QPainter& painter) const;
    void paintOthers(QPainter& painter) const;
    void paintSchedule(QPainter& painter) const;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    QString tipAt(QPointF point) const;

    double xOf(double seconds) const;
    double xOf(std::uint64_t step) const { return xOf(double(step) * m_dt); }
    std::uint64_t stepAt(double x, double dt) const;
    /// Null for the present branch.
    const Line* otherAt(double y) const;

    Session& m_session;
    FramePointer m_frame;
    std::vector<Line> m_others;
    double m_dt = 1;
    Range m_seconds;
    bool m_dragging = false;
};

} // namespace biotope
