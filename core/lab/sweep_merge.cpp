#include "core/lab/sweep_merge.h"
#include "core/io/codecs/json.h"
#include "core/io/export/file_plan.h"
#include "core/io/load/provenance.h"
#include "core/lab/run_log.h"
#include "core/lab/sweep_file.h"
#include "core/lab/sweep_summary.h"
#include "core/lab/sweep_table.h"
#include "core/platform/files.h"

#include <nlohmann/json.hpp>

namespace biotope {
namespace {

/// "3, 7-9, 12"
std::string listOf(const std::vector<size_t>& runs)
{
    constexpr size_t maxToName = 200;
    Strings parts;
    for (size_t begin = 0, end = 1; begin < runs.size() && parts.size() <= maxToName;
         begin = end++) {
        while (end < runs.size() && runs[end] == runs[end - 1] + 1) {
            ++end;
        }
        parts.push_back(parts.size() == maxToName ? "…"
                        : end - begin == 1        ? toText(runs[begin])
                                                  : filled("%1-%2", runs[begin], runs[end - 1]));
    }
    return joined(parts, ", ");
}

/// What the shards' notes agree on. Without notes, only what the rows show is known.
struct Expectation {
    std::string fingerprint;
    size_t runs = 0;
    std::uint64_t lastStep = 0;
    Json note = Json::object(); ///< The last that was read.

    void add(const SweepTable& table)
    {
        for (const SweepTable::Block& block : table.blocks()) {
            runs = std::max(runs, block.run + 1);
            lastStep = std::max(lastStep, block.lastStep);
        }
        const std::string path = notePath(table.path());
        if (!pathExists(path)) {
            return;
        }
        note = readNote(path);
        at(path, [&] {
            runs = std::max<size_t>(runs, wholeIn(note, "runs", Sweep::maxRuns));
            lastStep = std::max(lastStep, wholeIn(note, "last_step", UINT64_MAX));
            if (const std::string former = std::exchange(fingerprint, textIn(note, "sweep"));
                !former.empty() && former != fingerprint) {
                throw InputError(Text::tr("this is from another sweep than the files before it"));
            }
        });
    }
};

} // namespace

void mergeSweeps(const Strings& paths, const std::string& out, const std::string& summary)
{
    FilePlan files;
    for (const std::string& path : paths) {
        files.reads(path);
        files.reads(notePath(path));
    }
    files.writes(out);
    files.writes(isStream(out) ? std::string() : notePath(out));
    files.writes(summary);
    // There may be more shards than files can be open, so each is read whole and closed.
    std::string header;
    Expectation expected;
    std::map<size_t, std::pair<SweepTable::Block, std::string>> runs;
    for (const std::string& path : paths) {
        SweepTable table(path);
        expected.add(table);
        if (header.empty()) {
            header = table.header();
        }
        if (!table.header().empty() && table.header() != header) {
            throw InputError("%1:1: %2", path,
                             Text::tr("this is from another sweep than the files before it"));
        }
        for (const SweepTable::Block& block : table.blocks()) {
            const std::string text = table.text(block);
            auto& [longest, known] = runs[block.run];
            if (!known.starts_with(text) && !text.starts_with(known)) {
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
    if (Json note = expected.note; !note.empty() && !isStream(out)) {
        const std::string command = optionalTextIn(note, "command");
        note["command"] = beforeLast(command, " --out ") + " --out " + shellLine({out});
        note[HashChain::noteKey] = hashesOfTable(out);
        note.erase("shard");
        note.erase("earlier_seeds");
        writeNote(note, out);
    }
    if (!summary.empty()) {
        SweepSummary settings(header, summary);
        for (const auto& [run, rows] : runs) {
            settings.add(rows.second);
        }
        settings.commit();
    }
}

} // namespace biotope
