#pragma once

#include <algorithm>

namespace biotope {

/// Decides when steps are due. Times are in seconds from any fixed moment.
class Pace {
public:
    /// With 0, steps are always due.
    void setRate(double stepsPerSecond, double now)
    {
        m_interval = stepsPerSecond > 0 ? 1 / stepsPerSecond : 0;
        m_nextStep = std::min(m_nextStep, now + m_interval);
    }
    double interval() const { return m_interval; }
    double nextStep() const { return m_nextStep; }
    void resume(double now) { m_nextStep = now; }

    void stepped(double now)
    {
        // A world that cannot keep up runs slower; it does not rush later to make up for it.
        constexpr double maxBacklog = 0.1;
        m_nextStep = std::max(m_nextStep + m_interval, now - maxBacklog);
    }

    /// How much of the time between two steps is still to pass, from 1 down to 0.
    double remaining(double now) const
    {
        return m_interval > 0 ? std::clamp((m_nextStep - now) / m_interval, 0.0, 1.0) : 0;
    }

private:
    double m_interval = 0;
    double m_nextStep = 0;
};

/// Events a second, over the last half second or so.
class RateMeter {
public:
    void count(double now, int events = 1)
    {
        m_events += events;
        if (const double span = now - m_since; span >= 0.5 && (m_events > 0 || span > 2)) {
            m_rate = m_events / span;
            m_events = 0;
            m_since = now;
        }
    }
    void reset(double now)
    {
        *this = {};
        m_since = now;
    }
    double rate() const { return m_rate; }

private:
    double m_since = 0;
    int m_events = 0;
    double m_rate = 0;
};

/// A running average of how long something takes.
inline double smoothed(double average, double latest)
{
    return average > 0 ? 0.8 * average + 0.2 * latest : latest;
}

} // namespace biotope
