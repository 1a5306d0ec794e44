#pragma once

#include "core/behaviour/behaviour.h"
#include "core/behaviour/transfers.h"

namespace biotope {

class World;

struct LivePopulation {
    std::unique_ptr<AgentStore> agents;
    std::unique_ptr<Behaviour> behaviour;
};

/// The wall time that all steps so far have spent in each phase.
struct PhaseSeconds {
    double feed = 0;
    double sense = 0;
    double act = 0;
    double settle = 0;

    double total() const { return feed + sense + act + settle; }
};

/// Takes a world's populations through the phases of a step. It holds scratch space, and no state.
class StepPhases {
public:
    StepPhases(World& world, std::vector<LivePopulation>& populations)
        : m_world(world), m_populations(populations)
    {
    }

    void run();
    const PhaseSeconds& seconds() const { return m_seconds; }

private:
    void feed(const std::vector<SenseContext>& contexts);
    void act(const LivePopulation& population, bool wasAlive);
    void layMarks();

    World& m_world;
    std::vector<LivePopulation>& m_populations;
    Transfers m_transfers;
    PerWorker<Nearby> m_nearby;
    std::vector<std::int32_t> m_marks;
    PhaseSeconds m_seconds;
};

} // namespace biotope
