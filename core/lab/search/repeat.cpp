#include "core/lab/search/repeat.h"

#include "core/lab/search/exploration.h"
#include "core/lab/search/fit.h"
#include "core/lab/sweep_resume.h"

namespace biotope {

namespace {

using Progress = std::function<bool(size_t, size_t)>;

std::optional<std::string> hashesOfSweep(const Json& note, int threads, const Progress& proceed)
{
    const Sweep sweep(SweepPlan::in(note));
    Share share{note.contains("shard") ? Shard::parse(textIn(note, "shard")) : Shard()};
    for (const std::string& seeds :
         note.contains("earlier_seeds") ? textsIn(note, "earlier_seeds") : Strings()) {
        share.earlier.push_back(Seeds::parse(seeds));
    }
    std::vector<std::uint32_t> runs;
    for (std::uint32_t run = 0; run < sweep.runs(); ++run) {
        if (share.holds(sweep, run)) {
            runs.push_back(run);
        }
    }
    HashChain hashes;
    bool goesOn = true;
    const auto take = [&](const Sweep::Rows& rows) { Sweep::addHashes(rows, hashes); };
    try {
        sweep.perform(
            runs.size(), [&](size_t index) { return runs[index]; }, threads, take,
            [&](size_t done) { return goesOn = proceed(done, runs.size()); });
    } catch (const RunsFailed&) {
        // They agree if they failed before too, for then they had no rows either.
        return goesOn ? std::optional(hashes.digest()) : std::nullopt;
    }
    return goesOn ? std::optional(hashes.digest()) : std::nullopt;
}

std::optional<std::string> hashesOfSearch(const Json& note, int threads, const Progress& proceed)
{
    const auto search = searchIn(note);
    while (search->done() < search->runs()) {
        if (!search->evaluatePending(
                threads, [&](Outcome outcome) { search->take(std::move(outcome)); },
                [&] { return proceed(search->done(), search->runs()); })) {
            return std::nullopt;
        }
    }
    return search->hashes();
}

} // namespace

std::unique_ptr<SettingsSearch> searchIn(const Json& note)
{
    if (note.contains("fit")) {
        return std::make_unique<Fit>(FitPlan::in(note));
    }
    return std::make_unique<Exploration>(ExplorePlan::in(note));
}

std::optional<bool> repeatStudy(const Json& note, int threads, const Progress& proceed)
{
    if (!note.contains("sweep") && !note.contains("fit") && !note.contains("explore")) {
        throw InputError(Text::tr("this is not the note of a sweep, a fit or an exploration"));
    }
    if (!note.contains(HashChain::noteKey)) {
        throw InputError(Text::tr(
            "this note has no hashes; the command that it names adds them when it has finished"));
    }
    const auto hashes =
        (note.contains("sweep") ? hashesOfSweep : hashesOfSearch)(note, threads, proceed);
    return hashes ? std::optional(*hashes == textIn(note, HashChain::noteKey)) : std::nullopt;
}

} // namespace biotope
