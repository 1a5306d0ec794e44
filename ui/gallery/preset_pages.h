#pragma once

#include "ui/gallery/preset_notes.h"

namespace biotope {

/// As HTML. A world that is no preset has only its description and its colours.
QString pageOf(const Scenario& scenario, const PresetNote& note);

} // namespace biotope
