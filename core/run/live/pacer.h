#pragma once

#include "core/run/live/rate_meter.h"
#include "core/run/live/requests.h"

namespace biotope {

/// Decides when steps and frames are due, and measures how long they take.
class Pacer {
public:
    /// Seconds from any fixed moment.
    using Clock = std::function<double()>;
    static double steadyClock();

    explicit Pacer(Clock clock = steadyClock) : m_clock(std::move(clock)) {}
    double now() const { return m_clock(); }

    /// `dt` is the simulated time of a step.
    void setTempo(const Tempo& tempo, double dt);
    void pause() { m_running = false; }
    bool running() const { return m_running; }

    bool stepIsDue() const { return m_running && now() >= m_nextStep; }
    void stepped(double began);

    /// The user has done something, and waits to see it.
    void hurryFrame() { m_stale = m_urgent = true; }
    /// No frame is due until something happens again.
    void skipFrame() { m_stale = m_urgent = false; }
    bool frameIsDue() const { return now() >= nextFrame(); }
    /// No other is due until frameTaken(), so a slow window never has a queue of them.
    void frameSent(double began);
    /// Showing it has taken `drawSeconds` of the processor that the world runs on.
    void frameTaken(double drawSeconds);
    /// The share of a step by which a frame should lag, for slow motion to look smooth.
    double lag() const;

    /// Until a step or a frame is due. Nothing if none will be.
    std::optional<double> secondsToWait() const;

    double stepsPerSecond() const { return m_running ? m_stepRate.rate() : 0; }
    double stepSeconds() const { return m_stepSeconds; }
    double composeSeconds() const { return m_composeSeconds; }
    /// For a new world.
    void forgetStepSeconds() { m_stepSeconds = 0; }

private:
    bool interpolating() const { return m_running && m_stepInterval > 1.4 * m_frameInterval; }
    double nextFrame() const;

    Clock m_clock;
    bool m_running = false;
    double m_stepInterval = 0; ///< With 0, a step is always due.
    double m_nextStep = 0;
    double m_stepSeconds = 0;
    RateMeter m_stepRate;

    double m_frameInterval = 0;
    double m_lastFrame = 0;
    double m_composeSeconds = 0;
    double m_drawSeconds = 0;
    bool m_inFlight = false;
    bool m_stale = false;
    bool m_urgent = false;
};

} // namespace biotope
