#pragma once

#include "core/base/colour.h"
#include "core/body/body.h"

#include <QElapsedTimer>
#include <QWidget>

namespace biotope {

/// Draws a body in the middle of a stroke, facing right, at `scale` points for a unit of
/// length, or smaller to fit.
void paintBody(QPainter& painter, const QRectF& box, const Body& body, Colour colour, double scale);

/// A body that swims in place.
class BodyView : public QWidget {
    Q_OBJECT

public:
    BodyView();

    /// `frequency` is in strokes a second.
    void setBody(const Body& body, Colour colour, double frequency);
    const Body& body() const { return m_body; }

private:
    void paintEvent(QPaintEvent* event) override;

    Body m_body;
    QRectF m_bounds;
    Colour m_colour;
    double m_frequency = 1;
    QElapsedTimer m_clock;
};

} // namespace biotope
