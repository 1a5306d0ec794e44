#pragma once

#include "core/space/zones/area.h"

#include <QObject>
#include <QPointF>

class QMouseEvent;

namespace biotope {

class ArenaInput;
class ArenaView;
class Session;
struct Zone;

/// Draws, moves and reshapes zones with the pointer. While a mode is on, it takes the left button
/// from the arena's other tools.
class ZoneInput : public QObject {
    Q_OBJECT

public:
    enum class Mode : std::uint8_t { Off, Move, Rect, Disc, Polygon, Paint, Erase };

    ZoneInput(Session& session, ArenaView& view, ArenaInput& others);

    Mode mode() const { return m_mode; }
    void setMode(Mode mode);
    /// Null if none is chosen.
    const Zone* chosen() const;
    void choose(const QString& name);
    /// Adds a zone on top of the others, and chooses it.
    void add(const Area& area, const QString& name = {});

    /// What is being drawn or dragged, and is not yet in the world.
    const std::optional<Area>& draft() const { return m_draft; }
    /// Where the pointer is, while it is over the arena.
    std::optional<Vec2> pointer() const { return m_pointer; }
    float brushRadius() const;

Q_SIGNALS:
    /// The mode or the choice.
    void changed();
    /// Only the draft or the pointer.
    void moved();

private:
    bool eventFilter(QObject* target, QEvent* event) override;
    bool press(const QMouseEvent& event);
    bool grab(Vec2 place);
    void addCorner(Vec2 place, bool last);
    void drag(Vec2 place);
    void release();
    bool pressKey(int key);
    Area shownArea(const Zone& zone) const;
    void reshape(const Area& area);
    /// So many points of the screen, in the world's units.
    float lengthOf(float points) const;
    Vec2 placeOf(QPointF point) const;

    Session& m_session;
    ArenaView& m_view;
    ArenaInput& m_others;
    Mode m_mode = Mode::Off;
    QString m_chosen;
    std::optional<Area> m_draft;
    std::optional<Vec2> m_pointer;
    bool m_dragging = false;
    bool m_isNew = false;
    Vec2 m_anchor;
    Area m_original;                ///< As it was when it was grabbed.
    std::optional<size_t> m_handle; ///< Without one, the whole area moves.
};

} // namespace biotope
