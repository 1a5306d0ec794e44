#pragma once

#include "core/base/interruption.h"
#include "core/io/codecs/json.h"
#include "core/io/load/world_source.h"
#include "core/world/world.h"

#include <functional>

namespace biotope {

/// One run of a study: a value for each key that is varied, and a seed.
struct Trial {
    std::vector<double> values;
    std::uint64_t seed = 1;
};

/// A world's start, from which sweeps and searches begin their runs. Once its keys are chosen, any
/// thread may use it.
class Testbed {
public:
    struct Key {
        std::string key;
        std::shared_ptr<const Parameter> parameter;
        std::string title; ///< In the user's language, with its unit.
    };

    explicit Testbed(WorldSource source);

    const WorldSource& source() const { return m_source; }
    const InputFiles& inputs() const { return m_inputs; }
    void reads(const std::string& path) { m_inputs.add(path); }
    /// The start's, with the settings and events that the source adds.
    const Scenario& scenario() const { return m_scenario; }
    std::uint64_t firstStep() const { return m_start.step; }

    /// An InputError if it cannot be varied.
    const Key& vary(const std::string& key);
    const std::vector<Key>& keys() const { return m_keys; }
    /// An InputError if a world would be too large anywhere in these ranges, one for each key.
    void checkSizes(std::span<const Range> ranges) const;

    /// The same seed, unless that would only continue a snapshot's own run.
    std::uint64_t forking(std::uint64_t seed) const;
    /// What `run` and the window need to repeat it.
    WorldSource sourceOf(const Trial& trial) const;
    std::unique_ptr<World> begin(const Trial& trial, Machine& machine) const;
    /// The source's own world, or a trial's where the source alone cannot start.
    std::unique_ptr<World> sample(const Trial& otherwise, Machine& machine) const;
    /// Steps for as long as `goesOn` says, which sees the start too. Abandoned if it is stopped.
    void run(const Trial& trial, Machine& machine, const Interruption& stopping,
             const std::function<bool(const World&)>& goesOn) const;

    /// Its varied settings and its seed.
    std::string describe(const Trial& trial) const;
    /// "set.KEY," for each key, and a trial's cells below that.
    std::string keyColumns() const;
    std::string cellsOf(const Trial& trial) const;

    /// The words of a command that name the source.
    static Strings wordsOf(const WorldSource& source);
    /// All that it takes to begin these runs again, and the source that such a note holds.
    Json note() const;
    static WorldSource sourceIn(const Json& note);

private:
    std::unique_ptr<World> begin(const WorldSource& source, Machine& machine) const;

    WorldSource m_source;
    bool m_isSnapshot;
    InputFiles m_inputs;
    WorldState m_start;
    Scenario m_scenario;
    Entries m_differences;
    std::vector<Key> m_keys;
};

/// A seed with which a world does not go on as it would have with its `own`.
inline std::uint64_t forkingSeed(std::uint64_t wanted, std::uint64_t own)
{
    return wanted != own ? wanted : wanted + 1'000'000'000;
}

/// Why a run has failed, if it has.
std::optional<std::string> failureOf(const std::function<void()>& run);

} // namespace biotope
