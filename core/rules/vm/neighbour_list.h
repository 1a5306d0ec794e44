#pragma once

#include "core/rules/vm/lanes.h"
#include "core/rules/vm/runtime.h"

namespace biotope::rules {

/// What near() has found for a batch, as the Encounters of each few lanes. A loop over neighbours
/// goes through those, with the lanes that see each, and so has to gather nothing.
class NeighbourList {
public:
    static constexpr size_t maxLength = 8000;
    static constexpr size_t lanes = 128;

    /// Before each batch.
    void forget() { m_filled = {}; }
    /// Op::Search, with `width` lanes to an Encounter. False if it has found more than it holds.
    bool fill(const Binding& binding, const Instruction& instruction, const Subjects& batch,
              const Mask& mask, Word* const* registers, size_t width, Nearby& nearby);
    const Encounters* encounters() const { return m_encounters.data(); }

private:
    /// The other lanes keep what they have found before.
    void clear(const Mask& mask, size_t width);
    /// For one that searches alone.
    void addFound(size_t lane, size_t width, const Nearby& nearby, Word firstReference);

    std::array<Encounters, lanes / 4> m_encounters;
    Mask m_filled;
    SurveyedVectors m_centres{};
    Surveyed<float> m_radii{};
    Surveyed<std::int32_t> m_except{};
    Surveyed<std::int32_t> m_lengths{};
};

} // namespace biotope::rules
