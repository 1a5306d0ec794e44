#include "core/space/trail_field.h"

#include "core/base/no_value.h"
#include "core/space/obstacles.h"
#include "core/space/scatter.h"
#include "core/space/spread_kernel.h"

#include <numeric>

namespace biotope {
namespace {

size_t rowsPerStrip(const Cells& cells)
{
    return std::max(1, 32768 / cells.columns);
}

} // namespace

TrailField::TrailField(const Cells& cells, size_t channels) : m_cells(cells), m_channels(channels)
{
    m_table.resize(cells.count() * channels);
}

float TrailField::amount(Vec2 place) const
{
    float sum = 0;
    for (size_t channel = 0; channel < m_channels; ++channel) {
        sum += amount(channel, place);
    }
    return sum;
}

void TrailField::deposit(std::span<const std::int32_t> indices, float amount, ThreadPool& pool)
{
    scatter(indices, m_units.values(), pool, [units = toUnits(amount)](std::int32_t& cell, size_t) {
        cell = std::min(cell + units, fullCell);
    });
}

void TrailField::deposit(std::span<const std::int32_t> indices, std::span<const float> amounts,
                         ThreadPool& pool)
{
    scatter(indices, m_units.values(), pool, [amounts](std::int32_t& cell, size_t row) {
        cell = std::min(cell + toUnits(amounts[row]), fullCell);
    });
}

void TrailField::topUp(std::span<const std::int32_t> indices, std::span<const float> amounts,
                       ThreadPool& pool)
{
    scatter(indices, m_units.values(), pool, [amounts](std::int32_t& cell, size_t row) {
        cell = std::max(cell, toUnits(amounts[row]));
    });
}

void TrailField::paint(size_t channel, Vec2 from, Vec2 to, float radius, float amount)
{
    const Obstacle stroke{from, to, radius};
    for (int row = m_cells.rowOf(std::min(from.y, to.y) - radius);
         row <= m_cells.rowOf(std::max(from.y, to.y) + radius); ++row) {
        for (int column = m_cells.columnOf(std::min(from.x, to.x) - radius);
             column <= m_cells.columnOf(std::max(from.x, to.x) + radius); ++column) {
            const Vec2 centre = m_cells.centreOf(column, row);
            if (length(stroke.offsetTo(centre)) <= radius) {
                m_units[size_t(indexOf(channel, centre))] = toUnits(amount);
            }
        }
    }
}

void TrailField::setWalls(const Arena& arena, const Obstacles& obstacles, ThreadPool& pool)
{
    if (arena.shape != Shape::Circle && obstacles.empty()) {
        m_open.clear();
        return;
    }
    std::vector<std::uint8_t> open(m_cells.count());
    pool.forStrips(size_t(m_cells.rows), rowsPerStrip(m_cells), [&](Strip strip) {
        for (size_t row = strip.begin; row < strip.end; ++row) {
            for (int column = 0; column < m_cells.columns; ++column) {
                const Vec2 centre = m_cells.centreOf(column, int(row));
                open[row * m_cells.columns + column] =
                    arena.contains(centre) && !obstacles.covers(centre) ? 1 : 0;
            }
        }
    });

    const auto around = [this](int middle, int size) {
        return m_cells.wraps
                   ? std::array{(middle + size - 1) % size, middle, (middle + 1) % size}
                   : std::array{std::max(middle - 1, 0), middle, std::min(middle + 1, size - 1)};
    };
    m_open.assign(m_cells.count() + vectorPadding, 0);
    pool.forStrips(size_t(m_cells.rows), rowsPerStrip(m_cells), [&](Strip strip) {
        const auto columns = size_t(m_cells.columns);
        std::vector<std::uint8_t> triples(columns);
        for (size_t row = strip.begin; row < strip.end; ++row) {
            const auto [above, here, below] = around(int(row), m_cells.rows);
            for (size_t column = 0; column < columns; ++column) {
                triples[column] = open[above * columns + column] + open[here * columns + column] +
                                  open[below * columns + column];
            }
            for (size_t column = 0; column < columns; ++column) {
                const auto [left, middle, right] = around(int(column), m_cells.columns);
                m_open[row * columns + column] = open[row * columns + column] *
                                                 (triples[left] + triples[middle] + triples[right]);
            }
        }
    });
}

std::pair<float, float> TrailField::spreadShares(float spread, float fade)
{
    return {std::min(spread, 1.F) / 9, std::min(fade, 1.F)};
}

void TrailField::spreadAndFade(float spread, float fade, ThreadPool& pool, Simd simd)
{
    const auto [given, faded] = spreadShares(spread, fade);
    spreadWith({.given = given, .faded = faded}, pool, simd);
}

void TrailField::spreadAndFade(const float* given, const float* faded, ThreadPool& pool, Simd simd)
{
    spreadWith({.givenAt = given, .fadedAt = faded}, pool, simd);
}

void TrailField::spreadWith(Spreading job, ThreadPool& pool, Simd simd)
{
    std::int32_t* next = m_units.next();
    job.cells = m_cells;
    job.open = m_open.empty() ? nullptr : m_open.data();
    for (size_t channel = 0; channel < m_channels; ++channel) {
        job.from = units(channel);
        job.to = next + channel * m_cells.count();
        pool.forStrips(size_t(m_cells.rows), rowsPerStrip(m_cells),
                       [&](Strip strip) { spreadRows(simd, job, strip); });
    }
    m_units.advance();
}

TrailField::Summary TrailField::summarise(ThreadPool& pool) const
{
    struct Moments {
        double cells = 0;
        double sum = 0;
        double squares = 0;

        void operator+=(const Moments& other)
        {
            cells += other.cells;
            sum += other.sum;
            squares += other.squares;
        }
    };
    const auto all = pool.sum<Moments>(m_cells.count(), 65536, [&](Strip strip) {
        Moments moments;
        // A batch at a time, in loops so plain that the compiler makes vectors of them.
        constexpr size_t batch = 1024;
        constexpr size_t lanes = 8;
        for (size_t first = strip.begin; first < strip.end; first += batch) {
            const size_t count = std::min(batch, strip.end - first);
            std::array<std::int32_t, batch> here{};
            for (size_t channel = 0; channel < m_channels; ++channel) {
                std::transform(here.begin(), here.begin() + count, units(channel) + first,
                               here.begin(), std::plus());
            }
            size_t open = count;
            if (!m_open.empty()) {
                const auto isOpen = std::span(m_open).subspan(first, count);
                std::ranges::transform(here, isOpen, here.begin(),
                                       [](std::int32_t units, std::uint8_t takers) {
                                           return takers != 0 ? units : 0;
                                       });
                open -= size_t(std::ranges::count(isOpen, 0));
            }
            std::array<double, lanes> squares{};
            for (size_t cell = 0; cell < batch; cell += lanes) {
                for (size_t lane = 0; lane < lanes; ++lane) {
                    squares[lane] += double(here[cell + lane]) * here[cell + lane];
                }
            }
            moments +=
                {double(open), double(std::accumulate(here.begin(), here.end(), std::int64_t(0))),
                 std::accumulate(squares.begin(), squares.end(), 0.0)};
        }
        return moments;
    });
    if (all.sum == 0) {
        return {0, noValue};
    }
    const double mean = all.sum / all.cells;
    return {all.sum / unitsPerAmount,
            std::sqrt(std::max(0.0, all.squares / all.cells - mean * mean)) / mean};
}

} // namespace biotope
