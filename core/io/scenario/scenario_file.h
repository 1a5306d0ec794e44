#pragma once

#include "core/io/scenario/input_files.h"
#include "core/life/registry.h"
#include "core/scenario/scenario.h"

namespace biotope {

inline constexpr int scenarioFormat = 3;
inline constexpr std::int64_t maxScenarioBytes = 16 << 20;

/// What a scenario's text is read with, if it is a user's.
struct ScenarioContext {
    /// Where pictures and rules are looked for. Without one, the text must hold them itself.
    std::string folder;
    InputFiles* inputs = nullptr; ///< It is told of those.

    /// Settings are about to be changed, so nothing that depends on them is checked yet.
    bool isProvisional = false;
    /// It is a snapshot's, and must open even if this version refuses its rules.
    bool isStored = false;

    /// The path of a file that the scenario names, and that is about to be read.
    std::string open(const std::string& name) const;
};

/// `source` names the text in messages, which also give the line.
Scenario parseScenario(const std::string& bytes, const std::string& source,
                       const KindRegistry& kinds = builtInKinds(),
                       const ScenarioContext& context = {});

enum class Detail : std::uint8_t {
    Changes,  ///< Only what differs from the defaults.
    Complete, ///< Every value, so that later defaults cannot alter it.
    Explained ///< Every value, with its help and range.
};

std::string scenarioText(const Scenario& scenario, Detail detail);

} // namespace biotope
