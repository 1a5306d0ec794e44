#pragma once

#include "core/history/ancestry.h"
#include "core/world/world.h"

namespace biotope {

/// What lets a run go back: its commands, and keyframes within a memory budget. Any earlier state
/// is the keyframe before it, stepped on with the commands that followed.
class Timeline {
public:
    static constexpr double usualBudget = 512 << 20;
    /// With more in the log, the older half is forgotten, and the steps up to there with it.
    static constexpr size_t maxCommands = 500000;

    struct Mark {
        enum class Cause : std::uint8_t { Setting, Edit, Extinction };

        std::uint64_t step;
        Cause cause;
        QString subject;     ///< A parameter's key or a population's name.
        size_t commands = 0; ///< How long the log was.
    };

    /// A point in the run: after `step`, and after the first `commands` of the log.
    struct Moment {
        std::uint64_t step = 0;
        size_t commands = 0;

        auto operator<=>(const Moment&) const = default;
    };

    struct Keyframe {
        Moment moment;
        WorldState state;
        Ancestry ancestry;
        double bytes = 0;
        bool imported = false; ///< The steps since the keyframe before cannot be repeated.
    };

    /// The first keyframe is kept whatever the budget.
    Timeline(const World& world, const Ancestry& ancestry, double budgetBytes);

    std::uint64_t first() const { return m_keyframes.front().moment.step; }
    std::uint64_t last() const { return m_last; }
    const std::vector<Mark>& marks() const { return m_marks; }
    double bytes() const;

    /// For a world that has taken the step after last().
    void extend(const World& world, const Ancestry& ancestry);
    /// Ends with a world that was stepped by other means, whose steps cannot be repeated.
    void importState(const World& world, const Ancestry& ancestry);
    /// The moment itself or, among steps that cannot be repeated, the last keyframe before it.
    Moment reachable(Moment moment) const;
    /// Forgets everything after a moment.
    void cut(Moment moment);
    /// At the end of the run, which a cut() has made the present.
    void log(const Command& command, const World& world, const Ancestry& ancestry);

    /// After all the commands that were given at a step.
    Moment momentOf(std::uint64_t step) const;
    /// Just before the gesture that ends at `moment`: a whole brush stroke or a slider's drag.
    std::optional<Moment> beforeGesture(Moment moment) const;
    const Keyframe& keyframeBefore(Moment moment) const;
    /// The command that follows a moment within its step, or null.
    const Command* commandAt(Moment moment) const;

private:
    struct Entry {
        std::uint64_t step;
        Command command;
    };

    static bool continues(const Entry& earlier, const Entry& later);
    void addKeyframe(const World& world, const Ancestry& ancestry, bool imported = false);
    void thin();
    void forgetOldest(const World& world, const Ancestry& ancestry);
    size_t commands() const { return m_forgotten + m_log.size(); }
    const Entry& entry(size_t index) const { return m_log[index - m_forgotten]; }
    void addMark(const Mark& mark);

    double m_budget;

    std::uint64_t m_interval = 240;
    std::uint64_t m_last;
    std::vector<Keyframe> m_keyframes;
    size_t m_forgotten = 0; ///< The commands before the first of the log.
    std::vector<Entry> m_log;
    std::vector<Mark> m_marks;
};

} // namespace biotope
