#include "core/rules/vm/ray.h"
#include "core/rules/maths/elementary.h"
#include <bit>

namespace biotope::rules {

Ray::Ray(const Binding& binding, Row asker, const Words& in)
    : Ray(binding, asker, in,
          {float(maths::sine(realOf(in[2]), 1)), float(maths::sine(realOf(in[2])))})
{
}

Ray::Ray(const Binding& binding, Row asker, const Words& in, Vec2 heading)
    : m_binding(binding), m_asker(asker), m_origin(placeFrom(in[0], in[1])), m_heading(heading)
{
    const Arena& arena = binding.agents.arena();
    // On a torus each body is met only once, at its image that is nearest to the ray's middle.
    const auto reach = float(std::clamp<double>(realOf(in[3]), 0,
                                                arena.wraps() ? std::min(arena.width, arena.height)
                                                              : arena.width + arena.height));
    // Half of the way to the nearest edge is clear of it, whatever the rounding.
    const float inArena = 2 * reach < arena.edgeDistance(m_origin)
                              ? reach
                              : std::min(reach, arena.edgeAlong(m_origin, m_heading));
    m_length = binding.context->obstacles.freeAlong(m_origin, m_heading, inArena);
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
                                                ~std::uint64_t(group.population),
                                                group.agents->idAt(row)));
    // A body may reach through a wall, though its owner is behind it.
    if (rank < m_rank && (walls.empty() || !walls.hides(m_origin, offset))) {
        m_rank = rank;
        m_first = {group.first + row,
                   m_binding.agents.arena().offset(m_origin, group.agents->place(row))};
    }
}

const Ray& Ray::cast(Word populationRef, Nearby& nearby)
{
    for (const Binding::Group& group : m_binding.groups[size_t(populationRef)]) {
        if (const Search search = around(group); search.radius > 0) {
            m_binding.context->find(nearby, group.bodies, search);
            for (size_t index = 0; index < nearby.count; ++index) {
                meet(group, nearby.row(index), nearby.offset(index));
            }
        }
    }
    return *this;
}

unsigned Panorama::Bundle::inLine(Vec2 heading) const
{
    static constexpr std::array<unsigned, size> bits{1, 2, 4, 8, 16, 32, 64, 128};
    unsigned found = 0;
#pragma GCC unroll 1
    for (size_t index = 0; index < size; ++index) {
        const Vec2 offset{dx[index], dy[index]};
        const float away = std::max(std::abs(cross(heading, offset)), -dot(heading, offset));
        found |= bits[index] & (away <= radius[index] ? ~0U : 0);
    }
    return found;
}

bool Panorama::survey(const Binding& binding, const Binding::Group& group, Row asker,
                      const Words& in, Nearby& nearby)
{
    constexpr size_t crowd = 256;
    const Arena& arena = binding.agents.arena();
    const float margin = (arena.width + arena.height) * 0x1p-18F;
    const double reach = realOf(in[3]) + group.bodies.largestRadius + 2 * margin;
    if (!(reach > 0 && reach < std::min(arena.width, arena.height) / 2)) {
        return false;
    }
    binding.context->find(nearby, group.bodies,
                          {placeFrom(in[0], in[1]), float(reach), Reaching::Centres,
                           group.agents == &binding.agents ? asker : noRow});
    if (nearby.count > crowd) {
        return false;
    }
    m_bundles.assign((nearby.count + Bundle::size - 1) / Bundle::size, {});
    for (size_t index = 0; index < nearby.count; ++index) {
        Bundle& bundle = m_bundles[index / Bundle::size];
        const size_t place = index % Bundle::size;
        bundle.dx[place] = nearby.dx[index];
        bundle.dy[place] = nearby.dy[index];
        bundle.rows[place] = nearby.row(index);
        bundle.radius[place] = group.bodies.radius[nearby.row(index)] + margin;
    }
    return true;
}

Found Panorama::look(const Binding& binding, Word populationRef, Row asker, const Words& in,
                     Vec2 heading, size_t batch, Nearby& nearby)
{
    const auto& groups = binding.groups[size_t(populationRef)];
    const bool isSame = batch == m_batch && placeFrom(in[0], in[1]) == m_origin && in[3] == m_reach;
    // Where the one before it has cast many, this one probably will too.
    if (isSame ? m_rays == 1 && !m_serves : m_rays > 2) {
        m_serves = groups.size() == 1 && survey(binding, groups.front(), asker, in, nearby);
    } else if (!isSame) {
        m_serves = false;
    }
    m_rays = isSame ? m_rays + 1 : 1;
    m_batch = batch;
    m_origin = placeFrom(in[0], in[1]);
    m_reach = in[3];
    if (!m_serves) {
        return Ray(binding, asker, in, heading).cast(populationRef, nearby).first();
    }

    std::optional<Ray> ray;
    const Binding::Group& group = groups.front();
    for (const Bundle& bundle : m_bundles) {
        for (unsigned left = bundle.inLine(heading); left != 0; left &= left - 1) {
            const Row row = bundle.rows[size_t(std::countr_zero(left))];
            const Search search =
                (ray ? *ray : ray.emplace(binding, asker, in, heading)).around(group);
            const Vec2 offset =
                binding.agents.arena().offset(search.centre, group.bodies.place(row));
            if (dot(offset, offset) < search.radius * search.radius) {
                ray->meet(group, row, offset);
            }
        }
    }
    return ray ? ray->first() : Found{-1, {}};
}

} // namespace biotope::rules
