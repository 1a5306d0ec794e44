#pragma once

#include "core/history/ancestry.h"
#include "core/world/world.h"

#include <QJsonArray>
#include <QJsonObject>

#include <deque>

namespace biotope {

template <Plain T>
void append(QByteArray& bytes, T value)
{
    bytes.append(std::bit_cast<std::array<char, sizeof(T)>>(value).data(), sizeof(T));
}

/// Describes tables for a snapshot's header, and remembers their blocks in the same order.
class Packer {
public:
    /// What is described must outlive the packer, unless it is handed over.
    QJsonObject describe(const StoredTable& table);
    QJsonObject describe(StoredTable&& table)
    {
        return describe(m_madeHere.emplace_back(std::move(table)));
    }
    QJsonObject describe(const WorldState& state);
    QJsonArray describe(const Ancestry& ancestry);

    void appendBlocks(QByteArray& file, ThreadPool& pool) const;

private:
    std::vector<std::span<const std::byte>> m_blocks;
    std::deque<StoredTable> m_madeHere;
};

/// Reads the tables that a header describes, in the order in which Packer met them.
class Unpacker {
public:
    Unpacker(ByteReader blocks, ThreadPool& pool) : m_blocks(blocks), m_pool(pool) {}

    StoredTable table(const QJsonObject& described, std::uint64_t trailRows = 0);
    WorldState state(const QJsonObject& described, const KindRegistry& kinds);
    Ancestry ancestry(const QJsonArray& pedigrees);

private:
    Bytes unpack(size_t size);

    ByteReader m_blocks;
    ThreadPool& m_pool;
    double m_unpacked = 0;
};

} // namespace biotope
