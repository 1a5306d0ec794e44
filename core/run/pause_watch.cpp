#include "core/run/pause_watch.h"

#include "core/world/statistics.h"
#include "core/world/world.h"

namespace biotope {

void PauseWatch::resolve(const Tempo& tempo, const World& world)
{
    m_condition.reset();
    if (tempo.pauseWhen.isEmpty()) {
        return;
    }
    const Condition condition = Condition::parse(tempo.pauseWhen);
    try {
        m_statistic = statisticIndex(statisticNames(world), condition.key);
        m_condition = condition;
    } catch (const InputError&) {
        // It waits for a world that has this statistic.
    }
}

bool PauseWatch::holds(const World& world) const
{
    return m_condition && m_condition->holds(measure(world)[m_statistic]);
}

QString PauseWatch::reasonToPause(const Tempo& tempo, const World& world, bool extinction)
{
    const bool heldBefore = std::exchange(m_held, holds(world));
    if (world.steps() == tempo.pauseAtStep) {
        return filled(Text::tr("Paused at step %1, where the hash is %2."), world.steps(),
                      world.hash());
    }
    if (m_held && !heldBefore) {
        return Text::tr("Paused, because %1.").arg(tempo.pauseWhen);
    }
    return extinction && tempo.pauseAtExtinction
               ? Text::tr("Paused, because a population has died out.")
               : QString();
}

} // namespace biotope
