#pragma once

#include "core/space/zones/area.h"

#include <QWidget>

namespace biotope {

class ArenaView;
class Session;
class ZoneInput;

/// Lies over the arena with the zones' names, and the outline of the one that is being edited.
class ZoneOverlay : public QWidget {
    Q_OBJECT

public:
    ZoneOverlay(Session& session, ArenaView& view, const ZoneInput& input);

private:
    bool eventFilter(QObject* target, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void placeNames();
    void refresh();
    void paintNames(QPainter& painter, const QTransform& toView) const;
    void paintEditing(QPainter& painter, const QTransform& toView) const;

    Session& m_session;
    ArenaView& m_view;
    const ZoneInput& m_input;
    std::vector<Zone> m_placed; ///< Those that `m_places` is for.
    std::vector<std::optional<Vec2>> m_places;
};

} // namespace biotope
