#pragma once

#include "core/world/world.h"

namespace biotope {

/// An empty copy of a world, in which one creature with a written brain is shown one other at a
/// time. Only its rules know what it senses and what its outputs do, so each trial is a real step.
class Sandbox {
public:
    static constexpr size_t maxThings = 3;

    /// It finds what such creatures notice, and from how far, on the `sample`.
    Sandbox(Scenario scenario, Serial population, const Heredity& sample);

    /// It is valid until the next one is made.
    Probe probe(const Heredity& creature);

private:
    struct Sight {
        Serial thing;
        Vec2 offset; ///< With x ahead, and y to its right.
    };

    /// Makes the creature the only one, and lets it take a step, which shows where it faces.
    void admit(const Heredity& creature);
    /// One step from there. With `held`, those values overrule its outputs.
    Probe::Reaction trial(std::optional<Sight> sight, const std::vector<double>& held = {});
    /// After a trial.
    std::vector<float> senses() const;
    float reachFor(Serial thing);
    std::vector<float> leanings(const Genome& genome);

    Machine m_machine{1};
    World m_world;
    Serial m_population;
    size_t m_outputs;
    WorldState m_empty;
    WorldState m_ready;
    Id m_creature = 0;
    Vec2 m_place;
    Vec2 m_facing;
    std::vector<Serial> m_things;
    float m_reach = 0;
};

} // namespace biotope
