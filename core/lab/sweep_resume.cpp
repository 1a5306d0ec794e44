#include "core/lab/sweep_resume.h"
#include "core/io/codecs/json.h"
#include "core/platform/files.h"

#include <nlohmann/json.hpp>

namespace biotope {
namespace {

using Block = SweepTable::Block;

size_t renumbered(const Sweep& sweep, const Block& block, const Seeds& written)
{
    return sweep.plan().seeds.runOf(written.settingOf(block.run), written.seedOf(block.run));
}

std::string withNumber(const std::string& lines, size_t run)
{
    std::string changed;
    for (const std::string& line : split(chopped(lines, 1), '\n')) {
        changed += toText(run) + ',' + after(line, ',') + '\n';
    }
    return changed;
}

/// The first block that is no run of the share, if the table was numbered by those seeds.
const Block* misfit(const Sweep& sweep, SweepTable& table, const Share& share, const Seeds& written)
{
    for (const Block& block : table.blocks()) {
        if (!sweep.plan().seeds.contains(written.seedOf(block.run))) {
            return &block;
        }
        const size_t run = renumbered(sweep, block, written);
        const bool cutShort = &block == &table.blocks().back() && sweep.plan().every > 0 &&
                              block.lastStep < sweep.lastStep();
        if (run >= sweep.runs() || !share.holds(sweep, run) ||
            !withNumber(table.text(block), run).starts_with(sweep.lead(run)) ||
            (!block.isWhole(sweep.lastStep()) && !cutShort)) {
            return &block;
        }
    }
    return nullptr;
}

} // namespace

bool isNoteOf(const Sweep& sweep, const Json& note)
{
    if (!member(note, "seeds").is_string()) {
        return false;
    }
    const Seeds seeds = Seeds::parse(optionalTextIn(note, "seeds"));
    return optionalTextIn(note, "sweep") == sweep.fingerprintWith(seeds) &&
           sweep.plan().seeds.contains(seeds);
}

void refuseToResume(const std::string& path, size_t line)
{
    throw InputError(Text::tr("%1:%2: this is from another sweep, shard or version of Biotope, "
                              "so it cannot be resumed"),
                     path, line);
}

Share Share::of(const Sweep& sweep, const Shard& shard, const Json& note)
{
    Share share{shard, {}};
    if (!isNoteOf(sweep, note)) {
        return share;
    }
    const Seeds latest = Seeds::parse(optionalTextIn(note, "seeds"));
    for (const auto& text : member(note, "earlier_seeds")) {
        share.earlier.push_back(Seeds::parse(textOf(text)));
    }
    if (latest != sweep.plan().seeds) {
        share.earlier.push_back(latest);
    }
    return share;
}

bool Share::holds(const Sweep& sweep, size_t run) const
{
    const Seeds& now = sweep.plan().seeds;
    for (const Seeds& seeds : earlier) {
        if (seeds.contains(now.seedOf(run))) {
            return shard.holds(seeds.runOf(now.settingOf(run), now.seedOf(run)));
        }
    }
    return shard.holds(run);
}

std::set<size_t> tidy(const Sweep& sweep, SweepTable& table, const Seeds& written)
{
    std::vector<Block> blocks = table.blocks();
    std::ranges::stable_sort(blocks, {}, &Block::run);
    OutputFile file(table.path());
    file.write(sweep.header());
    std::set<size_t> finished;
    for (const Block& block : blocks) {
        if (const size_t run = renumbered(sweep, block, written);
            block.isWhole(sweep.lastStep()) && finished.insert(run).second) {
            file.write(withNumber(table.text(block), run));
        }
    }
    table.close();
    file.commit();
    return finished;
}

std::optional<Seeds> checkSameSweep(const Sweep& sweep, SweepTable& table, Share& share,
                                    int threads, const Proceed& proceed)
{
    const auto refuse = [&](size_t line) { refuseToResume(table.path(), line); };
    if (!table.header().empty() && table.header() != sweep.header()) {
        refuse(1);
    }
    Seeds written = sweep.plan().seeds;
    if (table.blocks().empty()) {
        return written;
    }
    if (const Block* stranger = misfit(sweep, table, share, written)) {
        // Without a note, the table's own seeds are the best guess.
        if (share.earlier.empty()) {
            const auto [least, most] = std::ranges::minmax(table.blocks(), {}, &Block::seed);
            const std::uint64_t first = share.shard.count > 1 ? written.first : least.seed;
            share.earlier.push_back({std::max<std::uint64_t>(most.seed - first + 1, 1), first});
        }
        written = share.earlier.back();
        if (misfit(sweep, table, share, written) != nullptr) {
            refuse(stranger->line);
        }
    }
    // The columns cannot show every setting, so the first run is made again and compared. So is the
    // first that a condition has stopped.
    std::vector<const Block*> probes{&table.blocks().front()};
    const auto stopped = std::ranges::find_if(table.blocks(), [&](const Block& block) {
        return block.stopped.value_or(false) && block.lastStep < sweep.lastStep();
    });
    if (stopped != table.blocks().end() && stopped != table.blocks().begin()) {
        probes.push_back(&*stopped);
    }
    const auto runAt = [&](size_t probe) { return renumbered(sweep, *probes[probe], written); };
    const auto compare = [&](const Sweep::Rows& rows) {
        const Block& block = *probes[rows.front().run == runAt(0) ? 0 : 1];
        if (!sweep.lines(rows).starts_with(withNumber(table.text(block), rows.front().run))) {
            refuse(block.line);
        }
    };
    return sweep.perform(probes.size(), runAt, threads, compare, proceed) ? std::optional(written)
                                                                          : std::nullopt;
}

} // namespace biotope
