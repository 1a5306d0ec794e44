#pragma once

#include "core/agents/agent_store.h"
#include "core/base/machine.h"
#include "core/base/random.h"
#include "core/space/neighbours/nearby.h"
#include "core/space/neighbours/survey.h"
#include "core/space/obstacles.h"
#include "core/space/region.h"

namespace biotope {

class Society;

namespace rules {
class Tracer;
}

/// What any of a kind's functions may read: its own population, and the ground that it lives on.
struct Context {
    ThreadPool& pool;
    Simd simd;
    const Arena& arena;
    const Obstacles& obstacles;
    const AgentStore& agents;
    const Settings& settings;
    float dt = 0;
    std::uint64_t step = 0;
    Seed seed;                       ///< The world's, made different for each population.
    const Region* region = nullptr;  ///< Where newcomers must be put; null for anywhere.
    double exactDt = 0;              ///< For users' rules, which have 64 bits.
    rules::Tracer* tracer = nullptr; ///< Null unless a debugger is repeating this step.
    Society* society = nullptr;      ///< For users' rules, which may change any population.
    bool compilesRules = false;      ///< To machine code.
    size_t phase = 0;                ///< Of a kind that has several in a step.

    float operator[](ParameterHandle parameter) const { return settings[parameter]; }
    /// For a parameter that may vary by place.
    ZonedParameter local(ParameterHandle parameter) const { return agents.local(parameter); }
    /// For a kernel: fills `values` with it for some rows, times a factor and padded to whole
    /// vectors, and returns them. Where no zone sets it, this returns null.
    const float* gather(ParameterHandle parameter, Rows rows, float* values,
                        float factor = 1) const;
    /// Its value where an agent is. A loop over many should ask local() once instead.
    float at(ParameterHandle parameter, size_t row) const
    {
        return local(parameter)(agents.place(row));
    }
    template <typename T>
    const Column<T>& operator[](ColumnHandle<T> column) const
    {
        return agents[column];
    }

    double time() const { return double(step) * dt; }
    /// Numbers that are new in every step.
    Random random(Id id, Purpose purpose) const { return seed.random(step, id, purpose); }
    /// Numbers that are the same in every step, until `period` changes.
    Random lasting(Id id, Purpose purpose, std::uint64_t period = 0) const
    {
        return seed.random(period, id, purpose);
    }
    /// Cheap noise for every agent, new in every step.
    LaneNoise noise(Purpose purpose) const { return LaneNoise(random(0, purpose)); }
    /// The same, but unchanged for the whole run.
    LaneNoise lastingNoise(Purpose purpose) const { return LaneNoise(lasting(0, purpose)); }

    void find(Nearby& nearby, const Bodies& bodies, const Search& search) const
    {
        // In a crowd, one strip of searches may take minutes.
        pool.checkInterruption();
        nearby.find(simd, arena, bodies, search);
    }
    /// Finds those that no obstacle hides.
    void see(Nearby& nearby, const Bodies& bodies, const Search& search) const
    {
        find(nearby, bodies, search);
        if (nearby.count > 0 && !obstacles.empty()) {
            const float body = search.reaching == Reaching::Discs ? bodies.largestRadius : 0;
            nearby.dropHidden(simd, obstacles, search.centre, search.radius + body);
        }
    }
    /// For up to maxSurveyed of its rows. The population must be one that is searched.
    Survey survey(Rows rows, const Bodies& bodies, Reach reach) const
    {
        return {pool, arena,  obstacles, &agents.grid(), agents.x().data(), agents.y().data(),
                rows, bodies, reach};
    }
    /// The offset to a place, or zero if an obstacle hides it.
    Vec2 sightLine(Vec2 from, Vec2 to) const
    {
        const Vec2 offset = arena.offset(from, to);
        return !obstacles.empty() && obstacles.hides(from, offset) ? Vec2{} : offset;
    }
    /// A direction away from the neighbours of its own population that are on its very spot. Their
    /// offsets are zero, so without this they would never part.
    Vec2 parting(const Nearby& nearby, size_t row) const;
    /// The place itself, or where an agent that is put inside an obstacle comes out.
    Vec2 outsideObstacles(Vec2 place, Id agent) const;

