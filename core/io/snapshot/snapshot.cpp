#include "core/io/snapshot/snapshot.h"
#include "core/base/version.h"
#include "core/io/codecs/json.h"
#include "core/io/codecs/snapshot_magic.h"
#include "core/io/snapshot/journal_file.h"
#include "core/io/snapshot/packer.h"
#include "core/platform/files.h"

#include <nlohmann/json.hpp>
#include <xxhash.h>

// docs/formats.md gives the layout.

namespace biotope {
namespace {

constexpr size_t maxHeaderBytes = 32 << 20;

Json describe(const Viewpoint& viewpoint, const Scenario& scenario)
{
    Json view{{"x", viewpoint.centre.x}, {"y", viewpoint.centre.y}, {"width", viewpoint.width}};
    if (viewpoint.selected && scenario.find(viewpoint.selected->population) != nullptr) {
        view["selected"] = Json{{"population", scenario.plan(viewpoint.selected->population).name},
                                {"id", toText(viewpoint.selected->id)}};
    }
    return view;
}

Json describe(const Names& names, const Scenario& scenario)
{
    Json described = Json::object();
    for (const auto& [key, name] : names.byKey) {
        if (const PopulationPlan* plan = scenario.find(key.population)) {
            described[plan->name + (key.isGroup ? ".group." : ".") + toText(key.id)] = name;
        }
    }
    return described;
}

Names namesOf(const Json& described, const Scenario& scenario)
{
    Names names;
    for (auto entry = described.begin(); described.is_object() && entry != described.end();
         ++entry) {
        const Strings parts = split(entry.key(), '.');
        if (const PopulationPlan* plan = scenario.find(parts.front())) {
            names.set({plan->serial, parts.size() > 2,
                       parseNumber<std::uint64_t>(parts.back()).value_or(0)},
                      textOf(*entry));
        }
    }
    return names;
}

Viewpoint viewpointOf(const Json& view, const Scenario& scenario)
{
    constexpr double far = 1e12;
    Viewpoint viewpoint{
        {float(numberIn(view, "x", -far, far)), float(numberIn(view, "y", -far, far))},
        float(numberIn(view, "width", 0, far))};
    if (const Json& selected = member(view, "selected"); !selected.empty()) {
        viewpoint.selected = {scenario.serialOf(textIn(selected, "population")),
                              wholeIn(selected, "id", UINT64_MAX)};
    }
    return viewpoint;
}

void describeAttachments(const Snapshot& snapshot, Json& header)
{
    Json files = Json::array();
    for (const FileMark& mark : snapshot.files) {
        files.push_back(Json{{"bytes", toText(mark.bytes)},
                             {"digest", toText(mark.digest)},
                             {"step", toText(mark.step)}});
    }
    Json drafts = Json::array();
    for (const RulesFile& draft : snapshot.editor.drafts) {
        drafts.push_back(Json{{"name", draft.name}, {"text", draft.text}});
    }
    header["files"] = files;
    header["drafts"] = drafts;
    header["document"] = snapshot.editor.documentPath;
}

void readAttachments(const Json& header, Snapshot& snapshot)
{
    for (const Json& mark : member(header, "files")) {
        snapshot.files.push_back({wholeIn(mark, "bytes", INT64_MAX),
                                  wholeIn(mark, "digest", UINT64_MAX),
                                  wholeIn(mark, "step", World::maxSteps)});
    }
    for (const auto& draft : member(header, "drafts")) {
        snapshot.editor.drafts.push_back({textIn(draft, "name"), textIn(draft, "text")});
    }
    snapshot.editor.documentPath = optionalTextIn(header, "document");
    if (constexpr size_t maxDrafts = 256;
        snapshot.files.size() > Snapshot::maxFiles || snapshot.editor.drafts.size() > maxDrafts) {
        throw InputError(Text::tr("its parts do not fit together"));
    }
}

/// What describes the journal's tables may be large, so it is itself packed, and they follow it.
StoredTable describe(const StoredJournal& journal, Packer& following)
{
    Json states = Json::array();
    Json ancestries = Json::array();
    Json histories = Json::array();
    for (const auto& state : std::span(journal.states).subspan(1)) {
        states.push_back(following.describe(*state));
    }
    for (const auto& ancestry : journal.ancestries) {
        ancestries.push_back(following.describe(*ancestry));
    }
    for (const StoredTable& history : journal.histories) {
        histories.push_back(following.describe(history));
    }
    const std::string text =
        jsonLine({{"states", states}, {"ancestries", ancestries}, {"histories", histories}});
    const auto bytes = std::as_bytes(std::span(text));
    return {
        "journal",
        1,
        {{"index", "record", journal.index}, {"tables", "record", {bytes.begin(), bytes.end()}}}};
}

void readJournal(Snapshot& snapshot, const StoredTable& table, Unpacker& unpacker,
                 const KindRegistry& kinds)
{
    if (table.columns.size() != 2) {
        throw InputError(Text::tr("its parts do not fit together"));
    }
    const Json tables = parseJsonObject(asText(table.columns[1].bytes), "tables");
    StoredJournal stored{table.columns[0].bytes,
                         {std::make_shared<const WorldState>(snapshot.start)}};
    for (const auto& state : arrayIn(tables, "states")) {
        stored.states.push_back(std::make_shared<const WorldState>(unpacker.state(state, kinds)));
    }
    for (const auto& ancestry : arrayIn(tables, "ancestries")) {
        stored.ancestries.push_back(std::make_shared<const Ancestry>(unpacker.ancestry(ancestry)));
    }
    for (const auto& history : arrayIn(tables, "histories")) {
        stored.histories.push_back(unpacker.table(history));
    }
    std::tie(snapshot.journal, snapshot.place) = restoreJournal(stored, kinds);
    if (snapshot.place.moment.step != snapshot.world.step) {
        throw InputError(Text::tr("its parts do not fit together"));
    }
}

} // namespace

std::string encodeSnapshot(const Snapshot& snapshot, ThreadPool& pool)
{
    const Scenario& scenario = snapshot.world.scenario;
    const StoredTable history = snapshot.history.store(scenario);
    Packer packer;
    Json header{{"program", buildVersion()}, {"view", describe(snapshot.viewpoint, scenario)}};
    header["world"] = packer.describe(snapshot.world);
    header["start"] = packer.describe(snapshot.start);
    header["history"] = packer.describe(history);
    header["ancestry"] = packer.describe(snapshot.ancestry);
    header["names"] = describe(snapshot.names, scenario);
    describeAttachments(snapshot, header);
    StoredJournal journal;
    Packer following;
    if (!snapshot.journal.branches.empty()) {
        journal = storeJournal(snapshot.journal, snapshot.place);
        header["journal"] = packer.describe(describe(journal, following));
    }
    const std::string text = jsonLine(header);

    // What could not be opened again must not replace a file that can.
    if (text.size() > maxHeaderBytes) {
        throw InputError(Text::tr("%1: is larger than the limit of %2"), "header",
                         byteSizeText(maxHeaderBytes));
    }
    std::string file(snapshotMagic);
    append(file, snapshotFormat);
    append(file, std::uint32_t(text.size()));
    file.append(text);
    packer.appendBlocks(file, pool);
    following.appendBlocks(file, pool);
    append(file, std::uint64_t(XXH3_64bits(file.data(), file.size())));
    return file;
}

Snapshot decodeSnapshot(std::string_view bytes, ThreadPool& pool, const KindRegistry& kinds)
{
    if (!bytes.starts_with(snapshotMagic)) {
        throw InputError(Text::tr("this is not a Biotope snapshot"));
    }
    const auto all = std::as_bytes(std::span(bytes.data(), bytes.size()));
    const auto checked = all.first(all.size() - sizeof(std::uint64_t));
    if (all.size() >= snapshotMagic.size() + sizeof(std::uint32_t)) {
        refuseNewerFormat(ByteReader(all.subspan(snapshotMagic.size())).get<std::uint32_t>(),
                          snapshotFormat);
    }
    if (XXH3_64bits(checked.data(), checked.size()) !=
        ByteReader(all.last(sizeof(std::uint64_t))).get<std::uint64_t>()) {
        throw InputError(
            Text::tr("the snapshot is damaged or cut short: its checksum does not match"));
    }
    ByteReader reader(checked);
    reader.take(snapshotMagic.size() + sizeof(std::uint32_t));
    const auto text = reader.take(reader.get<std::uint32_t>());
    if (text.size() > maxHeaderBytes) {
        throw InputError(Text::tr("%1: is larger than the limit of %2"), "header",
                         byteSizeText(maxHeaderBytes));
    }
    const Json header = parseJsonObject(asText(text), "header");

    Unpacker unpacker(reader, pool);
    Snapshot snapshot{unpacker.state(member(header, "world"), kinds),
                      unpacker.state(member(header, "start"), kinds)};
    const Scenario& scenario = snapshot.world.scenario;
    snapshot.history = History::restore(unpacker.table(member(header, "history")), scenario);
    snapshot.viewpoint = viewpointOf(member(header, "view"), scenario);
    snapshot.ancestry = unpacker.ancestry(member(header, "ancestry"));
    snapshot.names = namesOf(member(header, "names"), scenario);
    readAttachments(header, snapshot);
    if (header.contains("journal")) {
        at(Text::tr("the journal is damaged"), [&] {
            readJournal(snapshot, unpacker.table(member(header, "journal")), unpacker, kinds);
        });
    }
    return snapshot;
}

} // namespace biotope
