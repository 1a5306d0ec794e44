#pragma once

#include <memory>

namespace biotope {

class World;
struct Scenario;

/// A model as a competent programmer writes it: one thread, an array of structs that is sorted by
/// place now and then, a uniform grid that is refilled in every step, the standard library's maths
/// and random numbers, and -O2.
class Baseline {
public:
    virtual ~Baseline() = default;
    virtual void step() = 0;
    virtual size_t agents() const = 0;
    /// The kind's first statistic, by which a test sees that it is the same model.
    virtual double signature() const = 0;

protected:
    /// Asked once in each step.
    bool sortingIsDue() { return m_steps++ % 16 == 0; }

private:
    size_t m_steps = 0;
};

// Each begins with a copy of the world's agents and settings.
std::unique_ptr<Baseline> plainFlock(const World& world);
std::unique_ptr<Baseline> plainSlime(const World& world);
std::unique_ptr<Baseline> plainHunters(const World& world);
/// `evolution`, with the eyes and the settings that plainHunters() has.
Scenario forPlainHunters(Scenario evolution);

} // namespace biotope
