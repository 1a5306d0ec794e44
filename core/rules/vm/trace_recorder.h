#pragma once

#include "core/rules/vm/ray.h"
#include "core/rules/vm/runtime.h"
#include "core/trace/trace.h"

namespace biotope::rules {

/// Adds to a Trace what a program with notes does for one agent.
class TraceRecorder {
public:
    /// The trace has its files already.
    TraceRecorder(const Binding& binding, Trace& trace);

    void note(size_t site, const Words& parts);
    void searched(const Search& search, std::span<const Found> found);
    /// `met` is null if the ray has met nobody.
    void looked(const Ray& ray, Vec2 origin, const Binding::Group* met, Vec2 offset);
    /// Puts the notes into words.
    void finish();

private:
    struct Note {
        size_t site;
        Words parts;
        int turn;
    };

    int turnAt(int loops) const
    {
        return loops > 0 && size_t(loops) <= m_turns.size() ? m_turns[size_t(loops) - 1]
                                                            : Trace::noTurn;
    }
    int lineOf(int file, int offset) const;
    void describe(const NoteSite& site, const Words& parts, Trace::Entry& entry) const;

    const Binding& m_binding;
    Trace& m_trace;
    std::vector<std::vector<int>> m_lineEnds; ///< Of each file.
    std::vector<Note> m_notes;
    std::vector<int> m_loops; ///< The latest at each depth.
    std::vector<int> m_turns;
    int m_depth = 0; ///< Of the latest note.
    size_t m_room;
    size_t m_found = 0;
};

} // namespace biotope::rules
