#pragma once

#include "core/history/ancestry.h"
#include "core/io/codecs/json.h"
#include "core/world/world.h"

#include <deque>
#include <nlohmann/json.hpp>

namespace biotope {

template <Plain T>
void append(std::string& bytes, T value)
{
    bytes.append(std::bit_cast<std::array<char, sizeof(T)>>(value).data(), sizeof(T));
}

/// Describes tables for a snapshot's header, and remembers their blocks in the same order.
class Packer {
public:
    /// What is described must outlive the packer, unless it is handed over.
    Json describe(const StoredTable& table);
    Json describe(StoredTable&& table)
    {
        return describe(m_madeHere.emplace_back(std::move(table)));
    }
    Json describe(const WorldState& state);
    Json describe(const Ancestry& ancestry);

    void appendBlocks(std::string& file, ThreadPool& pool) const;

private:
    std::vector<std::span<const std::byte>> m_blocks;
    std::deque<StoredTable> m_madeHere;
};

/// Reads the tables that a header describes, in the order in which Packer met them.
class Unpacker {
public:
    Unpacker(ByteReader blocks, ThreadPool& pool) : m_blocks(blocks), m_pool(pool) {}

    StoredTable table(const Json& described, std::uint64_t trailRows = 0);
    WorldState state(const Json& described, const KindRegistry& kinds);
    Ancestry ancestry(const Json& pedigrees);

private:
    Bytes unpack(size_t size);

    ByteReader m_blocks;
    ThreadPool& m_pool;
    double m_unpacked = 0;
};

} // namespace biotope
