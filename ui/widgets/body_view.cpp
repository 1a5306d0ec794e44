#include "ui/widgets/body_view.h"
#include "core/body/portrait.h"
#include "core/scenario/scenario.h"
#include "ui/widgets/theme.h"

#include <QPainter>
#include <QTimer>

namespace biotope {

namespace {

constexpr int phases = 12;

/// The body at a point of its stroke, turned as the water turns it and centred on its own middle.
std::vector<Splat> splatsAt(const Body& body, Colour colour, float clock, float pixel)
{
    // The head swings to and fro about a mean heading. A lopsided body's steady turn is left out.
    const auto turnUpTo = [&](float end) {
        float turn = 0;
        for (int step = 0; step < phases; ++step) {
            const auto poseAt = [&](int part) {
                return Pose(Simd::Scalar, body, {end * float(part) / phases});
            };
            turn += glide(body, poseAt(step), poseAt(step + 1), usualGrip).turn;
        }
        return turn;
    };
    const float drift = turnUpTo(fullTurn) / fullTurn;
    const auto swingAt = [&](float at) { return turnUpTo(at) - drift * at; };
    const Vec2 turn =
        direction(swingAt(clock) - (swingAt(pi / 2) + swingAt(pi) + swingAt(3 * pi / 2)) / 4);

    std::vector<Splat> splats;
    portray(body, Pose(Simd::Scalar, body, {clock}), colour, pixel, splats);
    Vec2 middle;
    for (const Splat& splat : splats) {
        middle += splat.to / float(splats.size());
    }
    for (Splat& splat : splats) {
        splat.from = rotated(splat.from - middle, turn);
        splat.to = rotated(splat.to - middle, turn);
    }
    return splats;
}

QRectF boundsOf(const std::vector<Splat>& splats)
{
    QRectF bounds;
    for (const Splat& splat : splats) {
        bounds |= QRectF(splat.to.x - splat.radius, splat.to.y - splat.radius, 2 * splat.radius,
                         2 * splat.radius);
        bounds |= QRectF(splat.from.x - splat.radius, splat.from.y - splat.radius, 2 * splat.radius,
                         2 * splat.radius);
    }
    return bounds;
}

void paintWithin(QPainter& painter, const QRectF& box, const QRectF& bounds, double largest,
                 const std::function<std::vector<Splat>(float)>& daubsFor)
{
    const double scale =
        std::min({largest, box.width() / bounds.width(), box.height() / bounds.height()});
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(box.center());
    painter.scale(scale, scale);
    painter.translate(-bounds.center());
    for (const Splat& splat : daubsFor(float(1 / scale))) {
        painter.setPen(QPen(toQColor(splat.colour), 2 * splat.radius, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QLineF(splat.from.x, splat.from.y, splat.to.x + 0.01, splat.to.y));
    }
    painter.restore();
}

} // namespace

void paintBody(QPainter& painter, const QRectF& box, const Body& body, Colour colour, double scale)
{
    paintWithin(painter, box, boundsOf(splatsAt(body, colour, 0, 2)), scale,
                [&](float pixel) { return splatsAt(body, colour, 0, pixel); });
}

BodyView::BodyView()
{
    setAccessibleName(tr("Body"));
    setMinimumSize(120, 110);
    m_clock.start();
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    timer->start(40);
}

void BodyView::setBody(const Body& body, Colour colour, double frequency)
{
    // One frame holds the whole stroke, so that the picture does not breathe.
    if (std::exchange(m_body, body) != body && !body.empty()) {
        m_bounds = {};
        for (int phase = 0; phase < phases; ++phase) {
            m_bounds |= boundsOf(splatsAt(body, colour, fullTurn * float(phase) / phases, 2));
        }
    }
    m_colour = colour;
    m_frequency = frequency;
}

void BodyView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), toQColor(groundColour));
    if (!m_body.empty()) {
        const auto clock =
            float(fullTurn * std::fmod(double(m_clock.elapsed()) / 1000 * m_frequency, 1));
        paintWithin(painter, QRectF(rect()).adjusted(6, 6, -6, -6), m_bounds, 4,
                    [&](float pixel) { return splatsAt(m_body, m_colour, clock, pixel); });
    }
}

} // namespace biotope
