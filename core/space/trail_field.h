#pragma once

#include "core/base/simd.h"
#include "core/base/table.h"
#include "core/space/cells.h"

namespace biotope {

class Obstacles;
struct Spreading;

/// Scent on the ground, in one or more channels. Amounts are fixed-point integers, so that deposits
/// may be added in any order.
class TrailField {
public:
    static constexpr size_t maxChannels = 4;
    static constexpr size_t maxCells = size_t(1) << 26;
    static constexpr double bytesPerCell = 3;        ///< Two wall masks and a kind's own tally.
    static constexpr double bytesPerChannelCell = 8; ///< Old and new amounts.
    static constexpr float unitsPerAmount = 4096;
    static constexpr std::int32_t fullCell = 1 << 27; ///< Nine of these still fit in 32 bits.
    static constexpr std::int32_t noCell = -1;

    TrailField(const Cells& cells, size_t channels);

    const Cells& cells() const { return m_cells; }
    size_t channels() const { return m_channels; }
    Table& table() { return m_table; }
    /// The channels lie one after another, so channel c's cell i has the index c * cells + i.
    const std::int32_t* units(size_t channel = 0) const
    {
        return m_units.data() + channel * m_cells.count();
    }
    std::int32_t indexOf(size_t channel, Vec2 place) const
    {
        return std::int32_t(channel * m_cells.count()) + m_cells.cellOf(place);
    }
    float amount(size_t channel, Vec2 place) const
    {
        return float(m_units[size_t(indexOf(channel, place))]) / unitsPerAmount;
    }
    /// Of all channels together.
    float amount(Vec2 place) const;
    static std::int32_t toUnits(float amount)
    {
        return std::int32_t(std::clamp(amount * unitsPerAmount + 0.5F, 0.F, float(fullCell)));
    }

    /// Adds `amount` at each index that is not noCell.
    void deposit(std::span<const std::int32_t> indices, float amount, ThreadPool& pool);
    void deposit(std::span<const std::int32_t> indices, std::span<const float> amounts,
                 ThreadPool& pool);
    /// Raises the cell at each index to at least its amount.
    void topUp(std::span<const std::int32_t> indices, std::span<const float> amounts,
               ThreadPool& pool);
    /// Sets the cells under a brush stroke.
    void paint(size_t channel, Vec2 from, Vec2 to, float radius, float amount);

    /// Cells outside the arena or under an obstacle hold no trail, and take none.
    void setWalls(const Arena& arena, const Obstacles& obstacles, ThreadPool& pool);
    /// Moves each cell towards the mean of its 3x3 block by the share `spread`, then takes away
    /// the share `fade`.
    void spreadAndFade(float spread, float fade, ThreadPool& pool, Simd simd);
    /// The same with what spreadShares() gives for each cell, padded for vectors.
    void spreadAndFade(const float* given, const float* faded, ThreadPool& pool, Simd simd);
    /// The share of a cell that spreadAndFade() gives to each neighbour, and the share that fades.
    static std::pair<float, float> spreadShares(float spread, float fade);

    struct Summary {
        double total;
        double contrast; ///< The standard deviation over the mean, of the open cells.
    };
    Summary summarise(ThreadPool& pool) const;

private:
    void spreadWith(Spreading job, ThreadPool& pool, Simd simd);
    Cells m_cells;
    size_t m_channels;
    Table m_table{"trail"};
    Column<std::int32_t>& m_units = m_table.add<std::int32_t>(
        {.name = "units", .role = ColumnRole::Internal, .allowed = {0, fullCell}});
    std::vector<std::uint8_t> m_open; ///< See Spreading::open.
};

} // namespace biotope
