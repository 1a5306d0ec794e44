#pragma once

#include "core/rules/vm/lanes.h"
#include "core/rules/vm/runtime.h"

namespace biotope::rules {

/// What near() has found for a batch. Round k of the list holds each agent's k-th neighbour, so
/// that a loop over neighbours works on whole vectors of agents.
class NeighbourList {
public:
    static constexpr size_t maxLength = 4000;
    static constexpr size_t lanes = 128;
    /// Between a round's references and each part of its offsets. A power of two would map all
    /// rounds to a few sets of the cache.
    static constexpr size_t stride = lanes + chunkLanes;

    /// Op::Search. False if somebody has found more than it holds.
    bool fill(const Binding& binding, const Instruction& instruction, const Subjects& batch,
              const Mask& mask, Word* const* registers, Nearby& nearby);

    const std::int32_t* round(size_t index) const { return &m_words[3 * index * stride]; }

private:
    void addPairs(const Pairs& pairs, Word firstReference);
    /// Returns the new length of the lane's list.
    size_t addFound(size_t lane, size_t length, const Nearby& nearby, Word firstReference);
    void makeRoom(size_t rounds) { m_words.resize(std::max(m_words.size(), 3 * rounds * stride)); }

    LargeVector<std::int32_t> m_words;
    // Of those that search, without the lanes that do not.
    Surveyed<std::int32_t> m_lanes{};
    SurveyedVectors m_centres{};
    Surveyed<float> m_radii{};
    Surveyed<std::int32_t> m_except{};
    Surveyed<std::int32_t> m_lengths{};
};

} // namespace biotope::rules
