#include "ui/edit/zones/zone_overlay.h"
#include "core/guide/zone_names.h"
#include "core/picture/zone_tints.h"
#include "ui/arena/arena_view.h"
#include "ui/edit/zones/handles.h"
#include "ui/edit/zones/zone_input.h"
#include "ui/session/session.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace biotope {

namespace {

QPointF pointOf(Vec2 place)
{
    return {place.x, place.y};
}

/// Empty for a painted area or a picture, which the ground shows well enough.
QPainterPath pathOf(const Area& area)
{
    QPainterPath path;
    if (area.form == Area::Form::Rect) {
        path.addRect(QRectF(pointOf(area.points[0]), pointOf(area.points[1])));
    } else if (area.form == Area::Form::Disc) {
        path.addEllipse(pointOf(area.points[0]), area.radius, area.radius);
    } else {
        QPolygonF corners;
        std::ranges::transform(area.points, std::back_inserter(corners), pointOf);
        path.addPolygon(corners);
    }
    return path;
}

} // namespace

ZoneOverlay::ZoneOverlay(Session& session, ArenaView& view, const ZoneInput& input)
    : QWidget(&view), m_session(session), m_view(view), m_input(input)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    view.installEventFilter(this);
    connect(&session, &Session::scenarioChanged, this, &ZoneOverlay::placeNames);
    connect(&input, &ZoneInput::changed, this, &ZoneOverlay::refresh);
    connect(&input, &ZoneInput::moved, this, &ZoneOverlay::refresh);
}

bool ZoneOverlay::eventFilter(QObject* /*target*/, QEvent* event)
{
    if (event->type() == QEvent::Resize) {
        setGeometry(m_view.rect());
    }
    return false;
}

void ZoneOverlay::placeNames()
{
    const Scenario& scenario = *m_session.frame()->scenario;
    if (scenario.habitat.zones != m_placed) {
        m_placed = scenario.habitat.zones;
        m_places = placesOfZoneNames(scenario);
    }
    refresh();
}

void ZoneOverlay::refresh()
{
    setVisible(!m_placed.empty() || m_input.mode() != ZoneInput::Mode::Off);
    update();
}

void ZoneOverlay::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_session.frame()) {
        return;
    }
    const Camera camera = m_view.camera();
    const double scale = camera.scale / devicePixelRatioF();
    const QPointF origin = pointOf(camera.toPixels({})) / devicePixelRatioF();
    const QTransform toView(scale, 0, 0, scale, origin.x(), origin.y());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_session.request().scene.lookOf({}).visible) {
        paintNames(painter, toView);
    }
    if (m_input.mode() != ZoneInput::Mode::Off) {
        paintEditing(painter, toView);
    }
}

void ZoneOverlay::paintNames(QPainter& painter, const QTransform& toView) const
{
    const Habitat& habitat = m_session.frame()->scenario->habitat;
    for (size_t zone = 0; zone < m_places.size(); ++zone) {
        if (const auto place = m_places[zone]) {
            const QString name = toQt(shownName(habitat.zones[zone].name));
            QRectF box = fontMetrics().boundingRect(name).adjusted(-6, -1, 6, 1);
            box.moveCenter(toView.map(pointOf(*place)));
            painter.setPen(Qt::NoPen);
            painter.setBrush(QColor(0, 0, 0, 110));
            painter.drawRoundedRect(box, 5, 5);
            painter.setPen(
                toQColor(mixed(colourOfZone(habitat, zone, m_session.request().scene.palette),
                               Colour::hex(0xffffff), 0.6F)));
            painter.drawText(box, Qt::AlignCenter, name);
        }
    }
}

void ZoneOverlay::paintEditing(QPainter& painter, const QTransform& toView) const
{
    using Mode = ZoneInput::Mode;
    const QColor gold(0xffc857);
    const Zone* chosen = m_input.chosen();
    const auto& draft = m_input.draft();
    const auto pointer = m_input.pointer();
    painter.setBrush(Qt::NoBrush);
    if (draft || chosen != nullptr) {
        Area area = draft ? *draft : chosen->placed(m_session.frame()->scenario->arena());
        const bool unfinished = draft && m_input.mode() == Mode::Polygon;
        if (unfinished && pointer) {
            area.points.push_back(*pointer);
        }
        for (const Obstacle& stroke : draft ? area.strokes : std::vector<Obstacle>()) {
            painter.setPen(QPen(stroke.radius > 0 ? gold.darker(220) : toQColor(groundColour),
                                2 * std::abs(stroke.radius) * toView.m11(), Qt::SolidLine,
                                Qt::RoundCap));
            painter.drawLine(
                toView.map(QLineF(pointOf(stroke.from), pointOf(stroke.to) + QPointF(0.01, 0))));
        }
        QPainterPath path = pathOf(area);
        if (!unfinished) {
            path.closeSubpath();
        }
        painter.setPen(QPen(gold, 1.5));
        painter.drawPath(toView.map(path));
        const std::vector<Vec2> handles = unfinished ? draft->points : handlesOf(area);
        for (size_t handle = 0;
             handle < handles.size() && (unfinished || m_input.mode() == Mode::Move); ++handle) {
            const bool isMiddle = area.form == Area::Form::Polygon && handle >= area.points.size();
            painter.setBrush(isMiddle ? toQColor(groundColour) : gold);
            painter.drawEllipse(toView.map(pointOf(handles[handle])), isMiddle ? 2.5 : 4,
                                isMiddle ? 2.5 : 4);
        }
    }
    if (pointer && (m_input.mode() == Mode::Paint || m_input.mode() == Mode::Erase)) {
        const double radius = m_input.brushRadius() * toView.m11();
        painter.setPen(QPen(QColor(255, 255, 255, 150), 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(toView.map(pointOf(*pointer)), radius, radius);
    }
}

} // namespace biotope
