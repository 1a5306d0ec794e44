#include "ui/edit/zones/zone_input.h"
#include "core/scenario/scenario_edits.h"
#include "ui/arena/arena_view.h"
#include "ui/arena/controls/arena_input.h"
#include "ui/edit/zones/handles.h"
#include "ui/edit/zones/islands.h"
#include "ui/session/session.h"
#include "ui/widgets/qt_text.h"

#include <QKeyEvent>
#include <QMouseEvent>

namespace biotope {

namespace {

/// How near, in points of the screen, the pointer must be to a handle.
constexpr float grip = 9;

} // namespace

ZoneInput::ZoneInput(Session& session, ArenaView& view, ArenaInput& others)
    : QObject(&view), m_session(session), m_view(view), m_others(others)
{
    view.installEventFilter(this);
    connect(&others, &ArenaInput::toolChosen, this, [this] { setMode(Mode::Off); });
    connect(&session, &Session::opened, this, [this](const Opened& world) {
        if (!world.restarted) {
            m_chosen.clear();
            setMode(Mode::Off);
        }
    });
}

void ZoneInput::setMode(Mode mode)
{
    const QStringList prompts{
        {},
        tr("Drag a zone to move it, or one of its handles to reshape it."),
        tr("Drag from one corner to the other."),
        tr("Drag from the centre to the rim."),
        tr("Click each corner. Click the first again, or double-click, to finish."),
        tr("Drag to paint. The chosen zone grows if it is a painted one; otherwise a new one "
           "begins."),
        tr("Drag to rub out part of the chosen painted zone.")};
    if (std::exchange(m_mode, mode) != mode) {
        m_draft.reset();
        m_dragging = false;
        m_others.suspend(mode != Mode::Off);
        Q_EMIT m_session.notice(prompts[qsizetype(mode)]);
    }
    Q_EMIT changed();
}

const Zone* ZoneInput::chosen() const
{
    const auto index = m_session.frame()
                           ? m_session.frame()->scenario->habitat.findZone(toStd(m_chosen))
                           : std::nullopt;
    return index ? &m_session.frame()->scenario->habitat.zones[*index] : nullptr;
}

void ZoneInput::choose(const QString& name)
{
    m_chosen = name;
    Q_EMIT changed();
}

void ZoneInput::add(const Area& area, const QString& name)
{
    const auto given = std::make_shared<std::string>(keyForm(toStd(name)));
    m_session.editHabitat(
        [area, given, stem = tr("zone") + '_'](Scenario& scenario) {
            if (!fitsInKeys(*given) || scenario.habitat.findZone(*given)) {
                *given = nextName(scenario.habitat.zones, toStd(stem));
            }
            const Scenario before = scenario;
            addZone(scenario, {*given, area});
            openIslands(scenario, before);
        },
        [this, given] { choose(toQt(*given)); });
}

Area ZoneInput::shownArea(const Zone& zone) const
{
    return zone.placed(m_session.frame()->scenario->arena());
}

void ZoneInput::reshape(const Area& area)
{
    m_session.editHabitat([area, name = m_chosen](Scenario& scenario) {
        const Scenario before = scenario;
        Zone& zone = scenario.habitat.zones[scenario.habitat.indexOfZone(toStd(name))];
        // It was drawn where it is seen.
        zone.area = area;
        for (const std::string& key : placementKeys) {
            zone.values.erase(key);
        }
        openIslands(scenario, before);
    });
}

float ZoneInput::lengthOf(float points) const
{
    return points * float(m_view.devicePixelRatioF()) / m_view.camera().scale;
}

float ZoneInput::brushRadius() const
{
    return std::max(std::round(lengthOf(m_others.brushSize())), 0.5F);
}

// Whole numbers keep a saved scenario readable, unless the view is close enough to show them.
Vec2 ZoneInput::placeOf(QPointF point) const
{
    const Vec2 place = m_view.toWorld(point);
    return lengthOf(1) < 0.5F ? place : Vec2{std::round(place.x), std::round(place.y)};
}

bool ZoneInput::eventFilter(QObject* /*target*/, QEvent* event)
{
    if (m_mode == Mode::Off || !m_session.frame()) {
        return false;
    }
    const auto* mouse = static_cast<QMouseEvent*>(event);
    bool taken = m_dragging;
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        taken = m_dragging || (mouse->button() == Qt::LeftButton && press(*mouse));
        break;
    case QEvent::MouseMove:
        m_pointer = placeOf(mouse->position());
        if (m_dragging) {
            drag(*m_pointer);
        }
        break;
    case QEvent::MouseButtonRelease:
        if (m_dragging && mouse->button() == Qt::LeftButton) {
            drag(placeOf(mouse->position()));
            release();
        }
        break;
    case QEvent::Leave:
        m_pointer.reset();
        break;
    case QEvent::KeyPress:
        return pressKey(static_cast<QKeyEvent*>(event)->key());
    default:
        return false;
    }
    Q_EMIT moved();
    return taken;
}

