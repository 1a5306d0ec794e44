#pragma once

#include "core/behaviour/behaviour.h"
#include "core/behaviour/transfers.h"
#include "core/scenario/scenario.h"
#include "core/scenario/society.h"

#include <bitset>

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
class StepPhases final : public Society {
public:
    StepPhases(World& world, std::vector<LivePopulation>& populations)
        : m_world(world), m_populations(populations)
    {
    }

    void run();
    /// The first part of that. False if nobody takes turns.
    bool takeTurns();
    const PhaseSeconds& seconds() const { return m_seconds; }

    const Rulebook& rules() const override;
    std::vector<Peer> everyone() const override;
    ActContext actOn(size_t population) override;
    void grant(Claim& claim) override;

private:
    /// Those that step together, as far as they have such a phase.
    void runPhase(size_t phase);
    ActContext actIn(size_t population, size_t phase);
    /// Adds the time since the last call.
    void charge(double& seconds);
    void feed(const std::vector<SenseContext>& contexts);
    void noteExtinction(size_t population);
    void layMarks();

    World& m_world;
    std::vector<LivePopulation>& m_populations;
    Transfers m_transfers;
    PerWorker<Nearby> m_nearby;
    std::vector<std::int32_t> m_marks;
    std::bitset<Scenario::maxPopulations> m_wasAlive;
    PhaseSeconds m_seconds;
    double m_chargedUntil = 0;
};

} // namespace biotope
