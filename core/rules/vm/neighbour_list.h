#pragma once

#include "core/rules/vm/agent_batch.h"
#include "core/space/neighbours/survey.h"

namespace biotope::rules {

/// What near() has found for a batch. It is kept in rounds: everybody's first neighbour, then
/// everybody's second, so that a loop over neighbours works on whole vectors of askers.
class NeighbourList {
public:
    static constexpr size_t maxLength = 10000;
    static constexpr size_t lanes = 128;

    /// Op::Search.
    void fill(const AgentBatch& batch, const Instruction& instruction, Chunks chunks,
              Nearby& nearby);
    /// Part 0 has the references of a round, and parts 1 and 2 the offsets.
    Word* round(size_t index, size_t part) { return &m_words[(3 * index + part) * stride]; }

private:
    /// A power of two would map all rounds to a few sets of the cache.
    static constexpr size_t stride = lanes + chunkLanes;

    void addPairs(const Pairs& pairs, Word firstReference);
    /// Returns the new length of the lane's list.
    size_t addFound(size_t lane, size_t length, const Nearby& nearby, Word firstReference);
    void makeRoom(size_t rounds) { m_words.resize(std::max(m_words.size(), 3 * rounds * stride)); }

    LargeVector<Word> m_words;
    // Of those that search, without the lanes that do not.
    Surveyed<std::int32_t> m_lanes{};
    SurveyedVectors m_centres{};
    Surveyed<float> m_radii{};
    Surveyed<std::int32_t> m_except{};
    Surveyed<std::int32_t> m_lengths{};
};

/// Op::Nearest. Of those that are equally near, it takes the lowest id.
void findNearest(const AgentBatch& batch, const Instruction& instruction, Chunks chunks,
                 Nearby& nearby);

} // namespace biotope::rules
