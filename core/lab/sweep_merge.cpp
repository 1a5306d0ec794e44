#include "core/lab/sweep_merge.h"

#include "core/io/file_plan.h"
#include "core/io/json.h"
#include "core/io/provenance.h"
#include "core/lab/sweep_file.h"
#include "core/lab/sweep_summary.h"
#include "core/lab/sweep_table.h"

#include <QFileInfo>

namespace biotope {
namespace {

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
    QJsonObject note; ///< The last that was read.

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
        note = parseJsonObject(readFile(path, maxNoteBytes), path);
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

void mergeSweeps(const QStringList& paths, const QString& out, const QString& summary)
{
    FilePlan files;
    for (const QString& path : paths) {
        files.reads(path);
        files.reads(notePath(path));
    }
    files.writes(out);
    files.writes(isStream(out) ? QString() : notePath(out));
    files.writes(summary);
    // There may be more shards than files can be open, so each is read whole and closed.
    QByteArray header;
    Expectation expected;
    std::map<size_t, std::pair<SweepTable::Block, QByteArray>> runs;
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
            auto& [longest, known] = runs[block.run];
            if (!known.startsWith(text) && !text.startsWith(known)) {
                throw InputError("%1:%2: %3", path, block.line,
                                 Text::tr("this is from another sweep than the files before it"));
            }
            if (text.size() > known.size()) {
                longest = block;
                known = text;
            }
        }
    }
    std::vector<size_t> missing;
    for (size_t run = 0; run < std::max<size_t>(expected.runs, 1); ++run) {
        if (const auto found = runs.find(run);
            found == runs.end() || !found->second.first.isWhole(expected.lastStep)) {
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
    if (QJsonObject note = expected.note; !note.isEmpty() && !isStream(out)) {
        const QString command = note["command"].toString();
        note["command"] =
            command.left(command.lastIndexOf(" --out ")) + " --out " + shellLine({out});
        note.remove("shard");
        note.remove("earlier_seeds");
        writeNote(note, out);
    }
    if (!summary.isEmpty()) {
        SweepSummary settings(header, summary);
        for (const auto& [run, rows] : runs) {
            settings.add(rows.second);
        }
        settings.commit();
    }
}

} // namespace biotope
