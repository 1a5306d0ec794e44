#pragma once

#include "core/scenario/rulebook.h"

#include <memory>
#include <vector>

namespace biotope::rules {

inline constexpr int maxBytes = 100'000; ///< In one file.
inline constexpr int maxFiles = 16;

/// Reads, checks and translates rules. It throws a RulesError at the first mistake. No files give
/// null, and the same files give the same Rulebook for as long as anybody holds it.
std::shared_ptr<const Rulebook> compile(std::vector<RulesFile> files);
/// The same for the rules of a stored world, which a later version may refuse. Those still make
/// their kinds, and only cannot be run.
std::shared_ptr<const Rulebook> compileStored(std::vector<RulesFile> files);

struct Script;
/// One for each class.
std::vector<std::shared_ptr<const Script>> scriptsIn(const Rulebook& rules);

/// Those that run on a population of this kind: its own class, and then its traits.
std::vector<std::shared_ptr<const Script>> scriptsOf(const Rulebook& rules, const KindSpec& kind);

} // namespace biotope::rules
