#pragma once

#include "core/io/codecs/toml_walker.h"
#include "core/scenario/lesson.h"

namespace biotope {

inline const Strings lessonParts{"controls", "charts", "pages"};

/// Reads the table [lesson] of a scenario that has all its other parts. A key that the scenario
/// lacks is refused, unless the lesson `isStored` in a snapshot, which must open whatever it holds.
Lesson readLesson(TomlWalker& walker, const toml::node& table, const Scenario& scenario,
                  bool isStored);

} // namespace biotope
