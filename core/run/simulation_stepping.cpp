// When a Simulation steps, and when it stops.

#include "core/run/simulation.h"

#include <QTimer>

namespace biotope {
namespace {

/// Steps run in slices this long, between which requests are heard.
constexpr double sliceSeconds = 0.004;

} // namespace

void Simulation::setTempo(const Tempo& tempo)
{
    if (tempo.running != m_tempo.running) {
        m_pace.resume(now());
        m_stepRate.reset(now());
    }
    m_tempo = tempo;
    if (!tempo.running) {
        attempt([&] { catchUp(); });
    }
    if (m_run) {
        m_pauseWatch.resolve(tempo, m_run->world());
        m_pauseWatch.rearm(m_run->world());
    }
    double rate =
        m_run ? tempo.speed / m_run->world().scenario().world.value(worldParameter.dt) : 0;
    if (tempo.halfRate) {
        rate = rate > 0 ? std::min(rate, tempo.displayRate / 2.0) : tempo.displayRate / 2.0;
    }
    m_pace.setRate(rate, now());
    wake();
}

void Simulation::stepOnce()
{
    if (m_run) {
        attempt([&] {
            step();
            catchUp();
        });
        wake();
    }
}

void Simulation::halt(const QString& reason)
{
    m_tempo.running = false;
    m_held.reset();
    Q_EMIT halted(reason);
}

void Simulation::pauseIfAsked(bool extinction)
{
    if (const QString reason =
            m_pauseWatch.reasonToPause(m_tempo, currentRun().world(), extinction);
        !reason.isEmpty()) {
        halt(reason);
    }
}
void Simulation::step()
{
    if (m_held) {
        change(*m_held);
    }
    const double began = now();
    if (offloaded([this] { m_offload->step(*m_run); })) {
        m_stepSeconds = smoothed(m_stepSeconds, now() - began);
        if (m_offload->catchUpIsDue() || currentStep() == m_tempo.pauseAtStep) {
            pauseIfAsked(false);
        }
    } else {
        const size_t commandsBefore = m_run->commandsApplied();
        const bool extinction = m_run->step();
        m_stepSeconds = smoothed(m_stepSeconds, now() - began);
        if (extinction || m_run->commandsApplied() != commandsBefore) {
            worldChanged();
        }
        pauseIfAsked(extinction);
        m_selection.watch(m_run->world());
        if (m_run->observe()) {
            m_shared.history.reset();
        }
    }
    if (m_recorder) {
        film();
    }
    m_stale = true;
}

void Simulation::wake()
{
    m_stale = m_urgent = true;
    m_timer->start(0);
}

void Simulation::tick()
{
    if (!m_run) {
        return;
    }
    const bool done = attempt([&] {
        for (const double end = now() + sliceSeconds;
             m_tempo.running && now() >= m_pace.nextStep() && now() < end;) {
            step();
            m_pace.stepped(now());
            m_stepRate.count(now());
        }
        if (now() >= nextFrame()) {
            publish();
        }
    });
    if (!done) {
        m_stale = false;
        halt({});
    }
    const double next = m_tempo.running ? std::min(m_pace.nextStep(), nextFrame()) : nextFrame();
    if (std::isfinite(next)) {
        m_timer->start(int(std::ceil(std::max(0.0, next - now()) * 1000)));
    }
}

} // namespace biotope
