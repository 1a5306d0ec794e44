#include "core/run/backup.h"

namespace biotope {

void Backup::step(World& world)
{
    // Copying takes a small share of the time, and repeating the steps since takes little.
    constexpr double shortWait = Interruption::graceSeconds / 2;
    constexpr double stepsOverCopying = 40;
    if (!m_state || m_stepSeconds > shortWait ||
        m_secondsSince > std::max(shortWait, stepsOverCopying * m_copySeconds)) {
        renew(world);
    }
    const std::uint64_t before = world.steps();
    const double began = Interruption::now();
    try {
        world.step();
    } catch (...) {
        restore(world, before);
        throw;
    }
    m_stepSeconds = Interruption::now() - began;
    m_secondsSince += m_stepSeconds;
}

void Backup::log(const World& world, const Command& command)
{
    // A batch may be as large as the world, and then a new copy is cheaper than keeping it.
    const auto* batch = std::get_if<SetColumns>(&command);
    if (constexpr size_t maxCommands = 1000;
        m_commands.size() == maxCommands || (batch != nullptr && batch->ids.size() > 10000)) {
        m_state.reset();
    }
    if (m_state) {
        m_commands.emplace_back(world.steps(), command);
    }
}

void Backup::renew(const World& world)
{
    const double began = Interruption::now();
    m_state.reset();
    m_commands.clear();
    m_state = world.store();
    m_copySeconds = Interruption::now() - began;
    m_secondsSince = 0;
}

void Backup::restore(World& world, std::uint64_t step) const
{
    if (!world.torn() || !m_state) {
        return;
    }
    const ThreadPool::Heeding finishing(world.machine().pool, nullptr);
    world.restore(*m_state);
    for (auto next = m_commands.begin(); next != m_commands.end() || world.steps() < step;) {
        if (next != m_commands.end() && next->first == world.steps()) {
            world.apply(next++->second);
        } else {
            world.step();
        }
    }
}

} // namespace biotope
