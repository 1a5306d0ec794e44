#include "core/io/snapshot/packer.h"
#include "core/io/scenario/scenario_file.h"
#include "core/scenario/memory_estimate.h"

#include <zstd.h>

namespace biotope {

namespace {

constexpr size_t blockBytes = 1 << 20;
/// Of any table but a trail's. A lineage is the longest, with a few rows for each of the living.
constexpr std::uint64_t maxRows = 1 << 23;

constexpr std::uint64_t maxColumnBytes = std::uint64_t(1) << 35;

/// A scenario's text has no serials; each population keeps its own among its totals.
void adoptSerials(WorldState& state)
{
    std::vector<Serial> serials;
    for (const auto& tables : state.tables) {
        Serial serial = noPopulation;
        for (const StoredTable& table : tables) {
            const auto column = std::ranges::find(table.columns, std::string("serial"),
                                                  &StoredTable::StoredColumn::name);
            if (table.name == "totals" && column != table.columns.end()) {
                serial = ByteReader(column->bytes).get<Serial>();
            }
        }
        if (Id(serial) >= state.scenario.populationsMade ||
            std::ranges::count(serials, serial) > 0) {
            throw InputError(Text::tr("the tables do not match the populations"));
        }
        serials.push_back(serial);
    }
    if (!serials.empty()) {
        state.scenario.renumber(serials);
    }
}

template <typename Narrow, typename Wide>
void widen(StoredTable::StoredColumn& column, const char* type)
{
    Bytes bytes;
    ByteWriter writer(bytes);
    for (ByteReader reader(column.bytes); reader.remaining() > 0;) {
        writer.put(Wide(reader.get<Narrow>()));
    }
    column = {column.name, type, std::move(bytes)};
}

/// In format 2, the states of users' rules had 32 bits, and each population counted its faults.
void widenStates(WorldState& state)
{
    for (size_t index = 0; state.scenario.rules && index < state.tables.size(); ++index) {
        const auto& declared = state.scenario.populations[index].kind->columns.entries();
        for (StoredTable& table : state.tables[index]) {
            std::erase_if(table.columns, [&](const auto& column) {
                return table.name == "totals" && column.name == "faults";
            });
            for (StoredTable::StoredColumn& column : table.columns) {
                const auto entry = std::ranges::find_if(declared, [&](const Schema::Entry& each) {
                    return each.spec.name == column.name &&
                           table.name == (each.per == Schema::Per::Agent  ? "agents"
                                          : each.per == Schema::Per::Cell ? "cells"
                                                                          : "");
                });
                const std::string type =
                    entry != declared.end() ? entry->make(entry->spec)->typeName() : "";
                if (column.type == "f32" && type == "f64") {
                    widen<float, double>(column, "f64");
                } else if (column.type == "i32" && type == "i64") {
                    widen<std::int32_t, std::int64_t>(column, "i64");
                }
            }
        }
    }
}

} // namespace

Json Packer::describe(const StoredTable& table)
{
    Json columns = Json::array();
    for (const auto& column : table.columns) {
        columns.push_back(Json{{"name", column.name},
                               {"type", column.type},
                               {"bytes", std::int64_t(column.bytes.size())}});
        for (size_t first = 0; first < column.bytes.size(); first += blockBytes) {
            m_blocks.push_back(
                std::span(column.bytes)
                    .subspan(first, std::min(blockBytes, column.bytes.size() - first)));
        }
    }
    return {{"name", table.name}, {"rows", std::int64_t(table.rows)}, {"columns", columns}};
}

Json Packer::describe(const WorldState& state)
{
    Json populations = Json::array();
    for (const auto& stored : state.tables) {
        Json tables = Json::array();
        for (const StoredTable& table : stored) {
            tables.push_back(describe(table));
        }
        populations.push_back(tables);
    }
    const Strings lines = split(scenarioText(state.scenario, Detail::Complete), '\n');
    return {{"scenario", lines},
            {"step", toText(state.step)},
            {"populations_made", toText(state.scenario.populationsMade)},
            {"tables", populations}};
}

Json Packer::describe(const Ancestry& ancestry)
{
    Json pedigrees = Json::array();
    for (const auto& [serial, pedigree] : ancestry.pedigrees) {
        Json described{{"population", toText(Id(serial))}};
        std::vector<StoredTable> tables = pedigree.succession.store();
        tables.push_back(pedigree.lineage.store());
        for (StoredTable& table : tables) {
            const StoredTable& kept = m_madeHere.emplace_back(std::move(table));
            described[kept.name] = describe(kept);
        }
        pedigrees.push_back(described);
    }
    return pedigrees;
}

void Packer::appendBlocks(std::string& file, ThreadPool& pool) const
{
    std::vector<std::string> packed(m_blocks.size());
    pool.forStrips(m_blocks.size(), 1, [&](Strip strip) {
        const auto block = m_blocks[strip.index];
        std::string& bytes = packed[strip.index];
        bytes.resize(ZSTD_compressBound(block.size()));
        const size_t size =
            ZSTD_compress(bytes.data(), bytes.size(), block.data(), block.size(), 1);
        if (ZSTD_isError(size) != 0) {
            throw Error("zstd: %1", ZSTD_getErrorName(size));
        }
        bytes.resize(size);
    });
    size_t total = file.size() + 8;
    for (const std::string& bytes : packed) {
        total += 4 + bytes.size();
    }
    file.reserve(total);
    for (const std::string& bytes : packed) {
        append(file, std::uint32_t(bytes.size()));
        file.append(bytes);
    }
}

StoredTable Unpacker::table(const Json& described, std::uint64_t trailRows)
{
    const std::string name = textIn(described, "name");
    StoredTable table{name,
                      size_t(wholeIn(described, "rows", name == "trail" ? trailRows : maxRows))};

    for (const Json& column : arrayIn(described, "columns")) {
        const std::string type = textIn(column, "type");
        const std::uint64_t limit =
            type.ends_with("record") ? maxColumnBytes : table.rows * sizeof(double);
        table.columns.push_back(
            {textIn(column, "name"), type, unpack(wholeIn(column, "bytes", limit))});
    }
    return table;
}

WorldState Unpacker::state(const Json& described, const KindRegistry& kinds)
{
    std::string text;
    for (const auto& line : arrayIn(described, "scenario")) {
        text += textOf(line) + '\n';
    }
    WorldState state{parseScenario(text, "scenario", kinds, {.isStored = true}),
                     wholeIn(described, "step", World::maxSteps)};
    state.scenario.populationsMade =
        std::max(state.scenario.populationsMade, wholeIn(described, "populations_made", idLimit));
    checkSize(state.scenario);
    const Json& populations = arrayIn(described, "tables");
    if (!populations.empty() && populations.size() != state.scenario.populations.size()) {
        throw InputError(Text::tr("the tables do not match the populations"));
    }
    for (const auto& population : populations) {
        auto& tables = state.tables.emplace_back();
        for (const auto& value : population) {
            tables.push_back(
                table(value, std::min(state.scenario.trailCells().count(), TrailField::maxCells) *
                                 TrailField::maxChannels));
        }
    }
    widenStates(state);
    adoptSerials(state);
    return state;
}

Ancestry Unpacker::ancestry(const Json& pedigrees)
{
    Ancestry read;
    for (const Json& pedigree : pedigrees) {
        const StoredTable origins = table(member(pedigree, "origins"));
        const StoredTable sizes = table(member(pedigree, "sizes"));
        read.pedigrees[Serial(wholeIn(pedigree, "population", idLimit))] = {
            Lineage::restore(table(member(pedigree, "lives"))),
            Succession::restore(origins, sizes)};
    }
    return read;
}

Bytes Unpacker::unpack(size_t size)
{
    // The world that is built from these bytes needs at least as much again.
    m_unpacked += double(size);
    if (2 * m_unpacked > memoryLimit()) {
        throw InputError(Text::tr("this world would need %1 of memory, and there is only %2"),
                         byteSizeText(2 * m_unpacked), byteSizeText(memoryLimit()));
    }
    const auto sizeOf = [&](size_t block) {
        return std::min(blockBytes, size - block * blockBytes);
    };
    const auto refuse = [] { throw InputError(Text::tr("a block of data is damaged")); };
    std::vector<std::span<const std::byte>> packed;
    for (size_t block = 0; block * blockBytes < size; ++block) {
        packed.push_back(m_blocks.take(m_blocks.get<std::uint32_t>()));
        if (ZSTD_getFrameContentSize(packed.back().data(), packed.back().size()) != sizeOf(block)) {
            refuse();
        }
    }
    Bytes bytes(size);
    m_pool.forStrips(packed.size(), 1, [&](Strip strip) {
        const auto block = packed[strip.index];
        if (ZSTD_decompress(&bytes[strip.index * blockBytes], sizeOf(strip.index), block.data(),
                            block.size()) != sizeOf(strip.index)) {
            refuse();
        }
    });
    return bytes;
}

} // namespace biotope
