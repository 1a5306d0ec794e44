#include "core/rules/vm/neighbour_list.h"

namespace biotope::rules {

bool NeighbourList::fill(const Binding& binding, const Instruction& instruction,
                         const Subjects& batch, const Mask& mask, Word* const* registers,
                         Nearby& nearby)
{
    const auto& in = instruction.in;
    Word* lengths = registers[instruction.out[0]];
    size_t count = 0;
    mask.forLanes([&](size_t lane) {
        lengths[lane] = 0;
        if (const Search search = searchFrom(
                binding, noRow,
                {registers[in[0]][lane], registers[in[1]][lane], registers[in[2]][lane]});
            search.radius > 0) {
            m_lanes[count] = std::int32_t(lane);
            m_centres.set(count, search.centre);
            m_radii[count++] = search.radius;
        }
    });
    std::fill_n(m_lengths.begin(), count + vectorPadding, 0);
    const Context& context = *binding.context;
    bool fits = true;
    for (const Binding::Group& group : binding.groups[size_t(instruction.a)]) {
        for (size_t index = 0; index < count; ++index) {
            m_except[index] = std::int32_t(
                group.agents == &binding.agents ? batch.row(size_t(m_lanes[index])) : noRow);
        }
        const auto oneByOne = [&](Rows askers) {
            for (size_t index = askers.begin; fits && index < askers.end; ++index) {
                see(binding, group,
                    {m_centres[index], m_radii[index], Reaching::Centres, Row(m_except[index])},
                    nearby);
                const auto length = size_t(m_lengths[index]);
                fits = length + nearby.count <= maxLength;
                m_lengths[index] = fits ? std::int32_t(addFound(size_t(m_lanes[index]), length,
                                                                nearby, group.first))
                                        : 0;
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
        lengths[m_lanes[index]] = m_lengths[index];
    }
    return fits;
}

void NeighbourList::addPairs(const Pairs& pairs, Word firstReference)
{
    makeRoom(pairs.longest);
    std::int32_t* words = m_words.data();
    const auto [count, longest, places, bodies, dx, dy] = pairs;
    for (size_t index = 0; index < count; ++index) {
        const auto place = size_t(places[index]);
        std::int32_t* to = words + place / maxSurveyed * 3 * stride + m_lanes[place % maxSurveyed];
        to[0] = std::int32_t(firstReference) + bodies[index];
        to[stride] = std::bit_cast<std::int32_t>(dx[index]);
        to[2 * stride] = std::bit_cast<std::int32_t>(dy[index]);
    }
}

size_t NeighbourList::addFound(size_t lane, size_t length, const Nearby& nearby,
                               Word firstReference)
{
    makeRoom(length + nearby.count);
    std::int32_t* to = m_words.data() + 3 * length * stride;
    for (size_t index = 0; index < nearby.count; ++index, to += 3 * stride) {
        to[lane] = std::int32_t(firstReference) + nearby.rows[index];
        to[stride + lane] = std::bit_cast<std::int32_t>(nearby.dx[index]);
        to[2 * stride + lane] = std::bit_cast<std::int32_t>(nearby.dy[index]);
    }
    return length + nearby.count;
}

} // namespace biotope::rules
