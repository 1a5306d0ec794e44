#include "core/io/snapshot/journal_file.h"
#include "core/io/snapshot/command_bytes.h"
#include "core/world/world.h"

#include <unordered_map>

// docs/formats.md gives the layout.

namespace biotope {

namespace {

using Entries = std::vector<std::shared_ptr<const Timeline::Entry>>;

/// Gives each thing that branches share one number.
template <typename T>
class Numbering {
public:
    explicit Numbering(std::vector<std::shared_ptr<const T>>& items) : m_items(items) {}

    std::uint64_t operator()(const std::shared_ptr<const T>& item)
    {
        const auto [known, isNew] = m_numbers.try_emplace(item.get(), m_items.size());
        if (isNew) {
            m_items.push_back(item);
        }
        return known->second;
    }

private:
    std::vector<std::shared_ptr<const T>>& m_items;
    std::unordered_map<const T*, std::uint64_t> m_numbers;
};

class IndexWriter {
public:
    IndexWriter(StoredJournal& stored, Bytes& bytes)
        : m_writer(bytes), m_state(stored.states), m_ancestry(stored.ancestries)
    {
    }

    void write(const Journal& journal, const JournalPosition& place)
    {
        m_state(journal[place.branch].start);
        put(place.branch, place.moment.step, place.moment.commands, place.leaving, journal.nextId);
        Entries entries;
        Numbering number(entries);
        for (const Branch& branch : journal.branches) {
            std::ranges::for_each(branch.timeline.log, std::ref(number));
        }
        list(entries, [this](const auto& entry) {
            put(entry->step, entry->gesture);
            writeCommand(m_writer, entry->command);
        });
        list(journal.branches, [&](const Branch& branch) {
            write(branch);
            list(branch.timeline.log, [&](const auto& entry) { put(number(entry)); });
            write(branch.timeline);
        });
    }

private:
    template <typename... Numbers>
    void put(Numbers... numbers)
    {
        (m_writer.put(std::uint64_t(numbers)), ...);
    }
    template <typename Items, typename Write>
    void list(const Items& items, const Write& write)
    {
        put(items.size());
        std::ranges::for_each(items, write);
    }

    void write(const Branch& branch)
    {
        put(branch.id, branch.parent, branch.fork, branch.root, m_state(branch.start));
        writeText(m_writer, branch.name);
        list(branch.names.byKey, [this](const auto& named) {
            put(named.first.population, named.first.isGroup, named.first.id);
            writeText(m_writer, named.second);
        });
        list(branch.onRestart, [this](const auto& setting) {
            writeCommand(m_writer, SetParameter{setting.first, setting.second});
        });
        list(branch.bookmarks, [this](const auto& bookmark) {
            put(bookmark.first);
            writeText(m_writer, bookmark.second);
        });
    }

    void write(const Timeline& timeline)
    {
        put(timeline.last, timeline.forgotten);
        list(timeline.keyframes, [this](const Timeline::Keyframe& keyframe) {
            put(keyframe.moment.step, keyframe.moment.commands, m_state(keyframe.state),
                m_ancestry(keyframe.ancestry));
        });
        list(timeline.checks, [this](const Timeline::Check& check) {
            put(check.moment.step, check.moment.commands, check.hash);
        });
        list(timeline.gaps, [this](const Timeline::Gap& gap) { put(gap.from, gap.to); });
        list(timeline.marks, [this](const Timeline::Mark& mark) {
            put(mark.moment.step, mark.moment.commands, mark.cause);
            writeText(m_writer, mark.subject);
        });
    }

    ByteWriter m_writer;
    Numbering<WorldState> m_state;
    Numbering<Ancestry> m_ancestry;
};

void requireFit(bool valid)
{
    if (!valid) {
        throw InputError(Text::tr("its parts do not fit together"));
    }
}

template <typename Items, typename Key>
bool ascends(const Items& items, const Key& key)
{
    return std::ranges::adjacent_find(items, std::greater_equal(), key) == items.end();
}

void check(const Timeline& timeline)
{
    requireFit(!timeline.keyframes.empty() && !timeline.checks.empty() &&
               std::ranges::is_sorted(timeline.log, {}, &Timeline::Entry::step) &&
               ascends(timeline.keyframes, &Timeline::Keyframe::moment) &&
               ascends(timeline.checks, &Timeline::Check::moment) &&
               ascends(timeline.gaps, &Timeline::Gap::to) && timeline.contains(timeline.end()));
    for (const Timeline::Keyframe& keyframe : timeline.keyframes) {
        requireFit(timeline.contains(keyframe.moment) &&
                   keyframe.state->step == keyframe.moment.step &&
                   std::ranges::binary_search(timeline.checks, keyframe.moment, {},
                                              &Timeline::Check::moment));
    }
    requireFit(
        std::ranges::all_of(timeline.checks,
                            [&](const auto& check) { return timeline.contains(check.moment); }) &&
        std::ranges::all_of(timeline.marks,
                            [&](const auto& mark) { return timeline.contains(mark.moment); }) &&
        std::ranges::all_of(timeline.gaps, [&](const auto& gap) {
            return gap.from < gap.to && gap.to <= timeline.last;
        }));
}

class IndexReader {
public:
    IndexReader(const StoredJournal& stored, const KindRegistry& kinds)
        : m_stored(stored), m_kinds(kinds), m_reader(stored.index)
    {
    }

