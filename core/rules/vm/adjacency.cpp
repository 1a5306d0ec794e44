#include "core/rules/vm/adjacency.h"

#include <numeric>

namespace biotope::rules {
namespace {

/// A batch's run of cells, and the cells around it.
class Surround {
public:
    explicit Surround(const AgentBatch& batch)
        : m_cells(batch.binding.agents.lattice()), m_row(int(batch.first) / m_cells.columns),
          m_first(int(batch.first) % m_cells.columns), m_count(int(batch.count))
    {
    }

    /// The cell that is so far from the run's first, or -1.
    Word cell(int right, int down) const
    {
        const int column = wrapped(m_first + right, m_cells.columns);
        const int row = wrapped(m_row + down, m_cells.rows);
        return column < 0 || row < 0 ? -1 : row * m_cells.columns + column;
    }

    bool beginsRow() const { return m_first == 0; }
    bool endsRow() const { return m_first + m_count == m_cells.columns; }

    void list(int right, int down, Word* out) const
    {
        if (cell(0, down) < 0) {
            std::fill_n(out, m_count, -1);
            return;
        }
        std::iota(out, out + m_count, cell(0, down) + right);
        out[0] = cell(right, down);
        out[m_count - 1] = cell(m_count - 1 + right, down);
    }

private:
    int wrapped(int index, int size) const
    {
        if (index >= 0 && index < size) {
            return index;
        }
        return !m_cells.wraps ? -1 : index < 0 ? size - 1 : 0;
    }

    const Cells& m_cells;
    int m_row;
    int m_first;
    int m_count;
};

} // namespace

void readAdjacent(const AgentBatch& batch, const Instruction& instruction)
{
    const Surround surround(batch);
    Word* out = batch[instruction.out[0]];
    if (instruction.op == Op::Adjacent) {
        const auto [right, down] = directions[size_t(instruction.a)];
        surround.list(right, down, out);
        return;
    }
    const ValueSource& source = batch.binding.links[size_t(instruction.a)].others.front();
    if (source.form > ValueSource::Bytes) {
        const auto [right, down] = directions[size_t(instruction.b)];
        surround.list(right, down, out);
        source.read(0, out, batch.count, out);
        return;
    }
    const Lanes& lanes = batch.binding.lanes;
    const auto sum = std::array{lanes.sumReals, lanes.sumWholes, lanes.sumBytes}[source.form];
    // What is outside the arena adds nothing.
    const auto sumFrom = [&](int lane, size_t count, Word* to) {
        std::array<const void*, directions.size()> runs{};
        size_t found = 0;
        for (size_t direction = 0; direction < directions.size(); ++direction) {
            const Word cell =
                surround.cell(lane + directions[direction][0], directions[direction][1]);
            if (cell >= 0 &&
                (instruction.op == Op::SumAdjacent ? isAmong(direction, instruction.b)
                                                   : int(direction) == instruction.b)) {
                runs[found++] = static_cast<const std::byte*>(source.values) +
                                size_t(cell) * source.bytesEach();
            }
        }
        sum(std::span(runs).first(found), count, to);
    };
    // The cells at the ends of a row have neighbours that do not follow on from the others'.
    const int last = int(batch.count) - 1;
    const int skipped = surround.beginsRow() ? 1 : 0;
    sumFrom(skipped, batch.count - size_t(skipped), out + skipped);
    std::array<Word, chunkLanes> single{};
    for (const auto& [lane, atEnd] :
         {std::pair(0, surround.beginsRow()), {last, surround.endsRow()}}) {
        if (atEnd) {
            sumFrom(lane, 1, single.data());
            out[lane] = single[0];
        }
    }
}

} // namespace biotope::rules
