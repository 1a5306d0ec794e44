#include "core/lab/sweep_file.h"

#include "core/io/file_plan.h"
#include "core/lab/resuming.h"
#include "core/lab/sweep_summary.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

namespace biotope {
namespace {

/// Empty if there is none that can be read.
QJsonObject noteOf(const QString& table)
{
    return QFileInfo(table).isFile() && QFileInfo(notePath(table)).isFile()
               ? QJsonDocument::fromJson(readFile(notePath(table), maxNoteBytes)).object()
               : QJsonObject();
}

/// Refuses to replace what another shard of the same sweep has written.
void checkSameShard(const Sweep& sweep, const SweepJob& job, const QJsonObject& note)
{
    const QString written = note["shard"].toString();
    if (note["sweep"].toString() != sweep.fingerprint() || written.isEmpty()) {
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

QJsonObject noteFor(const Sweep& sweep, const Share& share, const QString& table)
{
    QJsonObject note = sweep.note(table);
    if (share.shard.count > 1) {
        QJsonArray earlier;
        for (const Seeds& seeds : share.earlier) {
            earlier << seeds.text();
        }
        note["shard"] = filled("%1/%2", share.shard.index, share.shard.count);
        note["earlier_seeds"] = earlier;
    }
    return note;
}

/// Begins the table and its note, and returns the runs that it lacks. Nothing if it was
/// interrupted.
std::optional<std::vector<std::uint32_t>> prepare(const Sweep& sweep, const SweepJob& job,
                                                  const Proceed& proceed)
{
    const QJsonObject former = noteOf(job.path);
    if (job.shard.count > 1 || job.shard.automatic) {
        checkSameShard(sweep, job, former);
    }
    Share share{job.shard, {}};
    std::set<size_t> finished;
    if (job.resume && !isStream(job.path) && QFileInfo::exists(job.path)) {
        share = at(notePath(job.path), [&] { return Share::of(sweep, job.shard, former); });
        SweepTable table(job.path);
        const auto written = checkSameSweep(sweep, table, share, job.threads, proceed);
        if (!written) {
            return std::nullopt;
        }
        finished = tidy(sweep, table, *written);
    } else {
        writeFile(job.path, sweep.header());
    }
    if (!isStream(job.path)) {
        writeNote(noteFor(sweep, share, job.path), job.path);
    }
    std::vector<std::uint32_t> lacking;
    for (std::uint32_t run = 0; run < sweep.runs(); ++run) {
        if (share.holds(sweep, run) && !finished.contains(run)) {
            lacking.push_back(run);
        }
    }
    return lacking;
}

} // namespace

void writeNote(const QJsonObject& note, const QString& table)
{
    writeFile(notePath(table), QJsonDocument(note).toJson());
}

bool SweepJob::run(const Sweep& sweep, const std::function<bool(size_t, size_t)>& proceed) const
{
    const bool isFile = !isStream(path);
    FilePlan files(sweep.inputs());
    files.writes(path);
    files.writes(isFile ? notePath(path) : QString());
    files.writes(summary);

    const auto lacking = prepare(sweep, *this, [&](size_t) { return proceed(0, 1); });
    if (!lacking) {
        return false;
    }

    std::optional<SweepSummary> settings;
    if (!summary.isEmpty()) {
        settings.emplace(sweep.header(), summary);
    }
    QFile file(path);
    file.open(QFileInfo(path).isFile() ? QIODevice::Append : QIODevice::WriteOnly);
    const auto take = [&](const Sweep::Rows& rows) {
        const QByteArray lines = sweep.lines(rows);
        if (file.write(lines) < 0 || !file.flush()) {
            throw Error(Text::tr("%1: writing failed; --resume will go on from the rows "
                                 "that it holds: %2"),
                        path, whyWritingFailed(file));
        }
        // A stream cannot be read back.
        if (settings && !isFile) {
            settings->add(lines);
        }
    };
    const auto finish = [&](bool complete) {
        file.close();
        if (resume && isFile) {
            SweepTable table(path);
            tidy(sweep, table, sweep.plan().seeds);
        }
        if (settings && complete && isFile) {
            SweepTable table(path);
            for (const SweepTable::Block& block : table.blocks()) {
                settings->add(table.text(block));
            }
        }
        if (settings && complete) {
            settings->commit();
        }
        return complete;
    };
    bool goesOn = true;
    try {
        return finish(sweep.perform(
            lacking->size(), [&](size_t index) { return (*lacking)[index]; }, threads, take,
            [&](size_t done) { return goesOn = proceed(done, lacking->size()); }));
    } catch (const RunsFailed&) {
        finish(goesOn);
        throw;
    }
}

} // namespace biotope
