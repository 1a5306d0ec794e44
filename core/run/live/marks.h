#pragma once

#include "core/run/live/frame.h"

namespace biotope {

/// The colour of a ray, in the arena and in the inspector.
Colour sightingColour(Sighting sighting, Palette palette);

/// The borders and rays of the hovered and the pinned agent, the outline of a tool, and a trace's
/// searches.
std::vector<SpriteLayer> marksOf(const Frame& frame, const FrameRequest& request,
                                 const Camera& camera);

} // namespace biotope
