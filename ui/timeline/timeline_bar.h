#pragma once

#include <QSlider>

namespace biotope {

class Session;

/// The run so far, with marks for changes and extinctions. Dragging it goes back in time.
class TimelineBar : public QSlider {
    Q_OBJECT

public:
    explicit TimelineBar(Session& session);

private:
    void refresh();
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    double xOf(std::uint64_t step) const;
    std::uint64_t stepAt(double x) const;

    Session& m_session;
};

} // namespace biotope
