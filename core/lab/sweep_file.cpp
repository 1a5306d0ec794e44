#include "core/lab/sweep_file.h"
#include "core/io/codecs/json.h"
#include "core/io/export/file_plan.h"
#include "core/io/load/provenance.h"
#include "core/lab/run_log.h"
#include "core/lab/sweep_resume.h"
#include "core/lab/sweep_summary.h"
#include "core/platform/files.h"

#include <nlohmann/json.hpp>

namespace biotope {
namespace {

/// Refuses to replace what another shard of the same sweep has written.
void checkSameShard(const Sweep& sweep, const SweepJob& job, const Json& note)
{
    const std::string written = optionalTextIn(note, "shard");
    if (optionalTextIn(note, "sweep") != sweep.fingerprint() || written.empty()) {
        return;
    }
    const Shard former = at(notePath(job.path), [&] { return Shard::parse(written); });
    // A part of a job array that is submitted again takes itself for the whole.
    if (former.index != job.shard.index ||
        (job.shard.automatic && former.count != job.shard.count)) {
        throw InputError(
            Text::tr(
                "%1: holds shard %2 of this sweep, and this is shard %3/%4; put {shard} in --out, "
                "give --shard I/N, or delete the file"),
            job.path, written, job.shard.index, job.shard.count);
    }
}

Json noteFor(const Sweep& sweep, const Share& share, const std::string& table)
{
    Json note = sweep.note(table);
    if (share.shard.count > 1) {
        Json earlier = Json::array();
        for (const Seeds& seeds : share.earlier) {
            earlier.push_back(seeds.text());
        }
        note["shard"] = filled("%1/%2", share.shard.index, share.shard.count);
        note["earlier_seeds"] = earlier;
    }
    return note;
}

using RunNumbers = std::vector<std::uint32_t>;

/// Begins or tidies the table at `path`, writes its note, and returns the runs that it lacks.
/// Nothing if it was interrupted, and an InputError if the file holds anything else.
std::optional<RunNumbers> prepare(const Sweep& sweep, const SweepJob& job, const std::string& path,
                                  const Proceed& proceed)
{
    Share share{job.shard, {}};
    std::set<size_t> finished;
    if (!isStream(path) && fileSize(path) > 0) {
        const Json note = noteOf(path);
        SweepTable table(path);
        if (!note.is_object() ? !job.resume
                              : !at(notePath(path), [&] { return isNoteOf(sweep, note); })) {
            refuseToResume(path, table.header() == sweep.header() ? 2 : 1);
        }
        share = at(notePath(path), [&] { return Share::of(sweep, job.shard, note); });
        const auto written = checkSameSweep(sweep, table, share, job.threads, proceed);
        if (!written) {
            return std::nullopt;
        }
        finished = tidy(sweep, table, *written);
    } else {
        writeFile(path, sweep.header());
    }
    if (!isStream(path)) {
        writeNote(noteFor(sweep, share, job.path), path);
    }
    RunNumbers lacking;
    for (std::uint32_t run = 0; run < sweep.runs(); ++run) {
        if (share.holds(sweep, run) && !finished.contains(run)) {
            lacking.push_back(run);
        }
    }
    return lacking;
}

/// The table that the runs go into, and those that it lacks.
std::pair<std::string, std::optional<RunNumbers>>
chooseTable(const Sweep& sweep, const SweepJob& job, const Proceed& proceed)
{
    if (job.shard.count > 1 || job.shard.automatic) {
        checkSameShard(sweep, job, noteOf(job.path));
    }
    const std::string partial = partialPath(
        job.path,
        filled("%1 %2/%3", sweep.fingerprint(), job.shard.index, job.shard.count) + sweep.header());
    try {
        return {job.path, prepare(sweep, job, job.path, proceed)};
    } catch (const InputError&) {
        if (isStream(job.path) || (job.resume && !pathExists(partial))) {
            throw;
        }
    }
    return {partial, prepare(sweep, job, partial, proceed)};
}

} // namespace

bool SweepJob::run(const Sweep& sweep, const std::function<bool(size_t, size_t)>& proceed) const
{
    const bool isFile = !isStream(path);
    FilePlan files(sweep.inputs());
    files.writes(path);
    files.writes(isFile ? notePath(path) : std::string());
    files.writes(summary);

    std::string table;
    std::optional<RunNumbers> lacking;
    std::tie(table, lacking) = chooseTable(sweep, *this, [&](size_t) { return proceed(0, 1); });
    if (!lacking) {
        return false;
    }

    std::optional<SweepSummary> settings;
    if (!summary.empty()) {
        settings.emplace(sweep.header(), summary);
    }
    std::optional<RunLogWriter> log(table);
    const auto take = [&](const Sweep::Rows& rows) {
        const std::string lines = sweep.lines(rows);
        log->add(lines);
        // A stream cannot be read back.
        if (settings && !isFile) {
            settings->add(lines);
        }
    };
    const auto finish = [&](bool complete, bool anyFailed = false) {
        log.reset();
        if (isFile) {
            SweepTable written(table);
            tidy(sweep, written, sweep.plan().seeds);
        }
        if (complete && isFile) {
            Json note = readNote(notePath(table));
            note[HashChain::noteKey] = hashesOfTable(table);
            writeNote(note, table);
        }
        if (settings && complete && isFile) {
            SweepTable written(table);
            for (const SweepTable::Block& block : written.blocks()) {
                settings->add(written.text(block));
            }
        }
        if (settings && complete) {
            settings->commit();
        }
        if (table != path && complete && !anyFailed) {
            moveFile(table, path);
            moveFile(notePath(table), notePath(path));
        } else if (table != path && warn) {
            warn(filled(
                Text::tr(
                    "%1 stays as it was until this sweep is complete; the runs so far are in %2"),
                path, table));
        }
        return complete;
    };
    bool goesOn = true;
    try {
        return finish(sweep.perform(
            lacking->size(), [&](size_t index) { return (*lacking)[index]; }, threads, take,
            [&](size_t done) { return goesOn = proceed(done, lacking->size()); }));
    } catch (const RunsFailed&) {
        finish(goesOn, true);
        throw;
    }
}

} // namespace biotope