    std::pair<Journal, JournalPosition> read()
    {
        const JournalPosition place{number(), moment(), number() != 0};
        Journal journal{.nextId = number()};
        Entries entries;
        list(SIZE_MAX, [&] {
            entries.push_back(std::make_shared<const Timeline::Entry>(
                Timeline::Entry{number(), number(UINT64_MAX), readCommand(m_reader, m_kinds)}));
        });
        list(std::min(Journal::maxBranches, m_stored.histories.size()), [&] {
            Branch branch = readBranch();
            branch.history = History::restore(m_stored.histories[journal.branches.size()]);
            list(Timeline::maxCommands, [&] { branch.timeline.log.push_back(oneOf(entries)); });
            read(branch.timeline);
            check(branch.timeline);
            // The state at the present is the snapshot's own.
            const Moment end = branch.timeline.end();
            requireFit(branch.timeline.keyframes.back().moment == end ||
                       (branch.id == place.branch && place.moment == end));
            journal.branches.push_back(std::move(branch));
        });
        requireFit(m_reader.remaining() == 0 && ascends(journal.branches, &Branch::id) &&
                   journal.find(place.branch) != nullptr && journal.branches.front().id > 0 &&
                   journal.branches.back().id < journal.nextId &&
                   journal[place.branch].timeline.contains(place.moment));
        return {std::move(journal), place};
    }

private:
    std::uint64_t number(std::uint64_t limit = World::maxSteps)
    {
        const auto value = m_reader.get<std::uint64_t>();
        requireFit(value <= limit);
        return value;
    }
    Moment moment()
    {
        return {number(), size_t(number(std::min<std::uint64_t>(World::maxSteps, SIZE_MAX)))};
    }
    template <typename T>
    const T& oneOf(const std::vector<T>& items)
    {
        requireFit(!items.empty());
        return items[number(items.size() - 1)];
    }
    template <typename Read>
    void list(size_t limit, const Read& read)
    {
        for (size_t left = readCount(m_reader, limit); left > 0; --left) {
            read();
        }
    }

    Branch readBranch()
    {
        Branch branch{.id = number(), .parent = number(), .fork = number(), .root = number()};
        branch.start = oneOf(m_stored.states);
        branch.name = firstLetters(readText(m_reader), Names::maxLetters);
        list(SIZE_MAX, [&] {
            const Names::Key key{Serial(number(idLimit)), number() != 0, number(idLimit)};
            branch.names.set(key, readText(m_reader));
        });
        list(SIZE_MAX, [&] {
            const Command command = readCommand(m_reader, m_kinds);
            requireFit(std::holds_alternative<SetParameter>(command));
            branch.onRestart[std::get<SetParameter>(command).parameter] =
                std::get<SetParameter>(command).value;
        });
        list(Branch::maxBookmarks, [&] {
            const std::uint64_t step = number();
            branch.bookmarks[step] = firstLetters(readText(m_reader), Names::maxLetters);
        });
        return branch;
    }

    void read(Timeline& timeline)
    {
        timeline.last = number();
        timeline.forgotten = number();
        list(SIZE_MAX, [&] {
            timeline.keyframes.push_back(
                {moment(), oneOf(m_stored.states), oneOf(m_stored.ancestries)});
            timeline.keyframes.back().measure();
        });
        list(SIZE_MAX, [&] { timeline.checks.push_back({moment(), number(UINT64_MAX)}); });
        list(SIZE_MAX, [&] { timeline.gaps.push_back({number(), number()}); });
        list(Timeline::maxMarks, [&] {
            using Cause = Timeline::Mark::Cause;
            timeline.marks.push_back(
                {moment(), Cause(number(std::uint64_t(Cause::Extinction))), readText(m_reader)});
        });
    }

    const StoredJournal& m_stored;
    const KindRegistry& m_kinds;
    ByteReader m_reader;
};

} // namespace

StoredJournal storeJournal(const Journal& journal, const JournalPosition& place)
{
    StoredJournal stored;
    IndexWriter(stored, stored.index).write(journal, place);
    for (const Branch& branch : journal.branches) {
        stored.histories.push_back(branch.history.store());
    }
    return stored;
}

std::pair<Journal, JournalPosition> restoreJournal(const StoredJournal& stored,
                                                   const KindRegistry& kinds)
{
    return IndexReader(stored, kinds).read();
}

} // namespace biotope
