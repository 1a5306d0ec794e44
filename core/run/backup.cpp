#include "core/run/backup.h"

namespace biotope {

bool Backup::isStale(Moment moment, const Timeline* timeline) const
{
    // Copying takes a small share of the time, and repeating the steps since takes little.
    constexpr double shortWait = Interruption::graceSeconds / 2;
    constexpr double stepsOverCopying = 40;
    constexpr size_t maxCommands = 1000;
    const size_t commands = moment.commands - m_moment.commands;
    return !m_state || m_stepSeconds > shortWait ||
           m_secondsSince > std::max(shortWait, stepsOverCopying * m_copySeconds) ||
           commands > maxCommands ||
           (commands > 0 && (timeline == nullptr || timeline->entry(m_moment.commands) == nullptr));
}

void Backup::protect(World& world, Moment moment, const Timeline* timeline,
                     const std::function<void()>& change)
{
    if (isStale(moment, timeline)) {
        const double began = Interruption::now();
        m_state.reset();
        m_state = world.store();
        m_moment = moment;
        m_copySeconds = Interruption::now() - began;
        m_secondsSince = 0;
    }
    const double began = Interruption::now();
    try {
        change();
    } catch (...) {
        if (world.isMidStep()) {
            const ThreadPool::CancellationScope finishing(world.machine().pool, nullptr);
            world.restore(*m_state);

            for (Moment at = m_moment; at < moment;) {
                advanceAlong(
                    timeline, at, [&](const Command& command) { world.apply(command); },
                    [&] { world.step(); });
            }
        }
        throw;
    }
    m_stepSeconds = Interruption::now() - began;
    m_secondsSince += m_stepSeconds;
}

} // namespace biotope