bool ZoneInput::press(const QMouseEvent& event)
{
    const Vec2 place = m_anchor = placeOf(event.position());
    const bool doubled = event.type() == QEvent::MouseButtonDblClick;
    const Zone* zone = chosen();
    const bool painted = zone != nullptr && zone->area.form == Area::Form::Painted;
    m_isNew = true;
    switch (m_mode) {
    case Mode::Move:
        // Where there is no zone, the drag pans as usual.
        m_dragging = !doubled && grab(place);
        if (doubled && zone != nullptr && m_handle && zone->area.form == Area::Form::Polygon &&
            *m_handle < zone->area.points.size() && zone->area.points.size() > 3) {
            Area fewer = shownArea(*zone);
            fewer.points.erase(fewer.points.begin() + std::ptrdiff_t(*m_handle));
            reshape(fewer);
        }
        return m_dragging || doubled;
    case Mode::Polygon:
        addCorner(place, doubled);
        return true;
    case Mode::Erase:
    case Mode::Paint:
        if (m_mode == Mode::Erase && !painted) {
            Q_EMIT m_session.notice(tr("Only a painted zone can be rubbed out. Choose one first."));
            return true;
        }
        m_isNew = !painted;
        m_draft = painted ? shownArea(*zone) : Area{Area::Form::Painted};
        m_draft->strokes.push_back(
            {place, place, m_mode == Mode::Erase ? -brushRadius() : brushRadius()});
        break;
    default:
        m_draft =
            m_mode == Mode::Rect ? rectangleBetween(place, place) : Area{Area::Form::Disc, {place}};
    }
    m_dragging = true;
    return true;
}

bool ZoneInput::grab(Vec2 place)
{
    const Scenario& scenario = *m_session.frame()->scenario;
    const auto holds = [&](const Zone& zone) {
        return PlacedArea(shownArea(zone), scenario.arena()).holds(place);
    };
    const Zone* zone = chosen();
    const std::vector<Vec2> handles =
        zone != nullptr ? handlesOf(shownArea(*zone)) : std::vector<Vec2>();
    const auto nearby = std::ranges::find_if(
        handles, [&](Vec2 handle) { return length(handle - place) < lengthOf(grip); });
    m_handle =
        nearby != handles.end() ? std::optional(size_t(nearby - handles.begin())) : std::nullopt;
    if (!m_handle) {
        const auto top =
            std::find_if(scenario.habitat.zones.rbegin(), scenario.habitat.zones.rend(), holds);
        if (top == scenario.habitat.zones.rend()) {
            return false;
        }
        zone = &*top;
        choose(toQt(zone->name));
    }
    m_isNew = false;
    m_original = shownArea(*zone);
    return true;
}

void ZoneInput::addCorner(Vec2 place, bool last)
{
    Area& polygon = m_draft ? *m_draft : m_draft.emplace(Area{Area::Form::Polygon});
    const auto isAt = [&](Vec2 corner) { return length(corner - place) < lengthOf(grip); };
    const bool closes = polygon.points.size() >= 3 && (last || isAt(polygon.points.front()));
    if (!closes && (polygon.points.empty() || !isAt(polygon.points.back()))) {
        polygon.points.push_back(place);
    }
    if (closes) {
        pressKey(Qt::Key_Return);
    }
}

void ZoneInput::drag(Vec2 place)
{
    const bool isFar = length(place - m_anchor) > lengthOf(3);
    if (m_mode == Mode::Move && (isFar || m_draft)) {
        Area& area =
            m_draft.emplace(m_handle ? withHandleAt(m_original, *m_handle, place) : m_original);
        area.move(m_handle ? Vec2{} : place - m_anchor);
    } else if (m_mode == Mode::Rect) {
        m_draft = rectangleBetween(m_anchor, place);
    } else if (m_mode == Mode::Disc && m_draft) {
        m_draft->radius =
            std::max(std::round(length(place - m_anchor)), std::min(length(place - m_anchor), 1.F));
    } else if (m_draft && m_draft->form == Area::Form::Painted &&
               length(place - m_anchor) > brushRadius() / 3) {
        m_draft->strokes.push_back(
            {std::exchange(m_anchor, place), place, m_draft->strokes.back().radius});
    }
}

void ZoneInput::release()
{
    m_dragging = false;
    const std::optional<Area> area = std::exchange(m_draft, std::nullopt);
    if (!area) {
        return;
    }
    // A mere click is a slip, and no reason for a message.
    const Vec2 size = area->form == Area::Form::Rect ? area->points[1] - area->points[0]
                                                     : Vec2{area->radius, area->radius};
    if (area->form <= Area::Form::Disc && std::min(size.x, size.y) < lengthOf(3)) {
        return;
    }
    m_isNew ? add(*area) : reshape(*area);
    if (m_mode == Mode::Rect || m_mode == Mode::Disc) {
        setMode(Mode::Move);
    }
}

bool ZoneInput::pressKey(int key)
{
    const bool drawing = m_mode == Mode::Polygon && m_draft;
    if (drawing && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        try {
            m_draft->check();
            add(*m_draft);
            setMode(Mode::Move);
        } catch (const InputError& error) {
            // The corners stay, to be mended.
            Q_EMIT m_session.notice(
                tr("Not finished: %1. Backspace takes back a corner.").arg(toQt(error.message())));
        }
    } else if (drawing && key == Qt::Key_Backspace && !m_draft->points.empty()) {
        m_draft->points.pop_back();
    } else {
        return false;
    }
    Q_EMIT moved();
    return true;
}

} // namespace biotope
