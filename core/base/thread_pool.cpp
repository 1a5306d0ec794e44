#include "core/base/thread_pool.h"
#include "core/platform/system.h"

#include <chrono>
#include <cmath>
#include <condition_variable>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>

namespace biotope {
namespace {

/// Waits a little for `value` to change, and says whether it has. The phases of a step follow each
/// other within microseconds, far sooner than a sleeping thread wakes.
bool pollForChange(const std::atomic<std::uint32_t>& value, std::uint32_t old)
{
    using Clock = std::chrono::steady_clock;
    const auto start = Clock::now();
    while (value.load() == old) {
        const auto waited = Clock::now() - start;
        if (waited > std::chrono::microseconds(500)) {
            return false;
        }
        if (waited > std::chrono::microseconds(20)) {
            std::this_thread::yield();
        }
    }
    return true;
}

/// Wakes the callers of all pools. On Windows, GCC 12's std::atomic::wait can miss its notice.
class Bell {
public:
    void waitFor(const auto& condition)
    {
        std::unique_lock lock(m_mutex);
        ++m_listeners;
        m_rung.wait(lock, condition);
        --m_listeners;
    }

    void ring()
    {
        if (m_listeners > 0) {
            const std::scoped_lock lock(m_mutex);
            m_rung.notify_all();
        }
    }

private:
    std::mutex m_mutex;
    std::condition_variable m_rung;
    std::atomic<int> m_listeners = 0;
};

Bell& finishingBell()
{
    // Never destroyed, since a thread of Python's may still be stepping when the program exits.
    static Bell* const bell = new Bell;
    return *bell;
}

} // namespace

int ThreadPool::availableCores()
{
    return std::min(coreLimit(), maxThreads);
}

ThreadPool::CancellationScope::CancellationScope(ThreadPool& pool, const Interruption* interruption)
    : m_pool(pool), m_formerInterruption(std::exchange(pool.m_interruption, interruption)),
      m_formerSince(std::exchange(pool.m_heedingSince, Interruption::now()))
{
}

ThreadPool::CancellationScope::~CancellationScope()
{
    m_pool.m_interruption = m_formerInterruption;
    m_pool.m_heedingSince = m_formerSince;
}

ThreadPool::ThreadPool(int threads) : m_workers(size_t(std::max(threads, 1) - 1)) {}

ThreadPool::~ThreadPool()
{
    m_stopping = true;
    ++m_round;
    rouse();
    for (const Worker& worker : m_workers) {
        while (worker.state != Worker::Absent) {
            std::this_thread::yield();
        }
    }
}

void ThreadPool::rouse()
{
    for (size_t index = 0; index < m_workers.size(); ++index) {
        Worker& worker = m_workers[index];
        Worker::State state = worker.state;
        if (state == Worker::Asleep && worker.state.compare_exchange_strong(state, Worker::Awake)) {
            worker.alarm.release();
        } else if (state == Worker::Absent && !m_stopping) {
            worker.state = Worker::Awake;
            try {
                std::thread([this, index] { serve(index + 1); }).detach();
            } catch (const std::system_error&) {
                // The system has no thread to spare, and the others take its share.
                worker.state = Worker::Absent;
                return;
            }
        }
    }
}

bool ThreadPool::sleep(Worker& worker, std::uint32_t round)
{
    constexpr auto patience = std::chrono::milliseconds(100);
    Worker::State asleep = worker.state = Worker::Asleep;
    const bool missedRound = m_round != round;
    if (!missedRound && worker.alarm.try_acquire_for(patience)) {
        return true;
    }
    if (worker.state.compare_exchange_strong(asleep,
                                             missedRound ? Worker::Awake : Worker::Absent)) {
        return missedRound;
    }
    // It has just been roused, and the alarm is about to ring.
    while (!worker.alarm.try_acquire()) {
        std::this_thread::yield();
    }
    return true;
}

void ThreadPool::run(size_t strips, const void* callable, Trampoline trampoline)
{
    if (strips < 2 || m_workers.empty()) {
        for (size_t index = 0; index < strips; ++index) {
            checkInterruption();
            trampoline(callable, index, 0);
        }
        return;
    }
    const auto began = std::chrono::steady_clock::now();
    m_callable = callable;
    m_trampoline = trampoline;
    m_unfinished = std::uint32_t(strips);
    m_unclaimed = strips;
    ++m_round;
    rouse();

    // The caller waits only for strips that a worker has begun, never for a worker to wake.
    takeStrips(0);
    for (auto left = m_unfinished.load(); left > 0; left = m_unfinished.load()) {
        if (!pollForChange(m_unfinished, left)) {
            finishingBell().waitFor([this] { return m_unfinished == 0; });
        }
    }
    m_sharedSeconds +=
        std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    if (m_failed.exchange(false)) {
        std::rethrow_exception(std::exchange(m_failure, nullptr));
    }
}

void ThreadPool::takeStrips(size_t worker)
{
    // Working from opposite ends keeps each half of the data in one core's cache between phases.
    const bool fromFront = worker % 2 == 0;
    std::uint64_t range = m_unclaimed.load();
    while (true) {
        const auto first = std::uint32_t(range >> 32);
        const auto end = std::uint32_t(range);
        if (first == end) {
            return;
        }
        // Memory streams best forwards and in long runs, and short ones at the end even out.
        const auto taken =
            std::uint32_t(std::clamp<size_t>((end - first) / (8 * threads()), 1, 32));
        if (!m_unclaimed.compare_exchange_weak(
                range, fromFront ? range + (std::uint64_t(taken) << 32) : range - taken)) {
            continue;
        }
        try {
            const size_t begin = fromFront ? first : end - taken;
            for (size_t index = begin; index < begin + taken; ++index) {
                checkInterruption();
                m_trampoline(m_callable, index, worker);
            }
        } catch (...) {
            if (!m_failed.exchange(true)) {
                m_failure = std::current_exception();
            }
        }
        if ((m_unfinished -= taken) == 0) {
            finishingBell().ring();
        }
        range = m_unclaimed.load();
    }
}

void ThreadPool::serve(size_t worker)
{
    while (true) {
        const std::uint32_t round = m_round.load();
        if (m_stopping) {
            // The pool may be gone once this is stored.
            m_workers[worker - 1].state = Worker::Absent;
            return;
        }
        takeStrips(worker);
        if (!pollForChange(m_round, round) && !sleep(m_workers[worker - 1], round)) {
            return;
        }
    }
}

} // namespace biotope
