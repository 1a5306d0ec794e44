#include "core/space/neighbours/neighbour_grid.h"

#include <bit>

namespace biotope {
namespace {

constexpr size_t sortStripRows = 4096;
constexpr size_t maxStrips = 128;

/// Calls `visit(band, begin, end)` for each run of rows in one band. Agents move little in a step,
/// so the runs are long.
template <typename Visit>
void forBandRuns(const std::int32_t* cellOfRow, Rows rows, int shift, const Visit& visit)
{
    for (size_t begin = rows.begin; begin < rows.end;) {
        const std::int32_t band = cellOfRow[begin] >> shift;
        size_t end = begin + 1;
        while (end < rows.end && cellOfRow[end] >> shift == band) {
            ++end;
        }
        visit(size_t(band), Row(begin), Row(end));
        begin = end;
    }
}

} // namespace

// Two passes let threads share the work without a counter for each cell and thread: rows are
// first dealt into bands of cells, and then each band is sorted by itself.
NeighbourGrid::Sorted NeighbourGrid::sort(const Cells& cells, std::span<const float> x,
                                          std::span<const float> y, const std::uint8_t* drop,
                                          ThreadPool& pool)
{
    const size_t count = x.size();
    const size_t grain = std::max(sortStripRows, ThreadPool::stripCount(count, maxStrips));
    const size_t strips = ThreadPool::stripCount(count, grain);
    const int shift = int(std::bit_width(cells.count() / std::max<size_t>(strips, 1)));
    const size_t bands = ((cells.count() - 1) >> shift) + 1;
    const auto droppedCell = std::int32_t(bands << shift);
    const size_t stride = bands + 16; // Room for the dropped, and a cache line between strips.

    m_cells = cells;
    m_starts.resize(cells.count() + 1);
    m_cellOfRow.resize(count);
    m_byBand.resize(count);
    m_order.resize(count);
    m_bandPlaces.assign(strips * stride, 0);
    std::int32_t* cellOfRow = m_cellOfRow.data();

    pool.forStrips(count, grain, [&](Strip strip) {
        const Cells tiling = cells;
        const std::int32_t dropped = droppedCell;
        for (size_t row = strip.begin; row < strip.end; ++row) {
            const std::int32_t cell = tiling.cellOf({x[row], y[row]});
            cellOfRow[row] = drop[row] == 0 ? cell : dropped;
        }
        forBandRuns(cellOfRow, strip, shift, [&](size_t band, Row begin, Row end) {
            m_bandPlaces[strip.index * stride + band] += end - begin;
        });
    });

    std::vector<Row> bandStarts(bands + 1);
    Row total = 0;
    for (size_t band = 0; band <= bands; ++band) {
        bandStarts[band] = total;
        for (size_t strip = 0; strip < strips; ++strip) {
            total += std::exchange(m_bandPlaces[strip * stride + band], total);
        }
    }

    pool.forStrips(count, grain, [&](Strip strip) {
        forBandRuns(cellOfRow, strip, shift, [&](size_t band, Row begin, Row end) {
            Row& place = m_bandPlaces[strip.index * stride + band];
            Row* to = &m_byBand[place];
            for (Row row = begin; row < end; ++row) {
                *to++ = row;
            }
            place += end - begin;
        });
    });

    pool.forStrips(bands, 1, [&](Strip band) {
        const size_t firstCell = band.index << shift;
        const size_t endCell = std::min(cells.count(), (band.index + 1) << shift);
        const Row begin = bandStarts[band.index];
        const Row end = bandStarts[band.index + 1];
        Row* starts = m_starts.data();
        const Row* byBand = m_byBand.data();
        Row* order = m_order.data();
        std::fill(starts + firstCell, starts + endCell, 0);
        for (Row place = begin; place < end; ++place) {
            ++starts[cellOfRow[byBand[place]]];
        }
        Row sum = begin;
        for (size_t cell = firstCell; cell < endCell; ++cell) {
            starts[cell] = sum += starts[cell];
        }
        for (Row place = end; place-- > begin;) {
            order[--starts[cellOfRow[byBand[place]]]] = byBand[place];
        }
    });

    const Row kept = bandStarts.back();
    m_starts.back() = kept;
    return {std::span(m_order).first(kept), std::span(m_byBand).subspan(kept)};
}

} // namespace biotope
