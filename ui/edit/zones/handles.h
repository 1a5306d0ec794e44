#pragma once

#include "core/space/zones/area.h"

// The points by which the pointer reshapes an area.

namespace biotope {

/// A rectangle's corners, four points on a disc's rim, or a polygon's corners and then the middles
/// of its sides.
std::vector<Vec2> handlesOf(const Area& area);
/// Dragging the middle of a polygon's side adds a corner.
Area withHandleAt(Area area, size_t handle, Vec2 place);
/// Whatever the order of the two corners.
Area rectangleBetween(Vec2 one, Vec2 other);

} // namespace biotope
