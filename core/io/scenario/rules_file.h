#pragma once

#include "core/scenario/rulebook.h"

namespace biotope {

class InputFiles;
class KindRegistry;

bool isRulesPath(const std::string& path);
/// Its text, without its data.
RulesFile readRules(const std::string& path);

/// Drops the data that it no longer names, and reads from a folder what it lacks. What is not in
/// that folder stays missing, for the compiler to say. `inputs` is told of the files.
RulesFile withData(RulesFile file, const std::string& folder, InputFiles* inputs = nullptr);
/// All that a world's rules have read. It may have none.
std::map<std::string, std::string> dataOf(const Scenario& scenario);
/// A world of the usual size, with one population for each Agent and Field. Its size is not
/// checked.
Scenario scenarioOfRules(const RulesFile& file, const KindRegistry& kinds);

} // namespace biotope
