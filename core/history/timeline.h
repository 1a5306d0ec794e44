#pragma once

#include "core/history/ancestry.h"
#include "core/scenario/command.h"
#include "core/scenario/world_state.h"

namespace biotope {

class World;

/// Commands with the same number are one stroke or one drag. With 0, a command stands alone.
using Gesture = std::uint64_t;

/// A point in a run: after `step`, and after the first `commands` of its log.
struct Moment {
    std::uint64_t step = 0;
    size_t commands = 0;

    auto operator<=>(const Moment&) const = default;
};

/// One line through time, from a start. Any state on it is the keyframe before it, stepped on with
/// the commands that followed. A copy shares the commands and the keyframes.
struct Timeline {
    /// With more in the log, the older half is forgotten, and the steps up to there with it.
    static constexpr size_t maxCommands = 500000;
    /// The same, for the numbers in commands that change many agents at once.
    static constexpr size_t maxBatchBytes = 64 << 20;
    static constexpr size_t maxMarks = 2000;
    static constexpr size_t maxKeyframes = 2048;
    static constexpr std::uint64_t shortestInterval = 240;

    struct Entry {
        std::uint64_t step = 0;
        Gesture gesture = 0;
        Command command;
    };
    struct Keyframe {
        Moment moment;
        std::shared_ptr<const WorldState> state; ///< That of a start may have no tables.
        std::shared_ptr<const Ancestry> ancestry;
        double bytes = 0;

        void measure();
    };
    /// The hash that the world had. There is one at every keyframe.
    struct Check {
        Moment moment;
        std::uint64_t hash = 0;
        bool passed = false; ///< This program is known to repeat the steps that lead here.

        static std::uint64_t hashOf(const World& world);
    };
    /// Steps that a graphics card has taken, and that cannot be repeated.
    struct Gap {
        std::uint64_t from = 0;
        std::uint64_t to = 0;
    };
    struct Mark {
        enum class Cause : std::uint8_t { Setting, Edit, Extinction };

        Moment moment;
        Cause cause = Cause::Edit;
        std::string subject; ///< A parameter's key or a population's name.
    };

    std::uint64_t first() const { return keyframes.front().moment.step; }
    Moment end() const { return {last, forgotten + log.size()}; }
    /// After all the commands that were given at a step, or at the nearest that there is.
    Moment momentOf(std::uint64_t step) const;
    bool contains(Moment moment) const;
    const Keyframe& keyframeBefore(Moment moment) const;
    /// Null if there is none, or it has been forgotten.
    const Entry* entry(size_t index) const;
    /// The command that follows a moment within its step, or null.
    const Command* commandAt(Moment moment) const;

    /// The check that vouches for a moment, if it has yet to be passed.
    const Check* openCheck(Moment moment) const;
    /// Whether a step is one that cannot be repeated.
    bool leapsTo(std::uint64_t step) const;
    /// The moment itself or, after steps that cannot be repeated, the nearest that can be had. A
    /// `foreign` program is one that has failed a check.
    Moment reachable(Moment moment, bool foreign) const;

    /// For a world that has taken the step after the last. Says whether a keyframe is due.
    bool extend(const World& world);
    /// Ends with steps that were taken by other means. A keyframe must follow.
    void leap(std::uint64_t step);
    /// At the end. Says whether the log is full.
    bool append(const Command& command, Gesture gesture, const Scenario& scenario);
    /// Needs a keyframe at the end.
    void forgetOldest();
    /// Adds a keyframe and its check, unless they are there. Returns the bytes that this has taken.
    double keep(Moment moment, const World& world, const Ancestry& ancestry, bool passed,
                std::shared_ptr<const WorldState> state = nullptr);
    bool keyframeIsDue(Moment moment) const
    {
        return moment.step - keyframeBefore(moment).moment.step >= interval;
    }
    /// Forgets everything after a moment.
    void cut(Moment moment);

    /// Whether a keyframe could not be made again, or is the branch's last state.
    bool needs(const Keyframe& keyframe, bool foreign) const;
    bool canBeThinned(bool foreign) const;
    /// Doubles the interval, and drops the keyframes that are nearer than that. False if all that
    /// are left are needed.
    bool thin(bool foreign);

    std::uint64_t last = 0;
    size_t forgotten = 0; ///< The commands before the first of the log.
    std::vector<std::shared_ptr<const Entry>> log;
    std::vector<Keyframe> keyframes;
    std::vector<Check> checks;
    std::vector<Gap> gaps;
    std::vector<Mark> marks;
    std::uint64_t interval = shortestInterval;

private:
    void addMark(Mark::Cause cause, const std::string& subject);
    void addCheck(Moment moment, const World& world, bool passed);

    size_t m_weighed = 0; ///< The commands of the log that `m_batchBytes` counts.
    size_t m_batchBytes = 0;
};

/// Does what comes after a moment, which is a command or a step, and moves the moment past it.
/// Without a timeline there are only steps.
template <typename Apply, typename Step>
void advanceAlong(const Timeline* timeline, Moment& moment, const Apply& apply, const Step& step)
{
    if (const Command* command = timeline != nullptr ? timeline->commandAt(moment) : nullptr) {
        apply(*command);
        ++moment.commands;
    } else {
        step();
        ++moment.step;
    }
}

} // namespace biotope
