#pragma once

#include <QObject>

class QAction;
class QMenu;

namespace biotope {

class ArenaView;
class Session;

/// The button that draws a network so that it can be read. Only a world with links shows it.
class ArrangeControls : public QObject {
    Q_OBJECT
public:
    ArrangeControls(Session& session, ArenaView& arena, QMenu& menu);

private:
    void toggle(bool on);
    /// Lets the drawing follow links that have changed.
    void arrange();

    Session& m_session;
    QAction* m_action;
    bool m_isAsking = false;
    std::pair<std::uint64_t, std::vector<size_t>> m_arranged; ///< The step and the counts.
};

} // namespace biotope
