#pragma once

#include <cstddef>

namespace biotope {

struct Scenario;

/// Whether a zone says nothing of its ground, and lies mostly on zones beneath it that are solid.
bool inheritsSolid(const Scenario& scenario, size_t zone);

/// Opens the zones that a change has put on solid ground, since what is drawn on a sea is meant as
/// an island.
void openIslands(Scenario& scenario, const Scenario& before);

} // namespace biotope
