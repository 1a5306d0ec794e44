#pragma once

#include "core/life/registry.h"
#include "core/world/scenario.h"

namespace biotope {

inline constexpr int scenarioFormat = 2;
inline constexpr qint64 maxScenarioBytes = 4 << 20;

/// `source` names the text in messages, which also give the line. Pictures and rules are looked for
/// in `folder`; without one, the text must hold them itself.
Scenario parseScenario(const QByteArray& bytes, const QString& source,
                       const KindRegistry& kinds = builtInKinds(), const QString& folder = {});

enum class Detail : std::uint8_t {
    Changes,  ///< Only what differs from the defaults.
    Complete, ///< Every value, so that later defaults cannot alter it.
    Explained ///< Every value, with its help and range.
};

QByteArray scenarioText(const Scenario& scenario, Detail detail);

} // namespace biotope
