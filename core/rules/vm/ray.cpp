#include "core/rules/vm/ray.h"
#include "core/rules/maths/elementary.h"

namespace biotope::rules {

Ray::Ray(const Binding& binding, Row asker, const Words& in)
    : m_binding(binding), m_asker(asker), m_origin(placeFrom(in[0], in[1])),
      m_heading{float(maths::sine(realOf(in[2]), 1)), float(maths::sine(realOf(in[2])))}
{
    const Arena& arena = binding.agents.arena();
    // On a torus each body is met only once, at its image that is nearest to the ray's middle.
    const auto reach = float(std::clamp<double>(realOf(in[3]), 0,
                                                arena.wraps() ? std::min(arena.width, arena.height)
                                                              : arena.width + arena.height));
    m_length = binding.context->obstacles.freeAlong(
        m_origin, m_heading, std::min(reach, arena.edgeAlong(m_origin, m_heading)));
}

Search Ray::around(const Binding::Group& group) const
{
    return {inside(m_binding.agents.arena(), m_origin + m_heading * (m_length / 2)),
            m_length > 0 ? m_length / 2 + group.bodies.largestRadius : 0, Reaching::Centres,
            group.agents == &m_binding.agents ? m_asker : noRow};
}

void Ray::meet(const Binding::Group& group, Row row, Vec2 offset)
{
    offset += m_heading * (m_length / 2);
    const float room = square(group.bodies.radius[row]) - square(cross(m_heading, offset));
    if (room < 0) {
        return;
    }
    const float along = dot(m_heading, offset);
    const float entry = std::max(along - std::sqrt(room), 0.F);
    if (along + std::sqrt(room) < 0 || entry >= m_length || entry > m_rank.first) {
        return;
    }
    const Obstacles& walls = m_binding.context->obstacles;
    const std::pair rank(entry, m_binding.lotOf(m_binding.agents.steppedId(m_asker),
                                                ~group.population, group.agents->idAt(row)));
    // A body may reach through a wall, though its owner is behind it.
    if (rank < m_rank && (walls.empty() || !walls.hides(m_origin, offset))) {
        m_rank = rank;
        m_first = {group.first + row,
                   m_binding.agents.arena().offset(m_origin, group.agents->place(row))};
    }
}

} // namespace biotope::rules
