#include "core/lab/sweep_file.h"

#include "core/io/file_plan.h"
#include "core/io/files.h"
#include "core/io/json.h"
#include "core/lab/sweep_table.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>
#include <set>

namespace biotope {

namespace {

/// What a shard's file cannot say of itself lies beside it, for the merge.
QString notePath(const QString& path)
{
    return path + ".json";
}

/// Refuses to replace what another shard of the same sweep has written.
void checkSameShard(const Sweep& sweep, const SweepJob& job)
{
    const QString path = notePath(job.path);
    if (!QFileInfo::exists(path) || !QFileInfo::exists(job.path)) {
        return;
    }
    const QJsonObject note = QJsonDocument::fromJson(readFile(path, maxJsonBytes)).object();
    const QString written = note["shard"].toString();
    if (note["sweep"].toString() != sweep.fingerprint() || written.isEmpty()) {
        return;
    }
    const Shard former = at(path, [&] { return Shard::parse(written); });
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

/// Leaves only the finished runs in the file, in order, and returns them.
std::set<size_t> tidy(const Sweep& sweep, SweepTable& table)
{
    std::vector<SweepTable::Block> blocks = table.blocks();
    std::ranges::stable_sort(blocks, {}, &SweepTable::Block::run);
    OutputFile file(table.path());
    file.write(sweep.header());
    std::set<size_t> finished;
    for (const SweepTable::Block& block : blocks) {
        if (block.lastStep == sweep.lastStep() && finished.insert(block.run).second) {
            file.write(table.text(block));
        }
    }
    file.commit();
    return finished;
}

/// The columns cannot show every setting, so the file's first run is made again and compared.
/// Returns false if that was interrupted.
bool checkSameSweep(const Sweep& sweep, SweepTable& table, const SweepJob& job,
                    const Proceed& proceed)
{
    const auto refuse = [&](size_t line) {
        throw InputError(Text::tr("%1:%2: this is from another sweep, shard or version of Biotope, "
                                  "so it cannot be resumed"),
                         table.path(), line);
    };
    if (!table.header().isEmpty() && table.header() != sweep.header()) {
        refuse(1);
    }
    for (const SweepTable::Block& block : table.blocks()) {
        const bool cutShort = &block == &table.blocks().back() && sweep.plan().every > 0 &&
                              block.lastStep < sweep.lastStep();
        if (block.run >= sweep.runs() || !job.shard.holds(block.run) ||
            !table.text(block).startsWith(sweep.lead(block.run)) ||
            (block.lastStep != sweep.lastStep() && !cutShort)) {
            refuse(block.line);
        }
    }
    if (table.blocks().empty()) {
        return true;
    }
    const SweepTable::Block& first = table.blocks().front();
    return sweep.perform(
        1, [&](size_t) { return first.run; }, job.threads,
        [&](const Sweep::Rows& rows) {
            if (!sweep.lines(rows).startsWith(table.text(first))) {
                refuse(first.line);
            }
        },
        proceed);
}

/// "3, 7-9, 12"
QString listOf(const std::vector<size_t>& runs)
{
    constexpr qsizetype maxToName = 200;
    QStringList parts;
    for (size_t begin = 0, end = 1; begin < runs.size() && parts.size() <= maxToName;
         begin = end++) {
        while (end < runs.size() && runs[end] == runs[end - 1] + 1) {
            ++end;
        }
        parts << (parts.size() == maxToName ? "…"
                  : end - begin == 1        ? toText(runs[begin])
                                            : filled("%1-%2", runs[begin], runs[end - 1]));
    }
    return parts.join(", ");
}

/// What the shards' notes agree on. Without notes, only what the rows show is known.
struct Expectation {
    QString fingerprint;
    size_t runs = 0;
    std::uint64_t lastStep = 0;

    void add(const SweepTable& table)
    {
        for (const SweepTable::Block& block : table.blocks()) {
            runs = std::max(runs, block.run + 1);
            lastStep = std::max(lastStep, block.lastStep);
        }
        const QString path = notePath(table.path());
        if (!QFileInfo::exists(path)) {
            return;
        }
        const QJsonObject note = parseJsonObject(readFile(path, maxJsonBytes), path);
        at(path, [&] {
            runs = std::max<size_t>(runs, wholeIn(note, "runs", Sweep::maxRuns));
            lastStep = std::max(lastStep, wholeIn(note, "last_step", UINT64_MAX));
            if (const QString former = std::exchange(fingerprint, textIn(note, "sweep"));
                !former.isEmpty() && former != fingerprint) {
                throw InputError(Text::tr("this is from another sweep than the files before it"));
            }
        });
    }
};

} // namespace

bool SweepJob::run(const Sweep& sweep, const std::function<bool(size_t, size_t)>& proceed) const
{
    const bool isFile = !isStream(path);
    FilePlan files;
    files.reads(sweep.plan().source.file());
    files.writes(path);
    files.writes(isFile && shard.count > 1 ? notePath(path) : QString());
    QLockFile lock(path + ".lock");
    // Of a lock from another node, only its age and the kernel can say that nobody holds it.
    lock.setStaleLockTime(1);
    if (isFile && !lock.tryLock() && lock.error() == QLockFile::LockFailedError) {
        throw InputError(Text::tr("%1: another sweep is writing it; if none is, delete %2"), path,
                         path + ".lock");
    }

    if (shard.count > 1 || shard.automatic) {
        checkSameShard(sweep, *this);
    }

    std::set<size_t> finished;
    if (resume && isFile && QFileInfo::exists(path)) {
        SweepTable table(path);
        if (!checkSameSweep(sweep, table, *this, [&](size_t) { return proceed(0, 1); })) {
            return false;
        }
        finished = tidy(sweep, table);
    } else {
        writeFile(path, sweep.header());
    }
    if (isFile && shard.count > 1) {
        const QJsonObject note{{"sweep", sweep.fingerprint()},
                               {"shard", filled("%1/%2", shard.index, shard.count)},
                               {"runs", qint64(sweep.runs())},
                               {"last_step", toText(sweep.lastStep())},
                               {"command", sweep.plan().commandLine(path)}};
        writeFile(notePath(path), QJsonDocument(note).toJson());
    }

    // Only the gaps among the finished runs are listed, so that a long sweep takes no more memory
    // than a short one.
    const size_t firstUntouched = finished.empty() ? 0 : *finished.rbegin() / shard.count + 1;
    std::vector<size_t> gaps;
    for (size_t position = 0; position < firstUntouched; ++position) {
        if (!finished.contains(shard.runAt(position))) {
            gaps.push_back(shard.runAt(position));
        }
    }
    const size_t count = shard.share(sweep.runs()) - finished.size();

    QFile file(path);
    file.open(QFileInfo(path).isFile() ? QIODevice::Append : QIODevice::WriteOnly);
    const auto sortIn = [&] {
        file.close();
        if (!gaps.empty()) {
            SweepTable table(path);
            tidy(sweep, table);
        }
    };
    bool complete = false;
    try {
        complete = sweep.perform(
            count,
            [&](size_t index) {
                return index < gaps.size() ? gaps[index]
                                           : shard.runAt(firstUntouched + index - gaps.size());
            },
            threads,
            [&](const Sweep::Rows& rows) {
                if (file.write(sweep.lines(rows)) < 0 || !file.flush()) {
                    throw Error(Text::tr("%1: writing failed; --resume will go on from the rows "
                                         "that it holds: %2"),
                                path, whyWritingFailed(file));
                }
            },
            [&](size_t done) { return proceed(done, count); });
    } catch (const RunsFailed&) {
        sortIn();
        throw;
    }
    sortIn();
    return complete;
}

void mergeSweeps(const QStringList& paths, const QString& out)
{
    FilePlan files;
    for (const QString& path : paths) {
        files.reads(path);
        files.reads(notePath(path));
    }
    files.writes(out);
    // There may be more shards than files can be open, so each is read whole and closed.
    QByteArray header;
    Expectation expected;
    std::map<size_t, std::pair<std::uint64_t, QByteArray>> runs;
    for (const QString& path : paths) {
        SweepTable table(path);
        expected.add(table);
        if (header.isEmpty()) {
            header = table.header();
        }
        if (!table.header().isEmpty() && table.header() != header) {
            throw InputError("%1:1: %2", path,
                             Text::tr("this is from another sweep than the files before it"));
        }
        for (const SweepTable::Block& block : table.blocks()) {
            const QByteArray text = table.text(block);
            auto& [lastStep, known] = runs[block.run];
            if (!known.startsWith(text) && !text.startsWith(known)) {
                throw InputError("%1:%2: %3", path, block.line,
                                 Text::tr("this is from another sweep than the files before it"));
            }
            if (text.size() > known.size()) {
                lastStep = block.lastStep;
                known = text;
            }
        }
    }
    std::vector<size_t> missing;
    for (size_t run = 0; run < std::max<size_t>(expected.runs, 1); ++run) {
        if (const auto found = runs.find(run);
            found == runs.end() || found->second.first != expected.lastStep) {
            missing.push_back(run);
        }
    }
    if (!missing.empty()) {
        throw InputError(Text::tr("nothing was merged, because these runs are missing: %1"),
                         listOf(missing));
    }

    OutputFile file(out);
    file.write(header);
    for (const auto& [run, rows] : runs) {
        file.write(rows.second);
    }
    file.commit();
}

} // namespace biotope
