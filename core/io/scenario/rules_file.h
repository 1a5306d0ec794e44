#pragma once

#include "core/scenario/rulebook.h"

namespace biotope {

class KindRegistry;

bool isRulesPath(const std::string& path);
RulesFile readRules(const std::string& path);
/// A world of the usual size, with one population for each Agent and Field. Its size is not
/// checked.
Scenario scenarioOfRules(const RulesFile& file, const KindRegistry& kinds);

} // namespace biotope
