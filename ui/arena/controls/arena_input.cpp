#include "ui/arena/controls/arena_input.h"
#include "ui/arena/arena_view.h"
#include "ui/session/session.h"
#include "ui/widgets/qt_text.h"

#include <QApplication>
#include <QLineF>
#include <QMouseEvent>

namespace biotope {

ArenaInput::ArenaInput(ArenaView& view, Session& session)
    : QObject(&view), m_view(view), m_session(session)
{
    view.installEventFilter(this);
    m_longPress.setSingleShot(true);
    m_longPress.setInterval(280);
    connect(&m_longPress, &QTimer::timeout, this, &ArenaInput::beginHold);
}

void ArenaInput::setTool(const ToolChoice& choice)
{
    m_choice = choice;
    if (std::exchange(m_placeWanted, nullptr)) {
        Q_EMIT m_session.notice({});
    }
    m_view.setCursor(choice.tool != nullptr || m_suspended ? Qt::CrossCursor : Qt::ArrowCursor);
    showPointer();
}

void ArenaInput::suspend(bool suspended)
{
    m_suspended = suspended;
    setTool(m_choice);
}

bool ArenaInput::useAtPointer(const ToolChoice& choice)
{
    if (m_pointer) {
        m_session.apply(stroke(choice, *m_pointer, *m_pointer));
    }
    return m_pointer.has_value();
}

void ArenaInput::askForPlace(const QString& prompt, std::function<void(Vec2)> take)
{
    Q_EMIT toolChosen();
    m_placeWanted = std::move(take);
    m_view.setCursor(Qt::PointingHandCursor);
    m_view.setFocus();
    Q_EMIT m_session.notice(prompt);
}

bool ArenaInput::givePlace(Vec2 place)
{
    if (!m_placeWanted) {
        return false;
    }
    m_placeWanted(place);
    setTool(m_choice);
    return true;
}

bool ArenaInput::isOnPinned(QPointF point) const
{
    const Frame& frame = *m_session.frame();
    // While the camera follows, the creature would run from the pointer.
    return frame.pinned && !frame.obituary && !m_session.request().follow &&
           length(frame.pinned->sprite.place - m_view.toWorld(point)) <=
               frame.pinned->sprite.radius + 6 / m_view.camera().scale;
}

void ArenaInput::carry()
{
    if (const Frame& frame = *m_session.frame(); frame.pinned && !frame.obituary && m_pointer) {
        m_session.apply(MoveAgent{frame.pinned->key, m_view.toWorld(*m_pointer)});
    }
}

UseTool ArenaInput::stroke(const ToolChoice& choice, QPointF from, QPointF to) const
{
    const float points = choice.tool == &wallTool ? choice.radius / 4 : choice.radius;
    const float radius = points * float(m_view.devicePixelRatioF()) / m_view.camera().scale;
    return {choice.population,  choice.tool->key,        m_view.toWorld(from),
            m_view.toWorld(to), std::max(radius, 0.02F), toStd(choice.argument)};
}

bool ArenaInput::eventFilter(QObject* /*target*/, QEvent* event)
{
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        press(*static_cast<QMouseEvent*>(event));
        break;
    case QEvent::MouseMove:
        move(static_cast<QMouseEvent*>(event)->position());
        break;
    case QEvent::MouseButtonRelease:
        release();
        m_session.endGesture();
        break;
    case QEvent::Leave:
        if (m_drag == Drag::None) {
            m_pointer.reset();
        }
        break;
    case QEvent::Wheel: {
        const auto* wheel = static_cast<QWheelEvent*>(event);
        m_view.zoom(std::pow(1.25F, float(wheel->angleDelta().y()) / 120), wheel->position());
        break;
    }
    case QEvent::KeyPress:
        return pressKey(*static_cast<QKeyEvent*>(event));
    default:
        return false;
    }
    showPointer();
    return true;
}

void ArenaInput::press(const QMouseEvent& event)
{
    if (m_drag != Drag::None || !m_session.frame()) {
        return;
    }
    m_pointer = m_anchor = event.position();
    m_session.beginGesture();
    if (event.button() != Qt::LeftButton || m_suspended) {
        m_drag = Drag::Panning;
    } else if (givePlace(m_view.toWorld(m_anchor))) {
        m_session.endGesture();
    } else if (m_choice.tool == nullptr && isOnPinned(m_anchor)) {
        m_drag = Drag::Carrying;
    } else if (m_choice.tool == nullptr) {
        m_drag = Drag::Undecided;
        m_longPress.start();
    } else if (m_choice.tool->gesture == Tool::Gesture::Hold) {
        beginHold();
    } else {
        m_drag = Drag::Stroking;
        if (m_choice.tool->gesture != Tool::Gesture::Circle) {
            useAtPointer(m_choice);
        }
    }
}

