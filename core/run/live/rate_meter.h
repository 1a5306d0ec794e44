#pragma once

namespace biotope {

/// Events a second, over the last half second or so. Times are seconds from any fixed moment.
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
