#include "core/rules/vm/neighbour_list.h"
#include "core/rules/vm/effects.h"

namespace biotope::rules {
namespace {

/// Its radius is 0 if it can find nobody.
inline Search searchOf(const AgentBatch& batch, const Instruction& instruction, size_t lane)
{
    const AgentStore& agents = batch.binding.agents;
    const float radius = batch.real(instruction.in[1], lane);
    const size_t row = batch.row(lane);
    const Cells& cells = agents.lattice();
    return {agents.kind().isField()
                ? cells.centreOf(int(row) % cells.columns, int(row) / cells.columns)
                : agents.place(row),
            radius > 0 ? std::min(radius, agents.arena().width + agents.arena().height) : 0,
            Reaching::Centres, Row(row)};
}

void see(const Binding& binding, const Binding::Group& group, Search search, Nearby& nearby)
{
    search.except = group.agents == &binding.agents ? search.except : noRow;
    binding.context->see(nearby, group.bodies, search);
}

} // namespace

void NeighbourList::fill(const AgentBatch& batch, const Instruction& instruction, Chunks chunks,
                         Nearby& nearby)
{
    batch.binding.lanes.fill(0, batch[instruction.out[0]], chunks);
    size_t count = 0;
    batch.forLanes(chunks, instruction.in[0], [&](size_t lane) {
        if (const Search search = searchOf(batch, instruction, lane); search.radius > 0) {
            m_lanes[count] = Word(lane);
            m_centres.set(count, search.centre);
            m_radii[count++] = search.radius;
        }
    });
    std::fill_n(m_lengths.begin(), count + vectorPadding, 0);

    const Binding& binding = batch.binding;
    const Context& context = *binding.context;
    for (const Binding::Group& group : binding.groups[size_t(instruction.a)]) {
        for (size_t index = 0; index < count; ++index) {
            m_except[index] =
                Word(group.agents == &binding.agents ? batch.row(size_t(m_lanes[index])) : noRow);
        }
        const auto oneByOne = [&](Rows askers) {
            for (size_t index = askers.begin; index < askers.end; ++index) {
                const auto lane = size_t(m_lanes[index]);
                see(binding, group, searchOf(batch, instruction, lane), nearby);
                const auto length = size_t(m_lengths[index]);
                if (length + nearby.count > maxLength) {
                    ++batch.effects.faults[FaultSite::Crowd];
                }
                m_lengths[index] = Word(addFound(lane, length, nearby, group.first));
            }
        };
        const Survey survey{context.pool, context.arena,      context.obstacles,
                            nullptr,      m_centres.x.data(), m_centres.y.data(),
                            {0, count},   group.bodies,       {0, m_radii.data()}};
        survey.list(context.simd, {m_except.data(), m_lengths.data(), maxLength,
                                   [&](const Pairs& pairs) { addPairs(pairs, group.first); },
                                   std::ref(oneByOne)});
    }
    for (size_t index = 0; index < count; ++index) {
        batch[instruction.out[0]][m_lanes[index]] = m_lengths[index];
    }
}

void NeighbourList::addPairs(const Pairs& pairs, Word firstReference)
{
    makeRoom(pairs.longest);
    Word* words = m_words.data();
    const auto [count, longest, places, bodies, dx, dy] = pairs;
    for (size_t index = 0; index < count; ++index) {
        const auto place = size_t(places[index]);
        Word* to = words + place / maxSurveyed * 3 * stride + m_lanes[place % maxSurveyed];
        to[0] = firstReference + bodies[index];
        to[stride] = std::bit_cast<Word>(dx[index]);
        to[2 * stride] = std::bit_cast<Word>(dy[index]);
    }
}

size_t NeighbourList::addFound(size_t lane, size_t length, const Nearby& nearby,
                               Word firstReference)
{
    const size_t count = std::min(nearby.count, maxLength - length);
    makeRoom(length + count);
    Word* to = m_words.data() + 3 * length * stride;
    for (size_t index = 0; index < count; ++index, to += 3 * stride) {
        to[lane] = firstReference + nearby.rows[index];
        to[stride + lane] = std::bit_cast<Word>(nearby.dx[index]);
        to[2 * stride + lane] = std::bit_cast<Word>(nearby.dy[index]);
    }
    return length + count;
}

void findNearest(const AgentBatch& batch, const Instruction& instruction, Chunks chunks,
                 Nearby& nearby)
{
    const auto& out = instruction.out;
    batch.binding.lanes.fill(-1, batch[out[0]], chunks);
    batch.binding.lanes.fill(0, batch[out[1]], chunks);
    batch.binding.lanes.fill(0, batch[out[2]], chunks);
    batch.forLanes(chunks, instruction.in[0], [&](size_t lane) {
        std::pair best(std::numeric_limits<float>::infinity(), Id(0));
        const Search search = searchOf(batch, instruction, lane);
        for (const Binding::Group& group : batch.binding.groups[size_t(instruction.a)]) {
            see(batch.binding, group, search, nearby);
            for (size_t index = 0; index < nearby.count; ++index) {
                const Vec2 offset = nearby.offset(index);
                if (const std::pair rank(dot(offset, offset), group.bodies.id[nearby.row(index)]);
                    rank < best) {
                    best = rank;
                    batch[out[0]][lane] = group.first + nearby.rows[index];
                    batch.setVector(out[1], out[2], lane, offset);
                }
            }
        }
    });
}

} // namespace biotope::rules