// A long press holds the world's first such tool, without its being chosen.
void ArenaInput::beginHold()
{
    m_held = m_choice;
    for (const PopulationPlan& plan : m_session.frame()->scenario->populations) {
        const auto tool = std::ranges::find(plan.kind->tools, Tool::Gesture::Hold, &Tool::gesture);
        if (m_held.tool == nullptr && tool != plan.kind->tools.end()) {
            m_held = {&*tool, plan.serial, {}, 3 * m_choice.radius};
        }
    }
    if (m_held.tool != nullptr) {
        m_drag = Drag::Holding;
        move(m_anchor);
        showPointer();
    }
}

void ArenaInput::move(QPointF point)
{
    m_pointer = point;
    const bool farEnough =
        QLineF(m_anchor, point).length() >= QApplication::startDragDistance() / 2.0;
    m_restingOnPick = m_restingOnPick && !farEnough;
    if (m_drag == Drag::Undecided && farEnough) {
        m_drag = Drag::Panning;
        m_longPress.stop();
    }
    if (m_drag == Drag::Panning) {
        m_view.pan(point - std::exchange(m_anchor, point));
    } else if (m_drag == Drag::Holding) {
        m_session.hold(stroke(m_held, point, point));
    } else if (m_drag == Drag::Stroking && m_choice.tool != nullptr &&
               m_choice.tool->gesture == Tool::Gesture::Brush && farEnough && !m_session.busy()) {
        // While the world is busy the stretch grows longer, so strokes never pile up.
        m_session.apply(stroke(m_choice, std::exchange(m_anchor, point), point));
    }
}

void ArenaInput::release()
{
    m_longPress.stop();
    const Drag drag = std::exchange(m_drag, Drag::None);
    if (drag == Drag::Undecided) {
        select();
    } else if (drag == Drag::Carrying && m_pointer && QLineF(m_anchor, *m_pointer).length() > 3) {
        carry();
    } else if (drag == Drag::Holding) {
        m_session.hold(std::nullopt);
    } else if (drag == Drag::Stroking && m_choice.tool != nullptr && m_pointer) {
        const Tool::Gesture gesture = m_choice.tool->gesture;
        if (gesture == Tool::Gesture::Circle ||
            (gesture == Tool::Gesture::Brush && *m_pointer != m_anchor)) {
            m_session.apply(stroke(m_choice, m_anchor, *m_pointer));
        }
    }
}

void ArenaInput::select()
{
    m_restingOnPick = true;
    // The one that was highlighted is the one that the user means, though it has moved on since.
    const Vec2 place = m_view.toWorld(m_anchor);
    const float reach = m_session.request().reach() / m_view.camera().scale;
    const auto& hovered = m_session.frame()->hovered;
    if (hovered && length(hovered->sprite.place - place) <= reach + hovered->sprite.radius &&
        m_session.frame()->pointer == m_view.toPixels(m_anchor)) {
        m_session.pin(hovered->key);
    } else {
        m_session.pinAt(place, reach);
    }
}

bool ArenaInput::pressKey(const QKeyEvent& event)
{
    constexpr double stride = 60;
    switch (event.key()) {
    case Qt::Key_Left:
        m_view.pan({stride, 0});
        return true;
    case Qt::Key_Right:
        m_view.pan({-stride, 0});
        return true;
    case Qt::Key_Up:
        m_view.pan({0, stride});
        return true;
    case Qt::Key_Down:
        m_view.pan({0, -stride});
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (!givePlace(m_view.camera().centre)) {
            m_session.pinAt(m_view.camera().centre,
                            float(m_view.camera().height) / 2 / m_view.camera().scale);
        }
        return true;
    default:
        return false;
    }
}

void ArenaInput::showPointer()
{
    const ToolChoice& choice = m_drag == Drag::Holding ? m_held : m_choice;
    m_session.changeRequest([&](FrameRequest& request) {
        request.pointer.reset();
        request.outline.reset();
        if (!m_pointer || m_drag == Drag::Panning || m_suspended) {
            return;
        }
        if (const FramePointer& frame = m_session.frame();
            m_drag == Drag::Carrying && frame->pinned) {
            request.outline = {m_view.toWorld(*m_pointer), frame->pinned->sprite.radius};
            return;
        }
        if (choice.tool == nullptr) {
            if (!m_restingOnPick) {
                request.pointer = m_view.toPixels(*m_pointer);
            }
            return;
        }
        const UseTool reach = stroke(choice, m_anchor, *m_pointer);
        const bool circling =
            m_drag == Drag::Stroking && choice.tool->gesture == Tool::Gesture::Circle;
        request.outline = {circling ? reach.from : reach.to,
                           circling ? std::max(reach.radius, length(reach.to - reach.from))
                                    : reach.radius};
    });
}

} // namespace biotope
