#pragma once

#include "core/history/history.h"
#include "core/measure/lesson_keys.h"
#include "core/scenario/command.h"
#include "core/scenario/world_state.h"

namespace biotope {

class Run;
struct Machine;

/// Where a lesson about this run begins: with its present settings, and with new creatures unless
/// the run began with given ones.
WorldState startOfLesson(const Run& run, const Looks& looks);

/// One run that a pupil has made, or several with the same settings and other seeds.
struct LessonTrial {
    /// The least, the mean and the greatest of a statistic, for as long as all runs have lasted.
    struct Band {
        std::vector<double> steps;
        std::vector<double> low;
        std::vector<double> mean;
        std::vector<double> high;
    };

    size_t number = 0;
    std::string changes;
    bool isRepeated = false;
    std::vector<std::shared_ptr<const History>> runs;

    std::string label() const;
    Band bandOf(const Address& statistic) const;
};

/// A lesson's start with other values for its controls. It can be handed to another thread.
struct TrialStart {
    std::shared_ptr<const WorldState> start;
    std::map<std::string, double> values; ///< By their keys.
    std::uint64_t seed = 1;

    WorldState state(Machine& machine) const;
    /// The same settings under the seed of a repeat, which counts from 0.
    TrialStart repeated(size_t repeat) const { return {start, values, seed + 1 + repeat}; }
};

/// What a pupil has chosen, and what came of earlier choices.
class Trials {
public:
    static constexpr size_t repeats = 10;
    /// More would hide the present run. The oldest goes.
    static constexpr size_t mostKept = 6;

    Trials(WorldState start, const Lesson& lesson);

    std::uint64_t firstStep() const { return m_next.start->step; }
    /// Those that can take effect, with the values that the lesson begins with.
    const std::vector<ShownControl>& controls() const { return m_controls; }
    const TrialStart& next() const { return m_next; }
    const std::vector<LessonTrial>& earlier() const { return m_earlier; }
    /// Whether a choice takes effect only when the world starts again.
    bool waits() const;

    /// A key that is none of the controls becomes one. An InputError if it cannot have the value.
    void choose(const std::string& key, double value, std::uint64_t step);
    void press(const std::string& key, std::uint64_t step);
    void reseed(std::uint64_t seed) { m_next.seed = seed; }
    /// Later trials begin with these rules. Choices that they have no place for are dropped.
    void changeRules(const SetRules& command, Machine& machine);
    /// The world is about to start again. Its history is kept, if it has run.
    void finish(const std::shared_ptr<const History>& history);

    /// Begins a trial of repeats with the present choices, and returns its number.
    size_t beginRepeats();
    void addRepeat(size_t trial, std::shared_ptr<const History> history);
    /// To which step repeats run: as far as the page or any kept run goes, or else for 30 seconds.
    std::uint64_t endOfRepeats(std::uint64_t pageEnd, std::uint64_t present) const;
    void forget() { m_earlier.clear(); }

private:
    const ShownControl& control(const std::string& key);
    /// Whether it can take effect in a world that begins with the start.
    bool canChange(const ShownControl& shown) const;
    void takeControls(const Lesson& lesson);
    std::string describe(const TrialStart& start, size_t ruleChanges,
                         const std::map<std::string, std::string>& later) const;
    std::string timeText(std::uint64_t step) const;
    size_t keep(LessonTrial trial);

    std::vector<ShownControl> m_controls;
    TrialStart m_next;
    TrialStart m_begun;
    size_t m_ruleChanges = 0;

    /// What was changed during the present run, by step and key, in words.
    std::map<std::pair<std::uint64_t, std::string>, std::string> m_later;
    std::vector<LessonTrial> m_earlier;
    size_t m_numbers = 0;
};

/// One repeat of a trial, which can be taken a step at a time.
class TrialRun {
public:
    TrialRun(const TrialStart& start, std::vector<Address> extras, std::uint64_t end,
             Machine& machine);
    TrialRun(const TrialRun&) = delete;
    TrialRun& operator=(const TrialRun&) = delete;
    ~TrialRun();

    /// False once it has come to its end.
    bool step();
    std::shared_ptr<const History> history() const { return std::make_shared<History>(m_history); }

private:
    std::unique_ptr<World> m_world;
    std::vector<Address> m_extras;
    std::uint64_t m_end;
    History m_history;
};

} // namespace biotope
