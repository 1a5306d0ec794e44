#pragma once

#include "core/io/snapshot/snapshot.h"
#include "core/scenario/keys.h"

namespace biotope {

inline constexpr const char* defaultPreset = "evolution";

/// The default first, then by name.
Strings presetNames();
/// The ready lessons, which are opened as presets are.
Strings lessonNames();
Scenario presetScenario(const std::string& name);

/// A preset's name or the path of a scenario, rules or a snapshot, with what is to differ from it.
struct WorldSource {
    std::string name = defaultPreset;
    std::optional<std::uint64_t> seed;
    Strings assignments; ///< "KEY=VALUE"
    KindRegistry kinds = builtInKinds();
    std::optional<std::uint64_t> rewind; ///< An earlier step of a snapshot's run, to begin at.
    Strings events;                      ///< "STEP:KEY=VALUE"
    /// A scenario, rules or a snapshot that are in no file. `name` then only tells which, by its
    /// ending.
    std::optional<std::string> text;

    bool isPreset() const;
    bool isSnapshot() const;
    /// Empty for a preset.
    std::string file() const { return isPreset() || text ? std::string() : name; }
};

/// Gives a state the source's seed, events and assignments. A world that has begun must take the
/// last two as commands, so those are returned instead. `differences` gets the values that change.
std::vector<Command> adapt(WorldState& state, const WorldSource& source,
                           Entries* differences = nullptr);

/// The source as it is written, for those who adapt it themselves and then check it.
Snapshot loadUnadapted(const WorldSource& source, ThreadPool& pool, bool willBeAdapted = true);
/// A preset or a scenario comes back adapted, as a snapshot that has no tables yet. A
/// snapshot comes back as it was saved.
Snapshot load(const WorldSource& source, ThreadPool& pool, Entries* differences = nullptr);

/// A preset with the assignments that make it start as this scenario does, if there is one.
std::optional<WorldSource> asPreset(const Scenario& scenario);

/// The key and the checked value of "KEY=VALUE".
SetParameter parseAssignment(const Scenario& scenario, const std::string& assignment);

} // namespace biotope
