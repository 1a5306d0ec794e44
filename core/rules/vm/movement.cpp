#include "core/rules/vm/movement.h"

namespace biotope::rules {
namespace {

void move(const AgentBatch& batch, const Instruction& instruction, Chunks chunks)
{
    const Context& context = *batch.binding.context;
    // Looked up once: for all that the compiler knows, any store could change the instruction.
    std::array<const Word*, 5> in{};
    std::array<Word*, 4> out{};
    std::ranges::transform(instruction.in, in.begin(), [&](Register each) { return batch[each]; });
    std::ranges::transform(instruction.out, out.begin(),
                           [&](Register each) { return batch[each]; });
    batch.forLanes(chunks, [&](size_t lane) {
        const auto real = [&](size_t input) { return std::bit_cast<float>(in[input][lane]); };
        Vec2 place{real(1), real(2)};
        Vec2 offset;
        if (in[0][lane] != 0) {
            offset = {real(3), real(4)};
            place = context.moved(place, offset, offset);
        }
        out[0][lane] = std::bit_cast<Word>(place.x);
        out[1][lane] = std::bit_cast<Word>(place.y);
        out[2][lane] = std::bit_cast<Word>(offset.x);
        out[3][lane] = std::bit_cast<Word>(offset.y);
    });
}

} // namespace

Vec2 inside(const Arena& arena, Vec2 place)
{
    if (arena.contains(place)) {
        return place;
    }
    const auto near = [&](float value, float size) {
        return std::isnan(value) ? 0
               : arena.wraps()   ? std::clamp(value, -1e9F, 1e9F)
                                 : std::clamp(value, 0.F, size);
    };
    return arena.confined({near(place.x, arena.width), near(place.y, arena.height)});
}

void findPlaces(const AgentBatch& batch, const Instruction& instruction, Chunks chunks)
{
    const Context& context = *batch.binding.context;
    const auto& in = instruction.in;
    const auto& out = instruction.out;
    if (instruction.op == Op::CellAt) {
        const auto& fields = batch.binding.groups[size_t(instruction.a)];
        const Cells cells = fields.empty() ? Cells() : fields.front().agents->lattice();
        batch.forLanes(chunks, [&](size_t lane) {
            batch[out[0]][lane] =
                cells.cellOf(inside(context.arena, batch.vector(in[0], in[1], lane)));
        });
        return;
    }
    if (instruction.op == Op::Move) {
        move(batch, instruction, chunks);
        return;
    }
    batch.forLanes(chunks, [&](size_t lane) {
        const Vec2 place = batch.vector(in[1], in[2], lane);
        batch.setVector(out[0], out[1], lane,
                        batch[in[0]][lane] != 0
                            ? context.outsideObstacles(inside(context.arena, place), batch.id(lane))
                            : place);
    });
}

} // namespace biotope::rules
