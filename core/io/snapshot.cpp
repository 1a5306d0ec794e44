#include "core/io/snapshot.h"

#include "core/base/version.h"
#include "core/io/files.h"
#include "core/io/journal_file.h"
#include "core/io/json.h"
#include "core/io/packer.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <xxhash.h>

// docs/formats.md gives the layout.

namespace biotope {
namespace {

constexpr QByteArrayView magic = "BIOTOPE\n";
constexpr size_t maxHeaderBytes = 32 << 20;

QJsonObject describe(const Viewpoint& viewpoint, const Scenario& scenario)
{
    QJsonObject view{
        {"x", viewpoint.centre.x}, {"y", viewpoint.centre.y}, {"width", viewpoint.width}};
    if (viewpoint.selected && scenario.find(viewpoint.selected->population) != nullptr) {
        view["selected"] =
            QJsonObject{{"population", scenario.plan(viewpoint.selected->population).name},
                        {"id", toText(viewpoint.selected->id)}};
    }
    return view;
}

QJsonObject describe(const Names& names, const Scenario& scenario)
{
    QJsonObject described;
    for (const auto& [key, name] : names.byKey) {
        if (const PopulationPlan* plan = scenario.find(key.population)) {
            described[plan->name + (key.isGroup ? ".group." : ".") + toText(key.id)] = name;
        }
    }
    return described;
}

Names namesOf(const QJsonObject& described, const Scenario& scenario)
{
    Names names;
    for (auto entry = described.begin(); entry != described.end(); ++entry) {
        const QStringList parts = entry.key().split('.');
        if (const PopulationPlan* plan = scenario.find(parts.front())) {
            names.set({plan->serial, parts.size() > 2, parts.back().toULongLong()},
                      entry.value().toString());
        }
    }
    return names;
}

Viewpoint viewpointOf(const QJsonObject& view, const Scenario& scenario)
{
    constexpr double far = 1e12;
    Viewpoint viewpoint{
        {float(numberIn(view, "x", -far, far)), float(numberIn(view, "y", -far, far))},
        float(numberIn(view, "width", 0, far))};
    if (const QJsonObject selected = view["selected"].toObject(); !selected.isEmpty()) {
        viewpoint.selected = {scenario.serialOf(textIn(selected, "population")),
                              wholeIn(selected, "id", UINT64_MAX)};
    }
    return viewpoint;
}

void describeAttachments(const Snapshot& snapshot, QJsonObject& header)
{
    QJsonArray files;
    for (const FileMark& mark : snapshot.files) {
        files.append(QJsonObject{{"bytes", toText(mark.bytes)},
                                 {"digest", toText(mark.digest)},
                                 {"step", toText(mark.step)}});
    }
    QJsonArray drafts;
    for (const RulesFile& draft : snapshot.editor.drafts) {
        drafts.append(QJsonObject{{"name", draft.name}, {"text", draft.text}});
    }
    header["files"] = files;
    header["drafts"] = drafts;
    header["document"] = snapshot.editor.documentPath;
}

void readAttachments(const QJsonObject& header, Snapshot& snapshot)
{
    for (const auto& file : header["files"].toArray()) {
        const QJsonObject mark = file.toObject();
        snapshot.files.push_back({wholeIn(mark, "bytes", INT64_MAX),
                                  wholeIn(mark, "digest", UINT64_MAX),
                                  wholeIn(mark, "step", World::maxSteps)});
    }
    for (const auto& draft : header["drafts"].toArray()) {
        snapshot.editor.drafts.push_back(
            {textIn(draft.toObject(), "name"), textIn(draft.toObject(), "text")});
    }
    snapshot.editor.documentPath = header["document"].toString();
    if (constexpr size_t maxDrafts = 256;
        snapshot.files.size() > Snapshot::maxFiles || snapshot.editor.drafts.size() > maxDrafts) {
        throw InputError(Text::tr("its parts do not fit together"));
    }
}

/// What describes the journal's tables may be large, so it is itself packed, and they follow it.
StoredTable describe(const StoredJournal& journal, Packer& following)
{
    QJsonArray states;
    QJsonArray ancestries;
    QJsonArray histories;
    for (const auto& state : std::span(journal.states).subspan(1)) {
        states.append(following.describe(*state));
    }
    for (const auto& ancestry : journal.ancestries) {
        ancestries.append(following.describe(*ancestry));
    }
    for (const StoredTable& history : journal.histories) {
        histories.append(following.describe(history));
    }
    const QByteArray text =
        QJsonDocument({{"states", states}, {"ancestries", ancestries}, {"histories", histories}})
            .toJson(QJsonDocument::Compact);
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
    const QJsonObject tables =
        parseJsonObject(QByteArrayView(table.columns[1].bytes).toByteArray(), "tables");
    StoredJournal stored{table.columns[0].bytes,
                         {std::make_shared<const WorldState>(snapshot.start)}};
    for (const auto& state : arrayIn(tables, "states")) {
        stored.states.push_back(
            std::make_shared<const WorldState>(unpacker.state(state.toObject(), kinds)));
    }
    for (const auto& ancestry : arrayIn(tables, "ancestries")) {
        stored.ancestries.push_back(
            std::make_shared<const Ancestry>(unpacker.ancestry(ancestry.toArray())));
    }
    for (const auto& history : arrayIn(tables, "histories")) {
        stored.histories.push_back(unpacker.table(history.toObject()));
    }
    std::tie(snapshot.journal, snapshot.place) = restoreJournal(stored, kinds);
    if (snapshot.place.moment.step != snapshot.world.step) {
        throw InputError(Text::tr("its parts do not fit together"));
    }
}

} // namespace

bool looksLikeSnapshot(QByteArrayView bytes)
{
    return bytes.startsWith(magic);
}

QByteArray encodeSnapshot(const Snapshot& snapshot, ThreadPool& pool)
{
    const Scenario& scenario = snapshot.world.scenario;
    const StoredTable history = snapshot.history.store(scenario);
    Packer packer;
    QJsonObject header{{"program", buildVersion()},
                       {"view", describe(snapshot.viewpoint, scenario)}};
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
    const QByteArray text = QJsonDocument(header).toJson(QJsonDocument::Compact);

    // What could not be opened again must not replace a file that can.
    if (size_t(text.size()) > maxHeaderBytes) {
        throw InputError(Text::tr("%1: is larger than the limit of %2"), "header",
                         byteSizeText(maxHeaderBytes));
    }
    QByteArray file = magic.toByteArray();
    append(file, snapshotFormat);
    append(file, std::uint32_t(text.size()));
    file.append(text);
    packer.appendBlocks(file, pool);
    following.appendBlocks(file, pool);
    append(file, std::uint64_t(XXH3_64bits(file.data(), size_t(file.size()))));
    return file;
}

Snapshot decodeSnapshot(QByteArrayView bytes, ThreadPool& pool, const KindRegistry& kinds)
{
    if (!looksLikeSnapshot(bytes)) {
        throw InputError(Text::tr("this is not a Biotope snapshot"));
    }
    const auto all = std::as_bytes(std::span(bytes.data(), size_t(bytes.size())));
    const auto checked = all.first(all.size() - sizeof(std::uint64_t));
    if (all.size() >= magic.size() + sizeof(std::uint32_t)) {
        refuseNewerFormat(ByteReader(all.subspan(magic.size())).get<std::uint32_t>(),
                          snapshotFormat);
    }
    if (XXH3_64bits(checked.data(), checked.size()) !=
        ByteReader(all.last(sizeof(std::uint64_t))).get<std::uint64_t>()) {
        throw InputError(
            Text::tr("the snapshot is damaged or cut short: its checksum does not match"));
    }
    ByteReader reader(checked);
    reader.take(magic.size() + sizeof(std::uint32_t));
    const auto text = reader.take(reader.get<std::uint32_t>());
    if (text.size() > maxHeaderBytes) {
        throw InputError(Text::tr("%1: is larger than the limit of %2"), "header",
                         byteSizeText(maxHeaderBytes));
    }
    const QJsonObject header = parseJsonObject(
        QByteArrayView(text.data(), qsizetype(text.size())).toByteArray(), "header");

    Unpacker unpacker(reader, pool);
    Snapshot snapshot{unpacker.state(header["world"].toObject(), kinds),
                      unpacker.state(header["start"].toObject(), kinds)};
    const Scenario& scenario = snapshot.world.scenario;
    snapshot.history = History::restore(unpacker.table(header["history"].toObject()), scenario);
    snapshot.viewpoint = viewpointOf(header["view"].toObject(), scenario);
    snapshot.ancestry = unpacker.ancestry(header["ancestry"].toArray());
    snapshot.names = namesOf(header["names"].toObject(), scenario);
    readAttachments(header, snapshot);
    if (header.contains("journal")) {
        at(Text::tr("the journal is damaged"), [&] {
            readJournal(snapshot, unpacker.table(header["journal"].toObject()), unpacker, kinds);
        });
    }
    return snapshot;
}

} // namespace biotope
