#pragma once

#include "core/agents/ids.h"

#include <QObject>
#include <optional>

class QWidget;

namespace biotope {

class Docks;
class LessonView;
class Session;
struct Frame;

/// Brings forward the panel that shows what the user has just asked for, unless one is in view.
class AnsweringPanels : public QObject {
public:
    AnsweringPanels(Session& session, Docks& docks, QWidget& arena, const LessonView& lesson);

private:
    void notePinned(const Frame& frame);
    /// The first of them is brought forward.
    void ensureOneOf(const QStringList& panels);

    Docks& m_docks;
    QWidget& m_arena;
    const LessonView& m_lesson;
    std::optional<AgentKey> m_pinned;
    Id m_compared = 0;
};

} // namespace biotope
