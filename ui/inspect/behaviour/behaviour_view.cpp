#include "ui/inspect/behaviour/behaviour_view.h"
#include "core/scenario/scenario.h"
#include "ui/widgets/theme.h"

#include <QPainter>

namespace biotope {

BehaviourView::BehaviourView()
{
    setAccessibleName(tr("Map of reactions"));
    setMinimumSize(90, 90);
}

void BehaviourView::setMap(const std::optional<BehaviourMaps::Map>& map)
{
    m_map = map;
    update();
}

void BehaviourView::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_map) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double radius = std::min(width(), height()) / 2.0 - 1;
    const double cell = 2 * (radius - 3) / BehaviourMaps::side;
    painter.translate(QRectF(rect()).center());
    painter.setPen(Qt::NoPen);
    painter.setBrush(toQColor(groundColour));
    painter.drawEllipse(QPointF(), radius, radius);
    for (size_t index = 0; index < m_map->cells.size(); ++index) {
        const auto reaction = m_map->cells[index];
        if (!reaction) {
            continue;
        }
        const Vec2 place = BehaviourMaps::placeOf(index);
        const QPointF centre = QPointF(place.y, -place.x) * (radius - 3);
        // A turn with the thing straight ahead takes it out of the way, and one with it behind does
        // the opposite.
        const float towards = place.y != 0 ? std::copysign(1.F, place.y) * reaction->turn
                                           : -std::copysign(reaction->turn, place.x);
        QColor colour = towards > 0 ? towardsColour() : awayColour();
        colour.setAlphaF(std::min(0.85F * std::pow(std::abs(towards), 0.7F), 1.F));
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawEllipse(centre, cell / 2, cell / 2);
        const Vec2 way =
            direction(reaction->turn * pi / 2) * (float(cell) * (0.06F + 0.38F * reaction->speed));
        const QPointF half(way.y, -way.x);
        painter.setPen(QPen(QColor(255, 255, 255, 190), 1));
        painter.drawLine(centre - half, centre + half);
        painter.setPen(QPen(Qt::white, std::max(cell / 6, 1.5), Qt::SolidLine, Qt::RoundCap));
        painter.drawPoint(centre + half);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::white);
    painter.drawPolygon(QPolygonF{
        {0, -0.6 * cell}, {0.4 * cell, 0.45 * cell}, {0, 0.2 * cell}, {-0.4 * cell, 0.45 * cell}});
}

} // namespace biotope
