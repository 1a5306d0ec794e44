#pragma once

#include "core/io/codecs/toml_walker.h"
#include "core/io/scenario/scenario_file.h"

namespace biotope {

struct Scenario;

/// Adds a document's zones, cycles and events to a scenario that has its populations and links.
/// Pictures are looked for in `folder`, unless that is empty.
void readHabitat(TomlWalker& walker, const toml::table& root, const ScenarioContext& context,
                 Scenario& scenario);

} // namespace biotope
