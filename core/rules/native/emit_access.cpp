// Reading and writing columns and lists. Every row and index is checked, unless it is proven.

#include "core/rules/native/emitter.h"
#include "core/rules/vm/item_list.h"
#include <set>

namespace biotope::rules {

namespace {

/// Jumps unless a reference is to one of the group.
x86::Gp rowIn(Emitter& out, Word populationRef, Register reference, asmjit::Label otherwise)
{
    const Layout::Group& group = out.layout.groups[size_t(populationRef)];
    const x86::Gp row = out.whole(reference);
    if (out.proofs.isMember(reference, populationRef)) {
        return row;
    }
    if (group.isField) {
        out.cc.cmp(row, group.cells.count());
    } else {
        out.cc.cmp(row, out.ofExtent(group.population, offsetof(Extent, rows)));
    }
    out.cc.jae(otherwise);
    return row;
}

bool isReadable(const Layout::Source& source)
{
    return source.form <= ValueSource::Fixed || source.ofCell != Layout::Source::OfCell::No;
}

void readOfCell(Emitter& out, Register result, Layout::Source::OfCell part, const Cells& cells,
                const x86::Gp& number)
{
    using enum Layout::Source::OfCell;
    x86::Compiler& cc = out.cc;
    const auto [column, row] = columnAndRowOf(out, cells, number);
    const bool across = part == Column || part == X;
    if (part == X || part == Y) {
        const x86::Xmm centre = cc.newXmmSd();
        cc.xorps(centre, centre);
        cc.cvtsi2ss(centre, across ? column : row);
        cc.addss(centre, out.constant(0.5F));
        if (const float per = across ? cells.perX : cells.perY; per != 1) {
            cc.divss(centre, out.constant(per));
        }
        out.putSingle(result, centre);
    } else {
        out.put(result, part == Number ? number : across ? column : row);
    }
}

void read(Emitter& out, Register result, const Layout::Source& source, size_t slot,
          const Cells& cells, const x86::Gp& row)
{
    x86::Compiler& cc = out.cc;
    if (source.form == ValueSource::Fixed) {
        out.load(result, out.at(slot));
    } else if (source.form == ValueSource::Computed) {
        readOfCell(out, result, source.ofCell, cells, row);
    } else if (source.form == ValueSource::Singles) {
        const x86::Xmm value = cc.newXmmSd();
        cc.movss(value, x86::dword_ptr(out.loaded(out.at(slot)), row, 2));
        out.putSingle(result, value);
    } else if (source.form == ValueSource::Bytes) {
        const x86::Gp value = cc.newInt64();
        cc.movzx(value.r32(), x86::byte_ptr(out.loaded(out.at(slot)), row));
        out.put(result, value);
    } else {
        out.load(result, x86::qword_ptr(out.loaded(out.at(slot)), row, 3));
    }
}

void write(Emitter& out, Register value, const Layout::Source& source, size_t slot,
           const x86::Gp& row)
{
    x86::Compiler& cc = out.cc;
    const x86::Gp column = out.loaded(out.at(slot));
    if (source.form == ValueSource::Wholes) {
        out.store(x86::qword_ptr(column, row, 3), value);
        return;
    }
    if (source.form == ValueSource::Bytes) {
        cc.mov(x86::byte_ptr(column, row), out.whole(value).r8());
        return;
    }
    const x86::Xmm clamped = out.realCopy(value);
    // In this order of operands they treat NaN and -0 as std::clamp does.
    for (const auto& [bound, operation, none] :
         {std::tuple(source.allowed.low, x86::Inst::kIdMaxsd, -INFINITY),
          {source.allowed.high, x86::Inst::kIdMinsd, INFINITY}}) {
        if (bound != none) {
            const x86::Xmm limited = cc.newXmmSd();
            cc.movsd(limited, out.constant(bound));
            cc.emit(operation, limited, clamped);
            cc.movaps(clamped, limited);
        }
    }
    if (source.form == ValueSource::Singles) {
        cc.cvtsd2ss(clamped, clamped);
        cc.movss(x86::dword_ptr(column, row, 2), clamped);
    } else {
        cc.movsd(x86::qword_ptr(column, row, 3), clamped);
    }
}

/// Where `write` jumps to its label, the result is `fallback`.
void orElse(Emitter& out, Register result, Word fallback,
            const std::function<void(asmjit::Label)>& write)
{
    const asmjit::Label done = out.cc.newLabel();
    write(out.rarely([&out, result, fallback, done] {
        out.put(result, out.newWhole(fallback));
        out.cc.jmp(done);
    }));
    out.cc.bind(done);
}

bool emitOfAttribute(Emitter& out, const Instruction& instruction)
{
    const auto number = size_t(instruction.a);
    const Register result = instruction.out[0];
    if (const Layout::Source& own = out.layout.own[number]; instruction.op == Op::Store) {
        if (own.isWritable) {
            write(out, instruction.in[0], own, slot::of(instruction.a, slot::Of::Target),
                  out.loaded(out.at(slot::row)));
        }
        return true;
    } else if (instruction.op == Op::Load) {
        if (isReadable(own)) {
            read(out, result, own, slot::of(instruction.a, slot::Of::Own), out.layout.ownCells,
                 out.loaded(out.at(slot::row)));
        }
        return isReadable(own);
    }
    const Layout::Group& group =
        out.layout.groups[size_t(out.program.attributes[number].populationRef)];
    const Layout::Source& source = out.layout.others[number];
    const size_t column = slot::of(instruction.a, slot::Of::Others);
    if (group.population < 0 ||
        !(instruction.op == Op::Fetch ? isReadable(source) : source.isWritable)) {
        return false;
    }
    orElse(out, result, 0, [&](asmjit::Label nobody) {
        const x86::Gp row =
            rowIn(out, out.program.attributes[number].populationRef, instruction.in[0], nobody);
        instruction.op == Op::Fetch ? read(out, result, source, column, group.cells, row)
                                    : write(out, instruction.in[1], source, column, row);
    });
    return true;
}

/// Only where the identity is known to be of one population.
bool emitIsAlive(Emitter& out, const Instruction& instruction)
{
    if (out.proofs.isAlwaysTrue(instruction.out[0])) {
        out.put(instruction.out[0], out.newWhole(1));
        return true;
    }
    const Instruction* identity = out.proofs.definitionOf(instruction.in[0]);
    if (identity == nullptr || identity->op != Op::Identity ||
        out.layout.groups[size_t(identity->a)].population < 0) {
        return false;
    }
    const Layout::Group& group = out.layout.groups[size_t(identity->a)];
    const x86::Gp who = out.whole(instruction.in[0]);
    if (group.isField) {
        out.cc.test(who, who);
        out.putTruth(instruction, x86::CondCode::kNS);
        return true;
    }
    // The row of nobody is beyond any extent.
    const x86::Gp row = out.cc.newInt64();
    const asmjit::Label known = out.cc.newLabel();
    const x86::Mem rows = out.ofExtent(group.population, offsetof(Extent, rows));
    const x86::Gp fate = out.newWhole(1);
    out.cc.mov(row.r32(), who.r32());
    out.cc.cmp(row, rows);
    out.cc.jae(known);
    out.cc.movzx(fate.r32(),
                 x86::byte_ptr(out.loaded(rows.cloneAdjusted(offsetof(Extent, fates))), row));
    out.cc.bind(known);
    out.cc.test(fate, fate);
    out.putTruth(instruction, x86::CondCode::kZ);
    return true;
}

/// Only where the identity is known to be of one population. The interpreter moves those that an
/// index has to follow.
bool emitRelocate(Emitter& out, const Instruction& instruction)
{
    const Instruction* identity = out.proofs.definitionOf(instruction.in[0]);
    const Layout::Group* group = identity != nullptr && identity->op == Op::Identity
                                     ? &out.layout.groups[size_t(identity->a)]
                                     : nullptr;
    if (!out.program.inTurn || !out.layout.changesAtOnce || group == nullptr ||
        group->population < 0 || group->isField) {
        return false;
    }
    out.usually(instruction, [&](asmjit::Label otherwise) {
        const x86::Mem extent = out.ofExtent(group->population, 0);
        const x86::Gp row = out.cc.newInt64();
        out.cc.mov(row.r32(), out.whole(instruction.in[0]).r32());
        out.cc.cmp(row, extent.cloneAdjusted(offsetof(Extent, rows)));
        out.cc.jae(otherwise);
        const x86::Gp x = out.loaded(extent.cloneAdjusted(offsetof(Extent, x)));
        out.cc.test(x, x);
        out.cc.jz(otherwise);
        const x86::Gp y = out.loaded(extent.cloneAdjusted(offsetof(Extent, y)));
        out.cc.movss(x86::dword_ptr(x, row, 2), out.single(instruction.in[1]));
        out.cc.movss(x86::dword_ptr(y, row, 2), out.single(instruction.in[2]));
    });
    return true;
}

bool emitOfList(Emitter& out, const Instruction& instruction)
{
    x86::Compiler& cc = out.cc;
    if (const auto known = out.itemsOfRounds.find(instruction.in[0]);
        known != out.itemsOfRounds.end() && instruction.op != Op::Push &&
        out.proofs.isWithinList(instruction)) {
        const size_t first = instruction.op == Op::Part ? size_t(instruction.a) : 0;
        for (size_t part = 0; part < instruction.out.size(); ++part) {
            out.load(instruction.out[part], x86::qword_ptr(known->second, int(8 * (first + part))));
        }
        return true;
    }
    const x86::Mem list = out.ofList(instruction.b, 0);
    const auto member = [&](size_t offset) { return list.cloneAdjusted(std::int64_t(offset)); };
    const auto itemAt = [&](const x86::Gp& index, size_t limit, asmjit::Label beyond) {
        const x86::Gp item = cc.newInt64();
        if (instruction.op == Op::Push || !out.proofs.isWithinList(instruction)) {
            cc.cmp(index, member(limit));
            cc.jae(beyond);
        }
        cc.mov(item, index);
        cc.shl(item, std::countr_zero(sizeof(Words)));
        cc.add(item, member(offsetof(ItemList, items)));
        return item;
    };
    const auto partOf = [](const x86::Gp& item, size_t part) {
        return x86::qword_ptr(item, int(8 * part));
    };
    switch (instruction.op) {
    case Op::NewList:
        cc.mov(member(offsetof(ItemList, length)), 0);
        out.put(instruction.out[0], out.newWhole(0));
        break;
    case Op::Push:
        out.usually(instruction, [&](asmjit::Label full) {
            const x86::Gp item = itemAt(out.loaded(member(offsetof(ItemList, length))),
                                        offsetof(ItemList, room), full);
            for (size_t part = 0; part < instruction.in.size(); ++part) {
                out.store(partOf(item, part), instruction.in[part]);
            }
            cc.add(member(offsetof(ItemList, length)), 1);
        });
        break;
    case Op::Part:
        orElse(out, instruction.out[0], 0, [&](asmjit::Label beyond) {
            out.load(instruction.out[0], partOf(itemAt(out.whole(instruction.in[0]),
                                                       offsetof(ItemList, length), beyond),
                                                size_t(instruction.a)));
        });
        break;
    default:
        out.usually(instruction, [&](asmjit::Label beyond) {
            const x86::Gp item =
                itemAt(out.whole(instruction.in[0]), offsetof(ItemList, length), beyond);
            for (size_t part = 0; part < instruction.out.size(); ++part) {
                out.load(instruction.out[part], partOf(item, part));
            }
        });
    }
    return true;
}

} // namespace

std::array<x86::Gp, 2> columnAndRowOf(Emitter& out, const Cells& cells, const x86::Gp& cell)
{
    // A multiplication gives the quotient exactly, since neither number has over 24 bits.
    static_assert(AgentStore::maxCells < 1 << 24);
    const x86::Gp row = out.cc.newInt64();
    const x86::Gp column = out.cc.newInt64();
    const x86::Gp inverse = out.newWhole(Word(UINT64_MAX / 2 / std::uint64_t(cells.columns)) +
                                         (cells.columns > 1 ? 1 : 0));
    out.cc.lea(column, x86::ptr(cell, cell, 0, 1));
    out.cc.mul(row, inverse, column);
    out.cc.imul(column, row, -cells.columns);
    out.cc.add(column, cell);
    return {column, row};
}

void emitPrefetches(Emitter& emitter)
{
    constexpr std::array<std::uint32_t, 4> shifts{3, 2, 3, 0};
    std::set<Word> wanted;
    for (const Instruction& each : emitter.program.code.body) {
        const Instruction* whose = each.op == Op::Fetch || each.op == Op::Assign
                                       ? emitter.proofs.definitionOf(each.in[0])
                                       : nullptr;
        if (each.op == Op::Load || each.op == Op::Store ||
            (whose != nullptr && whose->op == Op::OwnReference)) {
            wanted.insert(each.a);
        }
    }
    const x86::Gp row = emitter.loaded(emitter.at(slot::nextRow));
    for (const Word attribute : wanted) {
        const ValueSource::Form own = emitter.layout.own[size_t(attribute)].form;
        const ValueSource::Form form = std::min(own, emitter.layout.others[size_t(attribute)].form);
        if (form <= ValueSource::Bytes) {
            const size_t column =
                slot::of(attribute, form == own ? slot::Of::Own : slot::Of::Others);
            emitter.cc.prefetcht0(x86::ptr(emitter.loaded(emitter.at(column)), row, shifts[form]));
        }
    }
}

bool emitAccess(Emitter& emitter, const Instruction& instruction)
{
    const Register result = instruction.out[0];
    const auto group = [&] { return emitter.layout.groups[size_t(instruction.a)]; };
    switch (instruction.op) {
    case Op::Load:
    case Op::Store:
    case Op::Fetch:
    case Op::Assign:
        return emitOfAttribute(emitter, instruction);
    case Op::NewList:
    case Op::Push:
    case Op::Part:
    case Op::Item:
        return emitOfList(emitter, instruction);
    case Op::IsAlive:
        return emitIsAlive(emitter, instruction);
    case Op::Relocate:
        return emitRelocate(emitter, instruction);
    case Op::OwnReference:
        if (group().isOwn) {
            emitter.load(result, emitter.at(slot::row));
        }
        return group().isOwn;
    case Op::Identity:
        if (group().population >= 0) {
            orElse(emitter, result, -1, [&](asmjit::Label nobody) {
                const x86::Gp identity =
                    emitter.newWhole(Who{size_t(group().population), 0}.identity());
                emitter.cc.or_(identity, rowIn(emitter, instruction.a, instruction.in[0], nobody));
                emitter.put(result, identity);
            });
        }
        return group().population >= 0;
    case Op::Recall:
        emitter.load(result, emitter.at(slot::ofMemory(emitter.program, instruction.a)));
        return true;
    case Op::Remember:
    case Op::Result:
        emitter.store(emitter.at(instruction.op == Op::Result
                                     ? slot::results + size_t(instruction.a)
                                     : slot::ofMemory(emitter.program, instruction.a)),
                      instruction.in[0]);
        return true;
    default:
        return instruction.op == Op::Note;
    }
}

} // namespace biotope::rules
