#pragma once

#include "core/run/run.h"

namespace biotope {

struct Naming {
    Names::Key key;
    std::string name;
};

/// Anything that a user does to a world.
using Change = std::variant<Command, Naming>;

/// Makes a user's changes to a run, and takes them back by gesture. What has an inverse is taken
/// back in the present. For the rest the run goes back to just before it, and keeps the steps
/// since. So it does if no step has been taken, and the inverse would not give the same hash.
class UndoStack {
public:
    static constexpr size_t maxActions = 10000;

    /// A setting that needs a restart is kept for the next one.
    CommandResult change(Run& run, const Change& change, Gesture gesture);
    void restart(Run& run, const WorldState& start);

    /// Both do nothing if there is nothing to do.
    void undo(Run& run, const JumpProgress& progress = {});
    void redo(Run& run, const JumpProgress& progress = {});
    /// What they would do. Empty for nothing.
    std::string undoText(const Run& run) const;
    std::string redoText(const Run& run) const;

private:
    struct UserAction {
        std::string label;
        Gesture gesture = 0;
        Id root = 0; ///< Of the branches that it can belong to.
        /// Its first command, with its index in the log. Null if it has changed no world.
        std::shared_ptr<const Timeline::Entry> entry;
        size_t index = 0;
        std::vector<Change> inverses;
        std::optional<JournalPosition> elsewhere; ///< Where to go instead.
        std::string hashBefore;
    };

    static bool holdsAt(const UserAction& action, const Run& run);
    static void invert(Run& run, UserAction& action);
    static bool invertsExactly(const Run& run, UserAction action);
    const UserAction* latest(const Run& run) const;
    void add(UserAction action);

    std::vector<UserAction> m_done;
    std::vector<UserAction> m_undone;
};

} // namespace biotope
