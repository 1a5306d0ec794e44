#include "ui/shell/answering_panels.h"
#include "ui/lesson/lesson_view.h"
#include "ui/session/session.h"
#include "ui/shell/docks.h"

#include <QWidget>

namespace biotope {

AnsweringPanels::AnsweringPanels(Session& session, Docks& docks, QWidget& arena,
                                 const LessonView& lesson)
    : QObject(&arena), m_docks(docks), m_arena(arena), m_lesson(lesson)
{
    connect(&session, &Session::frameChanged, this, &AnsweringPanels::notePinned);
    connect(&session, &Session::opened, this,
            [this](const Opened& world) { m_pinned = world.viewpoint.selected; });
    connect(&session, &Session::requestChanged, this, [this, &session] {
        const Id compared = session.request().comparedBranch;
        if (std::exchange(m_compared, compared) != compared && compared != 0) {
            ensureOneOf({"charts"});
        }
    });
}

// A panel in which a creature was chosen shows it already, and must not be covered. Nor must
// the debugger.
void AnsweringPanels::notePinned(const Frame& frame)
{
    const auto pinned = frame.pinned ? std::optional(frame.pinned->key) : std::nullopt;
    if (std::exchange(m_pinned, pinned) != pinned && pinned && frame.handover.empty() &&
        !frame.debug && m_arena.window()->focusWidget() == &m_arena) {
        ensureOneOf({"inspector", "network", "behaviour", "family"});
    }
}

void AnsweringPanels::ensureOneOf(const QStringList& panels)
{
    if (!m_lesson.isOn() && std::ranges::none_of(panels, [this](const QString& name) {
            return m_docks.isInView(name);
        })) {
        m_docks.bringUpAsTab(panels.front());
    }
}

} // namespace biotope
