// The agents on the cells around, where no cell has two and no edge is near.
#include "core/rules/native/emitter.h"
#include "core/rules/vm/item_list.h"

namespace biotope::rules {

namespace {

constexpr Word largestUnrolled = 3;

/// From the middle, in the order that the interpreter has them.
std::vector<int> waysAround(const Cells& cells, bool isSquare, int radius)
{
    std::vector<int> ways;
    for (int down = -radius; down <= radius; ++down) {
        const int reach = isSquare ? radius : radius - std::abs(down);
        for (int across = -reach; across <= reach; ++across) {
            if (across != 0 || down != 0) {
                ways.push_back(down * cells.columns + across);
            }
        }
    }
    return ways;
}

/// Of the cell that is `radius` rows above and columns before the middle.
void requireInterior(Emitter& out, const Cells& cells, const x86::Gp& middle, int radius,
                     asmjit::Label otherwise)
{
    const x86::Gp corner = out.cc.newInt64();
    out.cc.lea(corner, x86::ptr(middle, -radius * (cells.columns + 1)));
    out.cc.cmp(corner, (cells.rows - 2 * radius) * cells.columns);
    out.cc.jae(otherwise);
    out.cc.cmp(columnAndRowOf(out, cells, corner)[0], cells.columns - 2 * radius);
    out.cc.jae(otherwise);
}

} // namespace

bool emitBeside(Emitter& emitter, const Instruction& instruction)
{
    if (instruction.op != Op::Beside) {
        return false;
    }
    const auto isSquare = emitter.constantOf(instruction.in[1]);
    const Word radius = emitter.constantOf(instruction.in[2]).value_or(0);
    const Layout::Group& group = emitter.layout.groups[size_t(instruction.a)];
    const Layout::Group& field =
        emitter.layout.groups[size_t(emitter.constantOf(instruction.in[3]).value_or(0))];
    const Cells& cells = field.cells;
    if (!isSquare || radius < 1 || radius > largestUnrolled || group.grid < 0 ||
        group.grid != field.population || 2 * radius >= std::min(cells.columns, cells.rows)) {
        return false;
    }
    emitter.usually(instruction, [&](asmjit::Label otherwise) {
        x86::Compiler& cc = emitter.cc;
        const std::vector<int> ways = waysAround(cells, *isSquare != 0, int(radius));
        const x86::Gp middle = emitter.whole(instruction.in[0]);
        const x86::Mem extent = emitter.ofExtent(group.population, 0);
        const x86::Mem list = emitter.ofList(instruction.b, 0);
        const x86::Gp tenants = emitter.loaded(extent.cloneAdjusted(offsetof(Extent, firstOnEach)));
        cc.test(tenants, tenants);
        cc.jz(otherwise);
        cc.cmp(x86::qword_ptr(emitter.loaded(extent.cloneAdjusted(offsetof(Extent, sharing)))), 0);
        cc.jne(otherwise);
        cc.cmp(list.cloneAdjusted(offsetof(ItemList, room)), ways.size());
        cc.jb(otherwise);
        requireInterior(emitter, cells, middle, int(radius), otherwise);

        const x86::Gp items = emitter.loaded(list.cloneAdjusted(offsetof(ItemList, items)));
        const x86::Gp length = emitter.newWhole(0);
        const x86::Gp place = cc.newInt64();
        const x86::Gp tenant = cc.newInt64();
        static_assert(sizeof(Words) == 4 * sizeof(Word));
        for (const int way : ways) {
            cc.mov(tenant.r32(), x86::dword_ptr(tenants, middle, 2, way * int(sizeof(Row))));
            cc.lea(place, x86::ptr(0, length, 2));
            cc.mov(x86::qword_ptr(items, place, 3), tenant);
            cc.cmp(tenant.r32(), std::int32_t(noRow));
            cc.adc(length, 0);
        }
        cc.mov(list.cloneAdjusted(offsetof(ItemList, length)), length);
        emitter.put(instruction.out[0], length);
    });
    return true;
}

} // namespace biotope::rules