    /// Anywhere in the arena or the region, and outside the obstacles unless they cover nearly all
    /// of it.
    Vec2 openPlace(Random& random) const
    {
        const auto anywhere = [&] {
            return region != nullptr ? region->randomPlace(arena, random)
                                     : arena.randomPlace(random);
        };
        Vec2 place = anywhere();
        for (int attempt = 0; attempt < 32 && obstacles.covers(place); ++attempt) {
            place = anywhere();
        }
        return place;
    }

    /// Where a move ends, given the obstacles and the edge. They may turn the velocity.
    Vec2 moved(Vec2 from, Vec2 offset, Vec2& velocity) const
    {
        Vec2 to = from + offset;
        if (obstacles.empty() || !obstacles.mayLieWithin(from, 1.001F * length(offset))) {
            arena.confine(to, velocity);
            return to;
        }
        return movedNearObstacles(from, to, velocity);
    }

    Vec2 movedNearObstacles(Vec2 from, Vec2 to, Vec2& velocity) const;
    struct Motion {
        float* x;
        float* y;
        float* vx;
        float* vy;
    };

    /// moved() for one step of many agents, quickly: nearly all of them meet nothing.
    void moveAll(Rows rows, const float* x, const float* y, const Motion& next) const;

    Vec2 moved(Vec2 from, Vec2 offset) const
    {
        Vec2 velocity;
        return moved(from, offset, velocity);
    }
};

/// A population at the other end of a link.
struct Relation {
    size_t population = 0; ///< Its index in the world.
    Bodies bodies;         ///< Good until the populations begin to act.
    const TrailField* trail = nullptr;
    float radius = 0;
    float weight = 0;
};

/// Any population of the world, as users' rules may read it.
struct Peer {
    const PopulationPlan* plan;
    const AgentStore* agents;
};

/// Their number, if it is not among them.
inline size_t indexAmong(std::span<const Peer> everyone, const AgentStore& agents)
{
    return size_t(std::ranges::find(everyone, &agents, &Peer::agents) - everyone.begin());
}

/// Adds the populations that it is linked to.
struct ViewContext : Context {
    size_t population = 0; ///< Its own index in the world.
    std::vector<Relation> eats;
    std::vector<Relation> eatenBy;
    std::vector<Relation> flees;
    std::vector<Relation> follows;
    std::vector<Peer> everyone; ///< Empty in a world without a rulebook.

    /// While a zone is measured, `agents` has only those in it. Users' rules must still see the
    /// rest.
    struct Part {
        const ViewContext& whole;
        const std::vector<bool>& rows; ///< Whether each of the whole's rows is in the zone.
    };
    const Part* part = nullptr;
};

/// For claiming and sensing, while other populations look on. It cannot move, add or kill an agent,
/// or lay a trail.
class SenseContext : public ViewContext {
public:
    SenseContext(ViewContext view, AgentStore& store, PerWorker<Nearby>& scratch)
        : ViewContext(std::move(view)), m_store(store), m_scratch(scratch)
    {
    }

    /// For a column that no other population reads, such as a brain's memory.
    template <typename T>
    Column<T>& edit(ColumnHandle<T> column) const
    {
        return m_store[column];
    }
    /// Room for new places, which count once the acting phase calls advance() on x and y.
    float* nextX() const { return m_store.x().next(); }
    float* nextY() const { return m_store.y().next(); }
    /// For rules that write a step's new values to Column::next(), and to nothing else.
    Table& drafts() const { return m_store.stepped(); }
    Nearby& nearby(const Strip& strip) const { return m_scratch[strip]; }

private:
    AgentStore& m_store;
    PerWorker<Nearby>& m_scratch;
};

/// For digesting, acting and commands. It may change its own population, and sees no other.
struct ActContext : Context {
    AgentStore& agents;

    using Context::operator[];
    template <typename T>
    Column<T>& operator[](ColumnHandle<T> column) const
    {
        return agents[column];
    }

    /// Moves an agent for one step, and keeps its velocity as the walls have left it.
    void travel(size_t row, Vec2 velocity) const
    {
        agents.setPlace(row, moved(agents.place(row), velocity * dt, velocity));
        agents.setVelocity(row, velocity);
    }
};

} // namespace biotope
