#include "core/lab/sweep_file.h"

#include "core/io/file_plan.h"
#include "core/lab/resuming.h"
#include "core/lab/sweep_summary.h"

#include <QCryptographicHash>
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

/// Another sweep gets another name, so that none replaces what an interrupted one has left.
QString partialPath(const Sweep& sweep, const SweepJob& job)
{
    const QByteArray identity =
        filled("%1 %2/%3", sweep.fingerprint(), job.shard.index, job.shard.count).toUtf8() +
        sweep.header();
    return filled(
        "%1.%2.partial", QFileInfo(resolvedPath(job.path)).filePath(),
        QString(QCryptographicHash::hash(identity, QCryptographicHash::Sha256).toHex().left(8)));
}

void moveFile(const QString& from, const QString& to)
{
    std::error_code problem;
    std::filesystem::rename(resolvedPath(from), resolvedPath(to), problem);
    if (problem) {
        throw Error(Text::tr("%1: writing failed, and any older file is untouched: %2"), to,
                    QString::fromStdString(problem.message()));
    }
}

using RunNumbers = std::vector<std::uint32_t>;

/// Begins or tidies the table at `path`, writes its note, and returns the runs that it lacks.
/// Nothing if it was interrupted, and an InputError if the file holds anything else.
std::optional<RunNumbers> prepare(const Sweep& sweep, const SweepJob& job, const QString& path,
                                  const Proceed& proceed)
{
    Share share{job.shard, {}};
    std::set<size_t> finished;
    if (!isStream(path) && QFileInfo(path).size() > 0) {
        const QJsonObject note = noteOf(path);
        SweepTable table(path);
        if (note.isEmpty() ? !job.resume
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
std::pair<QString, std::optional<RunNumbers>> chooseTable(const Sweep& sweep, const SweepJob& job,
                                                          const Proceed& proceed)
{
    if (job.shard.count > 1 || job.shard.automatic) {
        checkSameShard(sweep, job, noteOf(job.path));
    }
    const QString partial = partialPath(sweep, job);
    try {
        return {job.path, prepare(sweep, job, job.path, proceed)};
    } catch (const InputError&) {
        if (isStream(job.path) || (job.resume && !QFileInfo::exists(partial))) {
            throw;
        }
    }
    return {partial, prepare(sweep, job, partial, proceed)};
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

    QString table;
    std::optional<RunNumbers> lacking;
    std::tie(table, lacking) = chooseTable(sweep, *this, [&](size_t) { return proceed(0, 1); });
    if (!lacking) {
        return false;
    }

    std::optional<SweepSummary> settings;
    if (!summary.isEmpty()) {
        settings.emplace(sweep.header(), summary);
    }
    QFile file(table);
    file.open(QFileInfo(table).isFile() ? QIODevice::Append : QIODevice::WriteOnly);
    const auto take = [&](const Sweep::Rows& rows) {
        const QByteArray lines = sweep.lines(rows);
        if (file.write(lines) < 0 || !file.flush()) {
            throw Error(Text::tr("%1: writing failed; --resume will go on from the rows "
                                 "that it holds: %2"),
                        table, whyWritingFailed(file));
        }
        // A stream cannot be read back.
        if (settings && !isFile) {
            settings->add(lines);
        }
    };
    const auto finish = [&](bool complete, bool anyFailed = false) {
        file.close();
        if (isFile) {
            SweepTable written(table);
            tidy(sweep, written, sweep.plan().seeds);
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
