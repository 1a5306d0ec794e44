#pragma once

#include "core/base/interruption.h"

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <memory>
#include <semaphore>
#include <vector>

namespace biotope {

/// Consecutive rows, from `begin` up to but not including `end`.
struct Rows {
    size_t begin = 0;
    size_t end = 0;

    size_t size() const { return end - begin; }
};

struct Strip : Rows {
    size_t index = 0;
    size_t worker = 0; ///< For scratch space only: it must not affect a result.
};

/// Workers that share a loop with the calling thread. One thread may call at a time. Workers start
/// when they are first needed and end when they have long been idle, so an idle pool costs nothing.
class ThreadPool {
public:
    static constexpr int maxThreads = 1024;
    /// The cores that this process may use.
    static int availableCores();

    /// While it lives, the pool's loops throw Abandoned once an interruption is overdue. With null,
    /// they always finish.
    class CancellationScope {
    public:
        CancellationScope(ThreadPool& pool, const Interruption* interruption);
        ~CancellationScope();
        CancellationScope(const CancellationScope&) = delete;
        CancellationScope& operator=(const CancellationScope&) = delete;

    private:
        ThreadPool& m_pool;
        const Interruption* m_formerInterruption;
        double m_formerSince;
    };

    explicit ThreadPool(int threads);
    ~ThreadPool();
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;

    size_t threads() const { return m_workers.size() + 1; }
    /// The wall time so far of the loops that were shared with the workers.
    double sharedSeconds() const { return m_sharedSeconds; }

    /// Done before each strip. A strip that may take long does it more often.
    void checkInterruption() const
    {
        if (m_interruption != nullptr && m_interruption->overdue(m_heedingSince)) {
            throw Abandoned();
        }
    }

    static size_t stripCount(size_t count, size_t grain) { return (count + grain - 1) / grain; }

    /// Calls `work` for each strip of `grain` items. The strips do not depend on the number of
    /// threads, so neither does anything that is gathered strip by strip.
    template <typename Work>
    void forStrips(size_t count, size_t grain, const Work& work)
    {
        const auto runStrip = [&](size_t index, size_t worker) {
            work(Strip{{index * grain, std::min(count, (index + 1) * grain)}, index, worker});
        };
        run(stripCount(count, grain), &runStrip,
            [](const void* callable, size_t index, size_t worker) {
                (*static_cast<decltype(&runStrip)>(callable))(index, worker);
            });
    }

    /// What `work(strip, list)` appends for each strip, joined in the order of the strips.
    template <typename Item, typename Work>
    std::vector<Item> collect(size_t count, size_t grain, const Work& work)
    {
        std::vector<std::vector<Item>> lists(stripCount(count, grain));
        forStrips(count, grain, [&](Strip strip) { work(strip, lists[strip.index]); });
        std::vector<Item> all;
        for (const auto& list : lists) {
            all.insert(all.end(), list.begin(), list.end());
        }
        return all;
    }

    /// Adds up `work(strip)` in the order of the strips.
    template <typename Sum, typename Work>
    Sum sum(size_t count, size_t grain, const Work& work)
    {
        std::vector<Sum> parts(stripCount(count, grain));
        forStrips(count, grain, [&](Strip strip) { parts[strip.index] = work(strip); });
        Sum total{};
        for (const Sum& part : parts) {
            total += part;
        }
        return total;
    }

private:
    using Trampoline = void (*)(const void* callable, size_t index, size_t worker);

    struct Worker {
        enum State : std::uint8_t { Absent, Awake, Asleep };

        std::atomic<State> state = Absent;
        std::binary_semaphore alarm{0};
    };

    /// Wakes those that sleep and, unless the pool is stopping, starts those that are absent.
    void rouse();
    /// False if nothing has come, and the worker has counted itself out.
    bool sleep(Worker& worker, std::uint32_t round);
    void run(size_t strips, const void* callable, Trampoline trampoline);
    void takeStrips(size_t worker);
    void serve(size_t worker);

    std::vector<Worker> m_workers;
    double m_sharedSeconds = 0;
    const Interruption* m_interruption = nullptr;
    double m_heedingSince = 0;
    const void* m_callable = nullptr;
    Trampoline m_trampoline = nullptr;
    std::exception_ptr m_failure;
    std::atomic<bool> m_failed = false;
    std::atomic<bool> m_stopping = false;
    alignas(64) std::atomic<std::uint64_t> m_unclaimed = 0; ///< First strip above, end below.
    alignas(64) std::atomic<std::uint32_t> m_unfinished = 0;
    alignas(64) std::atomic<std::uint32_t> m_round = 0;
};

/// One value for each of a pool's threads, each on cache lines of its own.
template <typename T>
class PerWorker {
public:
    void fit(const ThreadPool& pool) { m_slots.resize(pool.threads()); }
    T& operator[](const Strip& strip) { return m_slots[strip.worker].value; }

private:
    struct alignas(128) Slot {
        T value;
    };
    std::vector<Slot> m_slots;
};

} // namespace biotope
