#pragma once

#include <QWidget>

namespace biotope {

class ArenaView;
class Session;

/// Lies over the whole arena, and writes each named creature's name above it.
class NameTags : public QWidget {
    Q_OBJECT

public:
    NameTags(Session& session, ArenaView& arena);

    void setWanted(bool wanted);

private:
    void refresh();
    void paintEvent(QPaintEvent* event) override;

    Session& m_session;
    ArenaView& m_arena;
    bool m_wanted = true;
};

} // namespace biotope
