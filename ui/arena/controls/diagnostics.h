#pragma once

#include <QLabel>

namespace biotope {

class ArenaView;
class Session;

/// The cost of a step and of a frame, and each kind's own statistics, over the arena.
class Diagnostics : public QLabel {
    Q_OBJECT

public:
    Diagnostics(Session& session, const ArenaView& view);

    void setShown(bool shown);

private:
    void refresh();

    Session& m_session;
    const ArenaView& m_view;
};

} // namespace biotope
