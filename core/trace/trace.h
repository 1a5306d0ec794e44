#pragma once

#include "core/base/maths.h"
#include "core/base/rules_text.h"

#include <map>
#include <memory>
#include <optional>
#include <vector>

namespace biotope {

/// What users' rules did for one agent, line by line.
struct Trace {
    static constexpr size_t maxEntries = 50'000;
    static constexpr int noTurn = -1;

    /// A line that has begun to run, or a value on one. Lines count from 1.
    struct Entry {
        int file = 0;
        int line = 0;
        int lastLine = 0; ///< Of the statement that begins here; 0 for a value.
        int turn = noTurn;
        std::string text;          ///< Such as "self.energy = 3.5".
        std::optional<Vec2> arrow; ///< If it is a vector.
        std::optional<Vec2> place; ///< If it is a place, or somebody who has one.
    };

    /// One run of a loop, which may lie within a turn of another.
    struct Loop {
        int file = 0;
        int line = 0;
        int turn = noTurn;
        int turns = 0;
    };

    struct Turn {
        int loop = 0;
        int number = 0; ///< From 1.
    };

    struct Search {
        int turn = noTurn;
        Vec2 centre;
        float radius = 0;
        std::vector<Vec2> found; ///< Their offsets.
    };

    /// One call of look().
    struct Ray {
        Vec2 heading;
        float reach = 0;
        float distance = 0;
        std::string met; ///< The name of a population. Empty if it has met nobody.
    };

    /// The turn to show of the loops on each line of each file; by default the first.
    using Choice = std::map<std::pair<int, int>, int>;

    /// Whether a turn, and each that it lies within, is the chosen one or the nearest to that.
    bool isChosen(int turn, const Choice& choice) const;
    /// The choice under which this turn is shown.
    Choice choiceOf(int turn) const;

    /// A line of text for each line that ran, with its values.
    std::string text() const;

    std::shared_ptr<const std::vector<RulesFile>> files;
    Vec2 place; ///< The agent's, when it began.
    std::vector<Entry> entries;
    std::vector<Loop> loops;
    std::vector<Turn> turns;
    std::vector<Search> searches;
    std::vector<Ray> rays;

    bool isCut = false; ///< What came between the first entries and the last line is left out.
};

/// A world pauses after a step in which any agent reaches this line while the condition holds.
struct Breakpoint {
    std::string file;
    int line = 0;
    std::string condition; ///< An expression, or nothing.

    bool operator==(const Breakpoint&) const = default;
};

} // namespace biotope
