#include "core/base/thread_pool.h"
#include "core/base/control_group.h"

#include <QThread>

#include <chrono>
#include <cmath>
#include <thread>
#include <utility>

namespace biotope {
namespace {

/// Waits for `value` to change. The phases of a step follow each other within microseconds, far
/// sooner than a sleeping thread wakes, so it polls for a while first.
void awaitChange(const std::atomic<std::uint32_t>& value, std::uint32_t old)
{
    using Clock = std::chrono::steady_clock;
    const auto start = Clock::now();
    while (value.load() == old) {
        const auto waited = Clock::now() - start;
        if (waited > std::chrono::microseconds(500)) {
            value.wait(old);
        } else if (waited > std::chrono::microseconds(20)) {
            std::this_thread::yield();
        }
    }
}

} // namespace

int ThreadPool::availableCores()
{
    const double cores = std::min<double>(QThread::idealThreadCount(), ControlGroup::own().cores);
    return std::clamp(int(std::ceil(cores)), 1, maxThreads);
}

ThreadPool::Heeding::Heeding(ThreadPool& pool, const Interruption* interruption)
    : m_pool(pool), m_formerInterruption(std::exchange(pool.m_interruption, interruption)),
      m_formerSince(std::exchange(pool.m_heedingSince, Interruption::now()))
{
}

ThreadPool::Heeding::~Heeding()
{
    m_pool.m_interruption = m_formerInterruption;
    m_pool.m_heedingSince = m_formerSince;
}

ThreadPool::ThreadPool(int threads)
{
    for (int worker = 1; worker < threads; ++worker) {
        m_workers.emplace_back(QThread::create([this, worker] { serve(size_t(worker)); }));
        m_workers.back()->start();
    }
}

ThreadPool::~ThreadPool()
{
    // The workers count themselves out and the count is then read, because ThreadSanitizer cannot
    // see through QThread::wait.
    m_unfinished = std::uint32_t(m_workers.size());
    m_stopping = true;
    ++m_round;
    m_round.notify_all();
    for (const auto& worker : m_workers) {
        worker->wait();
    }
    m_unfinished.load();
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
    m_round.notify_all();

    // The caller waits only for strips that a worker has begun, never for a worker to wake.
    takeStrips(0);
    for (auto left = m_unfinished.load(); left > 0; left = m_unfinished.load()) {
        awaitChange(m_unfinished, left);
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
            m_unfinished.notify_one();
        }
        range = m_unclaimed.load();
    }
}

void ThreadPool::serve(size_t worker)
{
    while (true) {
        const std::uint32_t round = m_round.load();
        if (m_stopping) {
            --m_unfinished;
            return;
        }
        takeStrips(worker);
        awaitChange(m_round, round);
    }
}

} // namespace biotope
