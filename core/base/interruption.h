#pragma once

#include <atomic>
#include <chrono>
#include <exception>

namespace biotope {

/// Thrown out of work that has outlasted an Interruption.
class Abandoned : public std::exception {
public:
    const char* what() const noexcept override { return "the work was abandoned"; }
};

/// One thread's request that another stop what it is doing. A signal handler may make it.
class Interruption {
public:
    /// Work that ends within this time of the request is not abandoned.
    static constexpr double graceSeconds = 0.4;

    static double now()
    {
        const auto time = std::chrono::steady_clock::now().time_since_epoch();
        return std::chrono::duration<double>(time).count();
    }

    void request()
    {
        if (m_requests == 0) {
            m_requestedAt = now();
        }
        ++m_requests;
    }
    /// Takes one request back.
    void withdraw() { --m_requests; }
    bool requested() const { return m_requests > 0; }
    /// Whether work that began at a time has used up its grace.
    bool overdue(double began) const
    {
        return requested() && now() - graceSeconds > began && now() - graceSeconds > m_requestedAt;
    }

private:
    std::atomic<int> m_requests = 0;
    std::atomic<double> m_requestedAt = 0;
};

} // namespace biotope
