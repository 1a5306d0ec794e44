#include "core/lab/parallel_jobs.h"

#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>

namespace biotope {

namespace {

class OrderedWorkers {
public:
    OrderedWorkers(size_t count, int threads, const ParallelJobs::Job& job)
        : m_count(count), m_maxAhead(32 * size_t(threads)), m_job(job)
    {
        const int workers = int(std::min(count, size_t(threads)));
        for (int worker = 0; worker < workers; ++worker) {
            m_workers.emplace_back([this, each = threads / workers] { work(each); });
        }
    }

    ~OrderedWorkers() { stop(); }
    OrderedWorkers(const OrderedWorkers&) = delete;
    OrderedWorkers& operator=(const OrderedWorkers&) = delete;

    /// Waits a little for the next in order, and returns nothing if it has not come.
    ParallelJobs::Delivery next()
    {
        std::unique_lock lock(m_mutex);
        m_arrived.wait_for(lock, std::chrono::milliseconds(50),
                           [this] { return m_failure || m_finished.contains(m_delivered); });
        if (m_failure) {
            std::rethrow_exception(m_failure);
        }
        auto entry = m_finished.extract(m_delivered);
        if (!entry) {
            return nullptr;
        }
        ++m_delivered;
        m_roomMade.notify_one();
        return std::move(entry.mapped());
    }

    /// Returns the deliveries that were still waiting.
    std::map<size_t, ParallelJobs::Delivery> stop()
    {
        {
            const std::lock_guard lock(m_mutex);
            m_stopping.request();
        }
        m_roomMade.notify_all();
        for (std::thread& worker : m_workers) {
            if (worker.joinable()) {
                worker.join();
            }
        }
        const std::lock_guard lock(m_mutex);
        return std::exchange(m_finished, {});
    }

private:
    void work(int threads)
    {
        try {
            Machine machine(threads);
            const ThreadPool::CancellationScope cancellation(machine.pool, &m_stopping);
            while (const auto index = claim()) {
                if (ParallelJobs::Delivery delivery = m_job(*index, machine, m_stopping)) {
                    const std::lock_guard lock(m_mutex);
                    m_finished[*index] = std::move(delivery);
                }
                m_arrived.notify_one();
            }
        } catch (const Abandoned&) {
            return;
        } catch (...) {
            const std::lock_guard lock(m_mutex);
            m_failure = std::current_exception();
        }
    }

    std::optional<size_t> claim()
    {
        std::unique_lock lock(m_mutex);
        m_roomMade.wait(lock, [this] {
            return m_stopping.requested() || m_claimed < m_delivered + m_maxAhead;
        });
        return m_stopping.requested() || m_claimed == m_count ? std::nullopt
                                                              : std::optional(m_claimed++);
    }

    size_t m_count;
    size_t m_maxAhead;
    const ParallelJobs::Job& m_job;
    std::mutex m_mutex;
    std::condition_variable m_arrived;
    std::condition_variable m_roomMade;
    size_t m_claimed = 0;
    size_t m_delivered = 0;
    std::map<size_t, ParallelJobs::Delivery> m_finished;
    std::exception_ptr m_failure;
    Interruption m_stopping;
    std::vector<std::thread> m_workers;
};

} // namespace

bool ParallelJobs::run(size_t count, int threads, const Job& job, const Proceed& proceed)
{
    OrderedWorkers workers(count, threads, job);
    size_t done = 0;
    while (done < count && proceed(done)) {
        if (const Delivery delivery = workers.next()) {
            delivery();
            ++done;
        }
    }
    for (const auto& [index, delivery] : workers.stop()) {
        delivery();
        ++done;
    }
    return done == count;
}

} // namespace biotope
