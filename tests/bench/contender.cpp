#include "tests/bench/contender.h"

#include <chrono>

namespace biotope {

double secondsFor(const std::function<void()>& work)
{
    const auto began = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
}

Contender::Contender(const WorldState& start, int threads, Simd simd)
    : m_machine(threads, simd), m_world(start, m_machine)
{
}

size_t Contender::agents() const
{
    size_t count = 0;
    for (size_t index = 0; index < m_world.populationCount(); ++index) {
        count += m_world.nameOf(index) != "plants" ? m_world.population(index).size() : 0;
    }
    return count;
}

double Contender::nanosecondsAnAgent()
{
    const int steps = int(std::clamp<size_t>(100000 / agents(), 4, 200));
    double agentSteps = 0;
    const double seconds = secondsFor([&] {
        for (int step = 0; step < steps; ++step) {
            agentSteps += double(agents());
            m_world.step();
        }
    });
    return 1e9 * seconds / agentSteps;
}

} // namespace biotope
