#include "core/rules/vm/neighbour_list.h"

namespace biotope::rules {

bool NeighbourList::fill(const Binding& binding, const Instruction& instruction,
                         const Subjects& batch, const Mask& mask, Word* const* registers,
                         size_t width, Nearby& nearby)
{
    const auto [x, y, radius] = std::array{
        registers[instruction.in[0]], registers[instruction.in[1]], registers[instruction.in[2]]};
    const float farthest = binding.agents.arena().width + binding.agents.arena().height;
    for (size_t lane = 0; lane < batch.count; ++lane) {
        const auto reach = float(std::min<double>(realOf(radius[lane]), farthest));
        m_radii[lane] = reach > 0 ? reach : -1;
        m_centres.set(lane, placeFrom(x[lane], y[lane]));
    }
    Mask::ofFirst(batch.count).without(mask).forLanes([&](size_t lane) {
        m_radii[lane] = -1;
        m_centres.set(lane, lane > 0 ? m_centres[lane - 1] : Vec2());
    });
    clear(mask, width);
    std::fill_n(m_lengths.begin(), lanes, 0);
    const Context& context = *binding.context;
    for (const Binding::Group& group : binding.groups[size_t(instruction.a)]) {
        for (size_t lane = 0; lane < batch.count; ++lane) {
            m_except[lane] =
                std::int32_t(group.agents == &binding.agents ? batch.row(lane) : noRow);
        }
        const auto oneByOne = [&](Rows askers) {
            for (size_t lane = askers.begin;
                 lane < askers.end && m_encounters[lane / width].size() <= maxLength; ++lane) {
                see(binding, group,
                    {m_centres[lane], m_radii[lane], Reaching::Centres, Row(m_except[lane])},
                    nearby);
                addFound(lane, width, nearby, group.first);
            }
        };
        const Survey survey{context.pool,     context.arena,      context.obstacles,
                            nullptr,          m_centres.x.data(), m_centres.y.data(),
                            {0, batch.count}, group.bodies,       {0, m_radii.data()}};
        if (!survey.list(context.simd,
                         {m_except.data(), m_lengths.data(), m_encounters.data(),
                          std::int32_t(group.first), maxLength, std::ref(oneByOne)})) {
            return false;
        }
    }
    mask.forLanes([&, lengths = registers[instruction.out[0]]](size_t lane) {
        lengths[lane] = m_lengths[lane];
    });
    return true;
}

void NeighbourList::clear(const Mask& mask, size_t width)
{
    m_filled |= mask;
    const Mask kept = m_filled.without(mask);
    for (size_t first = 0; first < lanes; first += width) {
        Encounters& list = m_encounters[first / width];
        const unsigned others = kept.bitsAt(first, width);
        const Encounter* end = std::exchange(list.end, list.first);
        for (const Encounter* each = list.first; others != 0 && each != end; ++each) {
            *list.end = *each;
            list.end->lanes &= others;
            list.end += list.end->lanes != 0 ? 1 : 0;
        }
    }
}

void NeighbourList::addFound(size_t lane, size_t width, const Nearby& nearby, Word firstReference)
{
    Encounters& list = m_encounters[lane / width];
    const size_t place = lane % width;
    const size_t count = std::min(nearby.count, maxLength + 1);
    list.makeRoom(count);
    for (size_t index = 0; index < count; ++index) {
        Encounter& next = *list.end++;
        next = {.body = std::int32_t(firstReference) + nearby.rows[index], .lanes = 1U << place};
        next.dx[place] = nearby.dx[index];
        next.dy[place] = nearby.dy[index];
    }
    m_lengths[lane] += std::int32_t(count);
}

} // namespace biotope::rules
