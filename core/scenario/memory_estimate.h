#pragma once

namespace biotope {

struct Scenario;

/// What the world may take of the memory.
double bytesNeeded(const Scenario& scenario);
/// Refuses a world that is beyond the limits or the memory, before any of it is allocated.
void checkSize(const Scenario& scenario);
/// Also refuses settings that ask for more agents than a population can start with.
void checkStart(const Scenario& scenario);

} // namespace biotope
