#include "core/run/live/pause_watch.h"
#include "core/measure/statistics.h"
#include "core/run/run.h"

namespace biotope {

void PauseWatch::watch(const Tempo& tempo, const Run& run)
{
    m_tempo = tempo;
    jumped(run);
}

void PauseWatch::changed(const Run& run)
{
    m_condition.reset();
    if (m_tempo.pauseWhen.empty()) {
        return;
    }
    try {
        m_condition.emplace(Condition::parse(m_tempo.pauseWhen), run.world());
    } catch (const InputError&) {
        // The condition waits for a world that has its statistic.
    }
}

void PauseWatch::jumped(const Run& run)
{
    changed(run);
    m_held = holds(run.world());
}

bool PauseWatch::holds(const World& world) const
{
    return m_condition && m_condition->holds(world);
}

void PauseWatch::stepped(const Run& run, StepReport report)
{
    const World& world = run.world();
    const bool heldBefore = std::exchange(m_held, holds(world));
    if (world.steps() == m_tempo.pauseAtStep) {
        m_pause(filled(Text::tr("Paused at step %1, where the hash is %2."), world.steps(),
                       world.hash()));
    } else if (m_held && !heldBefore) {
        m_pause(filled(Text::tr("Paused, because %1."), m_tempo.pauseWhen));
    } else if (world.isStopped()) {
        m_pause(Text::tr("Paused, because the rules have ended the run."));
    } else if (report.extinction && m_tempo.pauseAtExtinction) {
        m_pause(Text::tr("Paused, because a population has died out."));
    }
}

} // namespace biotope
