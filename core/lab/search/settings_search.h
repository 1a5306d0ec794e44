#pragma once

#include "core/lab/parallel_jobs.h"
#include "core/lab/search/search_space.h"
#include "core/lab/study_note.h"

#include <deque>

namespace biotope {

struct Image;

/// What has come of a trial.
struct Outcome {
    enum class End : std::uint8_t { Lived, DiedOut, Faulted };

    End end = End::Lived;
    std::uint64_t step = 0;
    std::string hash;
    std::vector<double> figures; ///< One for each of the search's figureNames().

    // A log does not keep the rest.
    std::string cause; ///< Of a fault.
    std::vector<float> course;
    std::shared_ptr<const Image> picture;

    /// Its cells of a log, from the step on.
    std::string text() const;
    /// Nothing if they are not those.
    static std::optional<Outcome> parse(std::span<const std::string> cells, size_t figures);
};

/// What all searches are asked.
struct SearchPlan {
    WorldSource source; ///< Its seed is that of the search, from which each run gets a new one.
    Strings free;
    std::uint64_t runs = 1000;

    static SearchPlan in(const Json& note);
};

/// Chooses its runs batch by batch, each from the outcomes of those before. The batches follow
/// from the plan alone, so it makes no difference where, or on how many threads, they are run.
class SettingsSearch {
public:
    virtual ~SettingsSearch() = default;
    SettingsSearch(const SettingsSearch&) = delete;
    SettingsSearch& operator=(const SettingsSearch&) = delete;

    const Testbed& testbed() const { return m_testbed; }
    const SearchSpace& space() const { return m_space; }
    size_t runs() const { return m_runs; }
    size_t done() const { return m_done; }
    size_t faulted() const { return m_faulted; }
    size_t diedOut() const { return m_diedOut; }
    /// Of the plan, and of the runs so far.
    virtual Strings warnings() const;

    /// The next trials, which need not wait for each other. None at the end.
    std::vector<Trial> pending();
    /// Any thread may call it. Abandoned if it is stopped.
    Outcome evaluate(const Trial& trial, Machine& machine, const Interruption& stopping) const;
    /// That of the first one that is pending.
    void take(Outcome outcome);
    /// Evaluates those that are pending. Each outcome is handed, in order and on this thread, to
    /// `deliver`, which must take() it. False if `proceed` has ended that early.
    bool evaluatePending(int threads, const std::function<void(Outcome)>& deliver,
                         const std::function<bool()>& proceed);

    virtual Strings figureNames() const = 0;
    std::string logHeader() const;
    /// For an outcome that is yet to be taken.
    std::string logLine(const Outcome& outcome) const;

    /// Its result so far, as CSV.
    virtual std::string table() const = 0;
    /// The one other file that it can make.
    virtual std::string companion(int threads) = 0;
    Json summary() const;
    /// It has the hashes once all runs are done.
    Json note(const std::string& out) const;
    /// The same for two searches only if their runs and results are.
    std::string fingerprint() const;
    const std::string& hashes() const { return m_hashes.digest(); }

protected:
    struct Candidate {
        size_t run;
        Point point;
        Trial trial;
    };

    /// `name` is its command's. With no free keys, it takes those that matter most.
    SettingsSearch(const char* name, const SearchPlan& plan);

    void reads(const std::string& path) { m_testbed.reads(path); }
    /// With a trial from the middle of the space, if the source cannot start by itself.
    std::unique_ptr<World> sample(Machine& machine) const;
    /// Each purpose has its own for each run.
    Random randomFor(size_t run, Purpose purpose) const { return {m_seed, 0, run, purpose}; }
    Point anyPoint(Random& random) const;

    /// Prepares the batch that begins at done(), and says how many runs it is to have.
    virtual size_t beginBatch() = 0;
    virtual Point propose(Random& random) const = 0;
    /// Makes something that is shown each step of one run, fills in its outcome, and says whether
    /// the run is to go on.
    virtual std::function<bool(const World&)> observer(Outcome& outcome) const = 0;
    /// Not for a run that has faulted.
    virtual void learn(Candidate candidate, Outcome outcome) = 0;
    /// Adds its own plan to a note, and the same as a command's words.
    virtual void describePlan(Json& note, Strings& words) const = 0;
    virtual void summarise(Json& summary) const = 0;

private:
    Json planNote(Strings& words) const;

    const char* m_name;
    Testbed m_testbed;
    SearchSpace m_space;
    std::uint64_t m_seed;
    size_t m_runs;
    size_t m_done = 0;
    size_t m_batchEnd = 0;
    std::deque<Candidate> m_pending;
    size_t m_faulted = 0;
    size_t m_diedOut = 0;
    std::string m_firstFault;
    HashChain m_hashes;
};

} // namespace biotope
