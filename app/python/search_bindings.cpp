#include "app/python/bindings.h"
#include "core/lab/search/exploration.h"
#include "core/lab/search/fit.h"
#include "core/lab/search/miniature.h"
#include "core/lab/search/repeat.h"
#include "core/lab/search/search_job.h"

namespace biotope::python {

namespace {

using Threads = std::optional<std::int64_t>;
/// These two are what crosses to an executor's workers, and back.
using SentTrial = std::pair<std::vector<double>, std::uint64_t>;
using SentOutcome = std::pair<std::string, std::string>;

/// One call of `fit` or `explore`, or a worker's copy of it.
class SearchSession {
public:
    explicit SearchSession(const std::function<std::unique_ptr<SettingsSearch>()>& make)
        : m_search(unlocked(make))
    {
    }

    const SettingsSearch& search() const { return *m_search; }

    void open(const std::string& out, const std::string& companion, Threads threads)
    {
        m_job.emplace(*m_search, out, companion);
        m_threads = threadsOf(threads);
        untilDone(&SearchJob::resume);
    }
    void advance() { untilDone(&SearchJob::advance); }
    void finish()
    {
        runUnlocked([this] { m_job.value().finish(m_threads); });
    }
    /// Frees its files for others.
    void close() { m_job.reset(); }

    std::vector<SentTrial> pending()
    {
        std::vector<SentTrial> trials;
        for (const Trial& trial : m_search->pending()) {
            trials.emplace_back(trial.values, trial.seed);
        }
        return trials;
    }

    std::vector<SentOutcome> evaluate(const std::vector<SentTrial>& trials) const
    {
        return interruptibly([&](const Interruption& interruption) {
            Machine machine(1);
            const ThreadPool::CancellationScope cancellation(machine.pool, &interruption);
            std::vector<SentOutcome> outcomes;
            for (const auto& [values, seed] : trials) {
                const Outcome outcome = m_search->evaluate({values, seed}, machine, interruption);
                outcomes.emplace_back(outcome.text(), outcome.cause);
            }
            return outcomes;
        });
    }

    void take(const std::vector<SentOutcome>& outcomes)
    {
        for (const auto& [text, cause] : outcomes) {
            Outcome outcome =
                Outcome::parse(cellsOfLine(text), m_search->figureNames().size()).value();
            outcome.cause = cause;
            m_job.value().take(std::move(outcome));
        }
    }

private:
    void untilDone(bool (SearchJob::*work)(int, const std::function<bool()>&))
    {
        runInterruptibly([&](const Interruption& interruption) {
            if (!(m_job.value().*work)(m_threads, [&] { return !interruption.requested(); })) {
                throw Abandoned();
            }
        });
    }

    std::unique_ptr<SettingsSearch> m_search;
    std::optional<SearchJob> m_job;
    int m_threads = 1;
};

std::unique_ptr<SearchSession> fit(const WorldSource& source, const Strings& free,
                                   std::uint64_t runs, const std::string& targetName,
                                   const std::string& targetBytes)
{
    return std::make_unique<SearchSession>([&] {
        return std::make_unique<Fit>(FitPlan{{source, free, runs}, targetName, targetBytes});
    });
}

std::unique_ptr<SearchSession> explore(const WorldSource& source, const Strings& free,
                                       std::uint64_t runs, const Strings& axes,
                                       const std::string& best, int bins, std::uint64_t steps,
                                       bool isSmall, bool keepsPictures)
{
    return std::make_unique<SearchSession>([&] {
        ExplorePlan plan{{source, free, runs}, axes, best, bins, steps, false, keepsPictures};
        append(plan.source.assignments, isSmall ? miniatureOf(settingsOf(source)) : Strings());
        return std::make_unique<Exploration>(plan);
    });
}

} // namespace

void bindSearch(pybind11::module_& module)
{
    pybind11::class_<SearchSession>(module, "Search")
        .def_static("fit", fit)
        .def_static("explore", explore)
        .def_static("of_note",
                    [](const std::string& note) {
                        return std::make_unique<SearchSession>(
                            [&] { return searchIn(parseJsonObject(note, "note")); });
                    })
        .def("open", &SearchSession::open)
        .def("advance", &SearchSession::advance)
        .def("pending", &SearchSession::pending)
        .def("evaluate", &SearchSession::evaluate)
        .def("take", &SearchSession::take)
        .def("finish", &SearchSession::finish)
        .def("close", &SearchSession::close)
        .def("progress",
             [](const SearchSession& self) {
                 return std::pair(self.search().done(), self.search().runs());
             })
        .def("warnings", [](const SearchSession& self) { return self.search().warnings(); })
        .def("table", [](const SearchSession& self) { return Binary{self.search().table()}; })
        .def("note", [](const SearchSession& self, const std::string& out) {
            return jsonLine(self.search().note(out));
        });
}

} // namespace biotope::python
