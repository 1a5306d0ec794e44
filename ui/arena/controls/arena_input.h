#pragma once

#include "core/agents/kind_spec.h"
#include "core/scenario/command.h"

#include <QObject>
#include <QPointF>
#include <QTimer>
#include <optional>

class QKeyEvent;
class QMouseEvent;

namespace biotope {

class ArenaView;
class Session;

/// A tool, ready for use on one population.
struct ToolChoice {
    const Tool* tool = nullptr; ///< Null for selecting and panning.
    Serial population = noPopulation;
    QString argument;
    float radius = 20; ///< In points of the screen.
};

/// Turns the pointer and the keys over the arena into camera moves, selections and commands.
class ArenaInput : public QObject {
    Q_OBJECT

public:
    ArenaInput(ArenaView& view, Session& session);

    void setTool(const ToolChoice& choice);
    /// Uses a tool once where the pointer is. False if it is not over the arena.
    bool useAtPointer(const ToolChoice& choice);

    /// Hands `take` the place of the next click, or the middle of the view after Enter. Choosing a
    /// tool cancels it.
    void askForPlace(const QString& prompt, std::function<void(Vec2)> take);

    /// While something else has the left button, no tool acts and nobody is pointed at.
    void suspend(bool suspended);
    /// In points of the screen.
    float brushSize() const { return m_choice.radius; }

Q_SIGNALS:
    /// By the user, even if it was the one in use.
    void toolChosen();

private:
    enum class Drag : std::uint8_t { None, Undecided, Panning, Stroking, Holding, Carrying };

    bool eventFilter(QObject* target, QEvent* event) override;
    void press(const QMouseEvent& event);
    void move(QPointF point);
    void release();
    bool pressKey(const QKeyEvent& event);
    void beginHold();
    void select();
    bool givePlace(Vec2 place);
    bool isOnPinned(QPointF point) const;
    void carry();
    void showPointer();
    UseTool stroke(const ToolChoice& choice, QPointF from, QPointF to) const;

    ArenaView& m_view;
    Session& m_session;
    ToolChoice m_choice;
    ToolChoice m_held;
    std::function<void(Vec2)> m_placeWanted;
    Drag m_drag = Drag::None;
    QPointF m_anchor; ///< Where the drag, or its latest stretch, began.
    std::optional<QPointF> m_pointer;
    bool m_restingOnPick = false; ///< Since a click, so that passers-by do not take the inspector.
    bool m_suspended = false;
    QTimer m_longPress;
};

} // namespace biotope
