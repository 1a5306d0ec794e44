#pragma once

#include "core/run/live/debug_view.h"

#include <QWidget>
#include <functional>

namespace biotope {

class DebugBar;
class Rulebook;
class RulesPage;
class Session;
struct Frame;

/// Shows the frames' DebugView on the pages of rules and in the arena, and sends the pages'
/// breakpoints to the world.
class RulesDebugger : public QObject {
    Q_OBJECT

public:
    /// While nobody can see the panel, no step is traced.
    RulesDebugger(QWidget& panel, Session& session, DebugBar& bar,
                  std::function<QList<RulesPage*>()> pages);

    void adopt(RulesPage& page);

    /// After the pages or their texts have changed.
    void refresh();

Q_SIGNALS:
    /// A fault or a breakpoint has paused the world.
    void stopped();
    void lineWanted(biotope::RulesPage* page, int line);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    /// A dock behind another's tab is visible to Qt, but has no part on the screen.
    bool isWatched() const { return m_panel.isVisible() && !m_panel.visibleRegion().isEmpty(); }
    void follow(const Frame& frame);
    /// Chooses the turns that lead to a line, and asks for it to be shown.
    void reveal(const DebugView& view);
    void showOn(RulesPage& page);
    QString problemOf(const Breakpoint& breakpoint);

    QWidget& m_panel;
    Session& m_session;
    DebugBar& m_bar;
    std::function<QList<RulesPage*>()> m_pages;

    std::shared_ptr<const DebugView> m_view;
    std::optional<AgentKey> m_revealed;
    std::vector<std::pair<std::string, int>> m_drawingFaults;
    Trace::Choice m_turns;
    std::optional<size_t> m_pointedAt;
    std::shared_ptr<const Rulebook> m_rules; ///< Those that the problems are known for.
    std::vector<std::pair<Breakpoint, QString>> m_problems;
};

} // namespace biotope
