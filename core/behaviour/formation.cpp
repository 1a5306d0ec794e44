#include "core/behaviour/formation.h"
#include "core/agents/context.h"

namespace biotope {
namespace {

/// The mean of places along one axis. On a torus it is that of angles, so a seam does not split it.
struct Middle {
    double sum = 0;
    double cosine = 0;
    double sine = 0;

    void add(float place, float period)
    {
        const Vec2 around = direction(place / period * 2 * pi);
        sum += place;
        cosine += around.x;
        sine += around.y;
    }
    float of(size_t count, float period, bool wraps) const
    {
        const float turns = angleOf({float(cosine), float(sine)}) / (2 * pi);
        return wraps ? (turns - std::floor(turns)) * period : float(sum / double(count));
    }
};

double milling(const Context& context)
{
    const AgentStore& agents = context.agents;
    const Arena& arena = context.arena;
    struct Group {
        size_t count = 0;
        Middle x;
        Middle y;
        Vec2 centre;
        double turning = 0;
    };
    std::map<Id, Group> groups;
    const auto groupOf = [&](size_t row) -> Group& {
        return groups[agents.membership() != nullptr ? (*agents.membership())[row] : 0];
    };
    agents.forMembers([&](size_t row) {
        Group& group = groupOf(row);
        ++group.count;
        group.x.add(agents.x()[row], arena.width);
        group.y.add(agents.y()[row], arena.height);
    });
    for (auto& [id, group] : groups) {
        group.centre = {group.x.of(group.count, arena.width, arena.wraps()),
                        group.y.of(group.count, arena.height, arena.wraps())};
    }
    agents.forMembers([&](size_t row) {
        Group& group = groupOf(row);
        const Vec2 outward = unit(arena.offset(group.centre, agents.place(row)));
        const Vec2 heading = unit(agents.velocity(row));
        // One that is alone is its own centre, but for rounding.
        group.turning += group.count > 1 ? outward.x * heading.y - outward.y * heading.x : 0;
    });
    double sum = 0;
    for (const auto& [id, group] : groups) {
        sum += std::abs(group.turning);
    }
    return meanOf(sum, agents.headcount());
}

double nearestMean(const Context& context)
{
    const AgentStore& agents = context.agents;
    if (agents.size() < 2) {
        return noValue;
    }
    const Bodies bodies = agents.bodies();
    const float across = context.arena.width + context.arena.height;
    const float first = std::sqrt(context.arena.area() / float(agents.size())) / 8;
    const auto sum = context.pool.sum<double>(agents.size(), 1024, [&](Strip strip) {
        Nearby near;
        double distances = 0;
        for (size_t row = strip.begin; row < strip.end; ++row) {
            near.count = 0;
            for (Search search{agents.place(row), first, Reaching::Centres, Row(row)};
                 near.count == 0 && search.radius < 3 * across; search.radius *= 3) {
                context.find(near, bodies, search);
            }
            if (const auto nearest = near.nearest()) {
                distances += length(near.offset(*nearest));
            }
        }
        return distances;
    });
    return meanOf(sum, agents.size());
}

} // namespace

std::vector<ExtraStatistic> formationStatistics()
{
    return {{{"milling", Text::mark("Milling"),
              "How far they circle the middle of their school, or of the whole flock: the size of "
              "the mean cross product of heading and bearing. It is 1 in a perfect mill."},
             milling},
            {{"nearest_mean", Text::mark("Nearest neighbour, mean"),
              "The mean distance to the nearest other, even through a wall.", false, "u"},
             nearestMean}};
}

} // namespace biotope
