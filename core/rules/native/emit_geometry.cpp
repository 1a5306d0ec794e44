// Places in an arena without walls. The interpreter has those at an edge, and all others.

#include "core/rules/native/emitter.h"

namespace biotope::rules {

namespace {

using Place = std::array<x86::Xmm, 2>;

Place placeOf(Emitter& out, const Instruction& instruction, size_t first)
{
    return {out.single(instruction.in[first]), out.single(instruction.in[first + 1])};
}

std::array<float, 2> sizeOf(const Emitter& out)
{
    return {out.layout.arena.width, out.layout.arena.height};
}

void requireInside(Emitter& out, const Place& place, asmjit::Label outside)
{
    for (size_t axis = 0; axis < 2; ++axis) {
        // A NaN sets the carry too.
        out.cc.ucomiss(place[axis], out.constant(0.F));
        out.cc.jb(outside);
        out.cc.ucomiss(place[axis], out.constant(sizeOf(out)[axis]));
        out.cc.jae(outside);
    }
}

void cellAt(Emitter& out, const Instruction& instruction, asmjit::Label otherwise)
{
    const Cells& cells = out.layout.groups[size_t(instruction.a)].cells;
    const Place place = placeOf(out, instruction, 0);
    requireInside(out, place, otherwise);
    const auto indexOf = [&](const x86::Xmm& along, float per, int count) {
        const x86::Gp index = out.cc.newInt64();
        if (per != 1) {
            out.cc.mulss(along, out.constant(per));
        }
        out.cc.minss(along, out.constant(float(count - 1)));
        out.cc.cvttss2si(index, along);
        return index;
    };
    const x86::Gp cell = indexOf(place[1], cells.perY, cells.rows);
    out.cc.imul(cell, cell, cells.columns);
    out.cc.add(cell, indexOf(place[0], cells.perX, cells.columns));
    out.put(instruction.out[0], cell);
}

void move(Emitter& out, const Instruction& instruction, asmjit::Label otherwise)
{
    const Place place = placeOf(out, instruction, 0);
    const Place offset = placeOf(out, instruction, 2);
    out.cc.addss(place[0], offset[0]);
    out.cc.addss(place[1], offset[1]);
    requireInside(out, place, otherwise);
    for (size_t axis = 0; axis < 2; ++axis) {
        out.putSingle(instruction.out[axis], place[axis]);
        out.putSingle(instruction.out[2 + axis], offset[axis]);
    }
}

void offsetBetween(Emitter& out, const Instruction& instruction, asmjit::Label otherwise)
{
    const Place from = placeOf(out, instruction, 0);
    const Place offset = placeOf(out, instruction, 2);
    for (size_t axis = 0; axis < 2; ++axis) {
        out.cc.subss(offset[axis], from[axis]);
        if (out.layout.arena.wraps()) {
            out.cc.ucomiss(offset[axis], out.constant(sizeOf(out)[axis] / 2));
            out.cc.ja(otherwise);
            out.cc.ucomiss(offset[axis], out.constant(-sizeOf(out)[axis] / 2));
            out.cc.jb(otherwise);
        }
    }
    out.putSingle(instruction.out[0], offset[0]);
    out.putSingle(instruction.out[1], offset[1]);
}

void isOpenAt(Emitter& out, const Instruction& instruction, asmjit::Label otherwise)
{
    requireInside(out, placeOf(out, instruction, 0), otherwise);
    out.put(instruction.out[0], out.newWhole(1));
}

} // namespace

bool emitGeometry(Emitter& emitter, const Instruction& instruction)
{
    const Layout& layout = emitter.layout;
    const Op op = instruction.op;
    const auto usual = op == Op::Offset ? offsetBetween
                       : op == Op::CellAt && layout.arena.shape != Shape::Circle &&
                               layout.groups[size_t(instruction.a)].isField
                           ? cellAt
                       : op == Op::Move && layout.isPlain   ? move
                       : op == Op::IsOpen && layout.isPlain ? isOpenAt
                                                            : nullptr;
    if (usual != nullptr) {
        emitter.usually(instruction,
                        [&](asmjit::Label otherwise) { usual(emitter, instruction, otherwise); });
    }
    return usual != nullptr;
}

} // namespace biotope::rules
