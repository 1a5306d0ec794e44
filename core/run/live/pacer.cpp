#include "core/run/live/pacer.h"
#include "core/base/interruption.h"

namespace biotope {

double Pacer::steadyClock()
{
    return Interruption::now();
}

void Pacer::setTempo(const Tempo& tempo, double dt)
{
    if (std::exchange(m_running, tempo.running) != tempo.running) {
        m_nextStep = now();
        m_stepRate.reset(now());
    }
    m_frameInterval = 1.0 / tempo.displayRate;
    m_stepInterval =
        std::max(tempo.speed > 0 ? dt / tempo.speed : 0, tempo.halfRate ? 2 * m_frameInterval : 0);
    m_nextStep = std::min(m_nextStep, now() + m_stepInterval);
}

void Pacer::stepped(double began)
{
    // A world that cannot keep up runs slower; it does not rush later to make up for it.
    constexpr double maxBacklog = 0.1;
    const double ended = now();
    m_nextStep = std::max(m_nextStep + m_stepInterval, ended - maxBacklog);
    m_stepSeconds = smoothed(m_stepSeconds, ended - began);
    m_stepRate.count(ended);
    m_stale = true;
}

void Pacer::frameSent(double began)
{
    m_composeSeconds = smoothed(m_composeSeconds, now() - began);
    // Counting from when the frame was due keeps late timers from lowering the rate.
    m_lastFrame = began - m_lastFrame < 2 * m_frameInterval
                      ? std::min(began, m_lastFrame + m_frameInterval)
                      : began;
    m_inFlight = true;
    skipFrame();
}

void Pacer::frameTaken(double drawSeconds)
{
    m_drawSeconds = drawSeconds;
    m_inFlight = false;
}

double Pacer::lag() const
{
    return interpolating() ? std::clamp((m_nextStep - now()) / m_stepInterval, 0.0, 1.0) : 0;
}

double Pacer::nextFrame() const
{
    if (m_inFlight || !(m_stale || interpolating())) {
        return std::numeric_limits<double>::infinity();
    }
    // At full speed, drawing gets a small share of the time unless the user is waiting for it.
    constexpr double stepsOverDrawing = 18;
    const bool racing = m_running && m_stepInterval == 0 && !m_urgent;
    return m_lastFrame +
           std::max(m_frameInterval,
                    racing ? stepsOverDrawing * (m_composeSeconds + m_drawSeconds) : 0);
}

std::optional<double> Pacer::secondsToWait() const
{
    const double next = m_running ? std::min(m_nextStep, nextFrame()) : nextFrame();
    return std::isfinite(next) ? std::optional(std::max(0.0, next - now())) : std::nullopt;
}

} // namespace biotope
