#include "core/rules/searching.h"

#include "core/rules/outcome.h"

namespace biotope::rules {
namespace {

/// Its radius is 0 if it can find nobody.
inline Search searchOf(const Batch& batch, const Instruction& instruction, size_t lane)
{
    const AgentStore& agents = batch.binding.agents;
    const float radius = batch.real(instruction.in[1], lane);
    const size_t row = batch.row(lane);
    const Cells& cells = agents.lattice();
    return {agents.kind().cellSide
                ? cells.centreOf(int(row) % cells.columns, int(row) / cells.columns)
                : agents.place(row),
            radius > 0 ? std::min(radius, agents.arena().width + agents.arena().height) : 0,
            Reaching::Centres, Row(row)};
}

void see(const Binding& binding, const Binding::Group& group, Search search, Nearby& nearby)
{
    search.except = group.agents == &binding.agents ? search.except : noRow;
    binding.context->see(nearby, group.bodies, search);
}

/// Whether what it can see is mostly what the squad can, but for a strip at its side.
bool fits(const Search& search, const Squad& squad)
{
    return squad.size == 0 ||
           (search.centre.x > squad.low.x && search.centre.x < squad.high.x + search.radius &&
            std::max(squad.high.y - search.centre.y, search.centre.y - squad.low.y) <
                3 * search.radius);
}

void join(Squad& squad, size_t lane, const Search& search, float margin)
{
    const Vec2 corner{search.radius + margin, search.radius + margin};
    const Vec2 low = search.centre - corner;
    const Vec2 high = search.centre + corner;
    const bool isFirst = squad.size++ == 0;
    squad.low = isFirst ? low : Vec2{std::min(low.x, squad.low.x), std::min(low.y, squad.low.y)};
    squad.high =
        isFirst ? high : Vec2{std::max(high.x, squad.high.x), std::max(high.y, squad.high.y)};
    squad.x[lane] = search.centre.x;
    squad.y[lane] = search.centre.y;
    squad.radius[lane] = search.radius;
    squad.rows[lane] = Word(search.except);
}

} // namespace

void NeighbourList::fill(const Batch& batch, const Instruction& instruction, Chunks chunks,
                         Nearby& nearby)
{
    batch.binding.lanes.fill(0, batch[instruction.out[0]], chunks);
    // Rounding could put a body in reach just outside the squad's corners.
    const Arena& arena = batch.binding.agents.arena();
    const float margin = (arena.width + arena.height) * 0x1p-21F;
    Squad squad;
    for (const std::uint32_t& chunk : chunks) {
        const auto finish = [&] {
            addFor(squad, chunk, batch, instruction, nearby);
            squad.radius = {};
            squad.size = 0;
        };
        batch.forLanes({&chunk, 1}, instruction.in[0], [&](size_t lane) {
            if (const Search search = searchOf(batch, instruction, lane); search.radius > 0) {
                if (!fits(search, squad)) {
                    finish();
                }
                join(squad, lane - chunk, search, margin);
            }
        });
        finish();
    }
}

void NeighbourList::addFor(const Squad& squad, size_t chunk, const Batch& batch,
                           const Instruction& instruction, Nearby& nearby)
{
    const Binding& binding = batch.binding;
    const Context& context = *binding.context;
    context.pool.checkInterruption();
    Word* lengths = batch[instruction.out[0]] + chunk;
    const auto longest = [&] { return size_t(*std::max_element(lengths, lengths + chunkLanes)); };
    for (const Binding::Group& group : binding.groups[size_t(instruction.a)]) {
        if (squad.size > 3 && context.obstacles.empty() &&
            m_pairs.find(context.simd, context.arena, group.bodies, squad,
                         group.agents == &binding.agents, maxLength - longest(), lengths)) {
            addPairs(chunk, group.first, longest());
            continue;
        }
        for (size_t lane = 0; lane < chunkLanes; ++lane) {
            if (squad.radius[lane] > 0) {
                see(binding, group, searchOf(batch, instruction, chunk + lane), nearby);
                const auto length = size_t(lengths[lane]);
                if (length + nearby.count > maxLength) {
                    ++batch.outcome.faults[Hazard::Crowd];
                }
                lengths[lane] = Word(addFound(chunk + lane, length, nearby, group.first));
            }
        }
    }
}

void NeighbourList::addPairs(size_t chunk, Word firstReference, size_t longest)
{
    makeRoom(longest);
    Word* words = m_words.data();
    const Word* places = m_pairs.places.data();
    const Word* rows = m_pairs.rows.data();
    const float* dx = m_pairs.dx.data();
    const float* dy = m_pairs.dy.data();
    for (size_t index = 0, count = m_pairs.count; index < count; ++index) {
        const auto place = size_t(places[index]);
        Word* to = words + place / chunkLanes * 3 * stride + chunk + place % chunkLanes;
        to[0] = firstReference + rows[index];
        to[stride] = std::bit_cast<Word>(dx[index]);
        to[2 * stride] = std::bit_cast<Word>(dy[index]);
    }
}

size_t NeighbourList::addFound(size_t lane, size_t length, const Nearby& nearby,
                               Word firstReference)
{
    const size_t count = std::min(nearby.count, maxLength - length);
    makeRoom(length + count);
    Word* to = m_words.data() + 3 * length * stride;
    for (size_t index = 0; index < count; ++index, to += 3 * stride) {
        to[lane] = firstReference + nearby.rows[index];
        to[stride + lane] = std::bit_cast<Word>(nearby.dx[index]);
        to[2 * stride + lane] = std::bit_cast<Word>(nearby.dy[index]);
    }
    return length + count;
}

void findNearest(const Batch& batch, const Instruction& instruction, Chunks chunks, Nearby& nearby)
{
    const auto& out = instruction.out;
    batch.binding.lanes.fill(-1, batch[out[0]], chunks);
    batch.binding.lanes.fill(0, batch[out[1]], chunks);
    batch.binding.lanes.fill(0, batch[out[2]], chunks);
    batch.forLanes(chunks, instruction.in[0], [&](size_t lane) {
        std::pair best(std::numeric_limits<float>::infinity(), Id(0));
        const Search search = searchOf(batch, instruction, lane);
        for (const Binding::Group& group : batch.binding.groups[size_t(instruction.a)]) {
            see(batch.binding, group, search, nearby);
            for (size_t index = 0; index < nearby.count; ++index) {
                const Vec2 offset = nearby.offset(index);
                if (const std::pair rank(dot(offset, offset), group.bodies.id[nearby.row(index)]);
                    rank < best) {
                    best = rank;
                    batch[out[0]][lane] = group.first + nearby.rows[index];
                    batch.setVector(out[1], out[2], lane, offset);
                }
            }
        }
    });
}

} // namespace biotope::rules
