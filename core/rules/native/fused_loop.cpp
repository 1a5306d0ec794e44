#include "core/rules/native/fused_loop.h"

#include "core/rules/vm/cell_neighbours.h"

namespace biotope::rules {

using enum x86::Inst::Id;

bool FusedLoop::has(const Binding& binding, const Instruction& instruction)
{
    const auto link = [&]() -> const Binding::Link& {
        return binding.links[size_t(instruction.a)];
    };
    switch (instruction.op) {
    case Op::Load:
        return link().own.form <= ValueSource::Fixed;
    case Op::SumAdjacent:
    case Op::Fetch:
        return link().others.size() == 1 && link().others.front().form <= ValueSource::Bytes;
    case Op::Store:
        return mayStore(link()) &&
               (link().own.form != ValueSource::Bytes ||
                binding.program.types[size_t(instruction.in[0])] == RegisterType::Truth);
    default:
        return instruction.op == Op::Set || instruction.op == Op::Require ||
               VectorWriter::has(instruction.op);
    }
}

bool FusedLoop::mayStore(const Binding::Link& link)
{
    return link.target != nullptr && link.target != link.own.values &&
           link.own.form != ValueSource::Singles && link.own.form <= ValueSource::Bytes;
}

FusedLoop::FusedLoop(x86::Compiler& compiler, const Binding& binding, Simd simd, Rows run)
    : cc(compiler), m_writer(compiler, simd), m_lanes(Lanes::of(simd)), m_binding(binding),
      m_code(binding.program.code.body), m_packed(binding.program.packed.body), m_run(run),
      m_mentions(binding.program.types.size(), {SIZE_MAX, 0}), m_isUniform(m_mentions.size())
{
    const auto forEach = [](const Instruction::Registers& registers, const auto& visit) {
        for (const Register each : registers) {
            if (each != noRegister) {
                visit(size_t(each));
            }
        }
    };
    for (const Instruction& instruction : binding.program.code.prologue) {
        forEach(instruction.out, [&](size_t each) { m_isUniform[each] = true; });
    }
    for (size_t index = 0; index < m_code.size(); ++index) {
        const auto mention = [&](size_t each) {
            m_mentions[each] = {std::min(m_mentions[each].begin, index), index + 1};
        };
        forEach(m_code[index].in, mention);
        forEach(m_code[index].out, mention);
    }
}

bool FusedLoop::isOnlyIn(Register number, Rows block) const
{
    const Rows mentions = m_mentions[size_t(number)];
    return mentions.begin >= block.begin && mentions.end <= block.end;
}

x86::Mem FusedLoop::home(Register packed, const x86::Gp& lane) const
{
    return x86::ptr(lane, int(size_t(packed + 1) * VectorInterpreter::strideFor(m_binding.program) *
                              sizeof(Word)));
}

x86::Mem FusedLoop::source(Word attribute, FusedRuns::Source which) const
{
    return x86::qword_ptr(m_sources,
                          int(attribute * FusedRuns::PerAttribute + which) * int(sizeof(Word)));
}

x86::Gp FusedLoop::addressIn(const x86::Mem& source)
{
    const x86::Gp address = cc.newIntPtr();
    cc.mov(address, source);
    return address;
}

FusedLoop::Value FusedLoop::input(size_t index, size_t number)
{
    const Register wanted = m_code[index].in[number];
    if (wanted == noRegister) {
        return {};
    }
    if (m_item && wanted == m_item->reference) {
        return {m_writer.all(m_item->body)};
    }
    const auto found = m_values.find(wanted);
    return found != m_values.end()
               ? found->second
               : Value{home(m_packed[index].in[number],
                            m_isUniform[size_t(wanted)] ? m_registers : m_homes)};
}

void FusedLoop::define(size_t index, const Value& value)
{
    const Register result = m_code[index].out[0];
    m_values[result] = value;
    if (!isOnlyIn(result, m_run)) {
        cc.emit(kIdVmovupd, home(m_packed[index].out[0], m_homes), m_writer.words(value));
    }
}

x86::Vec FusedLoop::load(const Instruction& instruction)
{
    const x86::Mem own = source(instruction.a, FusedRuns::Own);
    const ValueSource::Form form = m_binding.links[size_t(instruction.a)].own.form;
    if (form == ValueSource::Fixed) {
        return m_writer.apply(kIdVbroadcastsd, own);
    }
    const x86::Gp column = addressIn(own);
    return form == ValueSource::Singles ? m_writer.apply(kIdVcvtps2pd, x86::ptr(column, m_lane, 2))
           : form == ValueSource::Bytes ? m_writer.apply(kIdVpmovzxbq, x86::ptr(column, m_lane))
                                        : m_writer.apply(kIdVmovupd, x86::ptr(column, m_lane, 3));
}

x86::Vec FusedLoop::sumAdjacent(const Instruction& instruction)
{
    const std::array rows{addressIn(source(instruction.a, FusedRuns::Above)),
                          addressIn(source(instruction.a, FusedRuns::Level)),
                          addressIn(source(instruction.a, FusedRuns::Below))};
    const auto cellAt = [&](std::array<int, 2> way, std::uint32_t shift) {
        const int level = way[1] + 1;
        return x86::ptr(rows[size_t(level)], m_lane, shift, way[0] * (1 << shift));
    };
    if (m_binding.links[size_t(instruction.a)].others.front().form == ValueSource::Reals) {
        x86::Vec sum = m_writer.all(0);
        for (const auto way : directionsOf(instruction.b)) {
            sum = m_writer.apply(kIdVaddpd, sum, cellAt(way, 3));
        }
        return sum;
    }
    const x86::Xmm truths = cc.newXmm();
    cc.vxorps(truths, truths, truths);
    for (const auto way : directionsOf(instruction.b)) {
        cc.vpaddb(truths, truths, cellAt(way, 0));
    }
    return m_writer.apply(kIdVpmovzxbq, truths);
}

// As in the interpreter, a reference to nobody reads the first row, and columns are padded.
x86::Vec FusedLoop::fetch(size_t index)
{
    const Word attribute = m_code[index].a;
    const ValueSource::Form form = m_binding.links[size_t(attribute)].others.front().form;
    const bool isSingle = form == ValueSource::Singles;
    const std::uint32_t shift = isSingle ? 2 : form == ValueSource::Bytes ? 0 : 3;
    const x86::Gp column = addressIn(source(attribute, FusedRuns::Others));
    const x86::Mem rows = source(attribute, FusedRuns::Rows);
    x86::Vec found;
    if (m_item && m_code[index].in[0] == m_item->reference) {
        const x86::Gp row = cc.newInt64();
        cc.xor_(row, row);
        cc.cmp(m_item->body, rows);
        cc.cmovb(row, m_item->body);
        if (isSingle) {
            const x86::Vec singles = m_writer.isWide() ? x86::Vec(cc.newYmm()) : cc.newXmm();
            cc.emit(kIdVbroadcastss, singles, x86::dword_ptr(column, row, shift));
            return m_writer.apply(kIdVcvtps2pd, singles);
        }
        found = m_writer.apply(kIdVbroadcastsd, x86::qword_ptr(column, row, shift));
    } else {
        const x86::Vec reference = m_writer.words(input(index, 0));
        const x86::Vec row = m_writer.all(0);
        const Truths isKnown =
            m_writer.without(m_writer.above(m_writer.apply(kIdVbroadcastsd, rows), reference),
                             m_writer.above(row, reference));
        m_writer.set(row, isKnown, reference);
        found = m_writer.gather(x86::ptr(column, row, shift), isSingle);
    }
    return form == ValueSource::Bytes ? m_writer.apply(kIdVandpd, found, m_writer.all(0xff))
                                      : found;
}

x86::Vec FusedLoop::call(size_t index, const x86::Gp& working)
{
    std::array<x86::Gp, 4> addresses;
    const x86::Mem result = home(m_packed[index].out[0], m_homes);
    for (size_t number = 0; number < addresses.size(); ++number) {
        const x86::Mem place = number == 3 ? result : home(m_packed[index].in[number], m_homes);
        if (const Value value = input(index, number); value.operand.isReg()) {
            cc.emit(kIdVmovupd, place, m_writer.words(value));
        }
        cc.lea(addresses[number] = cc.newIntPtr(), place);
    }
    asmjit::InvokeNode* invocation = nullptr;
    cc.invoke(
        &invocation, asmjit::Imm(m_lanes.ofOneVector[size_t(m_code[index].op)]),
        asmjit::FuncSignatureT<void, const Word*, const Word*, const Word*, Word*, unsigned>());
    // Windows preserves only the lower halves of some.
    invocation->detail()._callConv.setPreservedRegs(asmjit::RegGroup::kVec, 0);
    for (size_t number = 0; number < addresses.size(); ++number) {
        invocation->setArg(number, addresses[number]);
    }
    invocation->setArg(addresses.size(), working);
    return m_writer.apply(kIdVmovupd, result);
}

bool FusedLoop::isWorthRemembering(const Instruction& instruction) const
{
    return operationOf(instruction.op).types == "R>R" &&
           operationOf(instruction.op).purity != Purity::Cheap &&
           !m_continuous.contains(instruction.in[0]);
}

x86::Vec FusedLoop::recall(size_t index)
{
    constexpr int hashBits = 6;
    const int vectorBytes = m_writer.width() * int(sizeof(Word));
    const int entryBytes = 2 * vectorBytes;
    const x86::Mem table = cc.newStack(std::uint32_t(entryBytes) << hashBits, 16);

    // At first each entry has a key that belongs in another: 0 belongs in the first, and 1 does
    // not.
    asmjit::BaseNode* here = cc.setCursor(m_setUp);
    const x86::Vec zero = m_writer.all(0);
    cc.emit(kIdVmovupd, table, m_writer.all(1));
    for (int entry = 1; entry < 1 << hashBits; ++entry) {
        cc.emit(kIdVmovupd, table.cloneAdjusted(std::int64_t(entry) * entryBytes), zero);
    }
    cc.setCursor(here);

    const x86::Vec key = m_writer.words(input(index, 0));
    const x86::Gp entry = cc.newInt64();
    const x86::Gp first = cc.newIntPtr();
    cc.vmovq(entry, m_writer.apply(kIdVmovapd, key).xmm());
    cc.imul(entry, cc.newInt64Const(asmjit::ConstPoolScope::kLocal, Word(0x9e3779b97f4a7c15)));
    cc.shr(entry, 64 - hashBits);
    cc.shl(entry, std::countr_zero(unsigned(entryBytes)));
    cc.lea(first, table);
    cc.add(entry, first);

    const asmjit::Label known = cc.newLabel();
    m_writer.jumpIfSame(key, x86::ptr(entry), known);
    cc.emit(kIdVmovupd, x86::ptr(entry), key);
    const x86::Gp everyLane = cc.newInt32();
    cc.mov(everyLane, (1 << m_writer.width()) - 1);
    cc.emit(kIdVmovupd, x86::ptr(entry, vectorBytes), call(index, everyLane));
    cc.bind(known);
    return m_writer.apply(kIdVmovupd, x86::ptr(entry, vectorBytes));
}

void FusedLoop::set(size_t index, const Truths& working)
{
    const Register variable = m_code[index].out[0];
    const x86::Vec value = m_writer.words(input(index, 0));
    if (const auto found = m_values.find(variable); found != m_values.end()) {
        m_writer.set(found->second.operand.as<x86::Vec>(), working, value);
    } else if (isOnlyIn(variable, {index, m_run.end})) {
        // No lane has a value yet.
        m_values[variable] = {m_writer.apply(kIdVmovapd, value)};
    } else {
        const x86::Mem to = home(m_packed[index].out[0], m_homes);
        const x86::Vec blended = m_writer.apply(kIdVmovupd, to);
        m_writer.set(blended, working, value);
        cc.emit(kIdVmovupd, to, blended);
    }
}

void FusedLoop::store(size_t index, const Truths& working)
{
    const Binding::Link& link = m_binding.links[size_t(m_code[index].a)];
    const x86::Gp column = addressIn(source(m_code[index].a, FusedRuns::Target));
    if (link.own.form == ValueSource::Bytes) {
        m_writer.storeTruths(x86::ptr(column, m_lane), working, m_writer.truths(input(index, 0)));
        return;
    }
    x86::Vec value = m_writer.words(input(index, 0));
    for (const auto& [limit, operation] :
         {std::pair(link.allowed.low, kIdVmaxpd), {link.allowed.high, kIdVminpd}}) {
        if (link.own.form == ValueSource::Reals && std::isfinite(limit)) {
            value = m_writer.apply(operation, m_writer.all(wordOf(limit)), value);
        }
    }
    m_writer.store(x86::ptr(column, m_lane, 3), working, value);
}

// Which Require fails does not matter here, since the scalar interpreter then runs the batch again.
void FusedLoop::findNeedlessChecks(Rows block)
{
    std::vector<size_t> own;
    for (size_t index = block.begin; index < block.end; index += 1 + m_code[index].extent()) {
        own.push_back(index);
    }
    std::set<Register> checked; // Further on, for the same lanes.
    for (size_t place = own.size(); place-- > 1;) {
        const size_t index = own[place];
        const Instruction& each = m_code[index];
        const Instruction& before = m_code[own[place - 1]];
        const bool isOfNan = before.op == Op::Equal && before.in[0] == before.in[1];
        if (each.op >= Op::Set) {
            checked.clear();
        } else if (each.op >= Op::Add && each.op <= Op::Divide && checked.contains(each.out[0])) {
            checked.insert({each.in[0], each.in[1]});
        } else if (each.op == Op::Require && each.in[0] == before.out[0] &&
                   (isOfNan || before.op == Op::IsFinite)) {
            if (!checked.insert(before.in[0]).second && isOfNan &&
                isOnlyIn(each.in[0], {index - 1, index + 1})) {
                m_needless.insert({index - 1, index});
            }
        }
    }
}

void FusedLoop::settleChecks(const Truths& working)
{
    if (const auto passed = std::exchange(m_passed, {})) {
        m_writer.assign(m_failed, m_writer.either(m_failed, m_writer.without(working, *passed)));
    }
}

void FusedLoop::perform(size_t index, const Truths& working)
{
    const Instruction& instruction = m_code[index];
    const auto isContinuous = [&](Register each) { return m_continuous.contains(each); };
    if (m_item && instruction.out[0] != noRegister &&
        (instruction.op == Op::Fetch
             ? m_binding.program.types[size_t(instruction.out[0])] == RegisterType::Real
             : std::ranges::any_of(instruction.in, isContinuous))) {
        m_continuous.insert(instruction.out[0]);
    }
    switch (instruction.op) {
    case Op::Require:
        m_passed = m_passed ? m_writer.both(*m_passed, m_writer.truths(input(index, 0)))
                            : m_writer.truths(input(index, 0));
        break;
    case Op::Set:
        set(index, working);
        break;
    case Op::Store:
        store(index, working);
        break;
    case Op::Load:
        define(index, {load(instruction)});
        break;
    case Op::Fetch:
        define(index, {fetch(index)});
        break;
    case Op::SumAdjacent:
        define(index, {sumAdjacent(instruction)});
        break;
    default:
        define(index, VectorWriter::has(instruction.op)
                          ? m_writer.calculate(instruction.op,
                                               {input(index, 0), input(index, 1), input(index, 2)})
                      : isWorthRemembering(instruction)
                          ? Value{recall(index)}
                          : Value{call(index, m_writer.bitsOf(working))});
    }
}

bool FusedLoop::mayLeave(Rows block) const
{
    return std::ranges::any_of(
        std::span(m_code).subspan(block.begin, block.size()),
        [&](const Instruction& each) { return each.op == Op::Leave && m_left.contains(each.b); });
}

// A jump that goes now one way and now the other costs as much as some twenty operations.
bool FusedLoop::isWorthSkipping(Rows block) const
{
    size_t cost = 0;
    for (const Instruction& each : std::span(m_code).subspan(block.begin, block.size())) {
        const bool isCalled = each.op < Op::Constant && !VectorWriter::has(each.op);
        cost += isCalled || each.op == Op::Loop                 ? 50
                : operationOf(each.op).purity == Purity::Costly ? 10
                                                                : 1;
    }
    return cost > 20;
}

void FusedLoop::branch(size_t index, const Truths& working)
{
    const Instruction& head = m_code[index];
    const Truths holds = m_writer.truths(input(index, 0));
    const std::array sides{m_writer.both(working, holds), m_writer.without(working, holds)};
    const size_t middle = index + 1 + size_t(head.a);
    const std::array blocks{Rows{index + 1, middle}, Rows{middle, middle + size_t(head.b)}};
    for (size_t side = 0; side < sides.size(); ++side) {
        if (isWorthSkipping(blocks[side])) {
            const asmjit::Label after = cc.newLabel();
            m_writer.jumpIfNone(sides[side], after);
            execute(blocks[side], sides[side]);
            cc.bind(after);
        } else {
            execute(blocks[side], sides[side]);
        }
    }
    if (mayLeave({blocks[0].begin, blocks[1].end})) {
        m_writer.assign(working, m_writer.either(sides[0], sides[1]));
    }
}

void FusedLoop::loopOverList(size_t index, const Truths& working)
{
    const Instruction& item = m_code[index + 1];
    const Rows body{index + 1, index + 1 + m_code[index].extent()};
    // What the loop adds up stays in the processor's registers until it ends.
    std::vector<std::pair<Register, x86::Mem>> carried;
    for (size_t inner = body.begin; inner < body.end; ++inner) {
        if (const Register variable = m_code[inner].out[0]; m_code[inner].op == Op::Set &&
                                                            !isOnlyIn(variable, body) &&
                                                            !m_values.contains(variable)) {
            carried.emplace_back(variable, home(m_packed[inner].out[0], m_homes));
            m_values[variable] = {m_writer.apply(kIdVmovupd, carried.back().second)};
        }
    }
    const x86::Gp list = cc.newIntPtr();
    cc.imul(list, m_lane, sizeof(Encounters));
    cc.shr(list, std::countr_zero(m_lanes.width));
    cc.add(list, source(std::ssize(m_binding.links), FusedRuns::Own)
                     .cloneAdjusted(item.b * int(sizeof(Word))));
    const x86::Gp encounter = addressIn(x86::ptr(list, offsetof(Encounters, first)));
    const x86::Gp end = addressIn(x86::ptr(list, offsetof(Encounters, end)));
    const asmjit::Label top = cc.newLabel();
    const asmjit::Label next = cc.newLabel();
    const asmjit::Label after = cc.newLabel();
    cc.cmp(encounter, end);
    cc.je(after);

    cc.bind(top);
    const x86::Gp bits = cc.newInt64();
    cc.mov(bits.r32(), x86::ptr(encounter, offsetof(Encounter, lanes)));
    const Truths inReach = m_writer.ofBits(bits);
    const Truths seeing = m_writer.both(working, inReach);
    m_writer.jumpIfNone(seeing, next);
    m_item = {item.out[0], cc.newInt64()};
    m_continuous = {item.out[1], item.out[2]};
    for (const auto& each : carried) {
        m_continuous.insert(each.first);
    }
    cc.movsxd(m_item->body, x86::dword_ptr(encounter, offsetof(Encounter, body)));
    m_values[item.out[1]] = {
        m_writer.apply(kIdVcvtps2pd, x86::ptr(encounter, offsetof(Encounter, dx)))};
    m_values[item.out[2]] = {
        m_writer.apply(kIdVcvtps2pd, x86::ptr(encounter, offsetof(Encounter, dy)))};
    execute({body.begin + 1, body.end}, seeing);
    if (mayLeave(body)) {
        m_writer.assign(working, m_writer.either(m_writer.without(working, inReach), seeing));
        m_writer.jumpIfNone(working, after);
    }
    cc.bind(next);
    cc.add(encounter, sizeof(Encounter));
    cc.cmp(encounter, end);
    cc.jne(top);

    cc.bind(after);
    for (const auto& [variable, place] : carried) {
        cc.emit(kIdVmovupd, place, m_values.extract(variable).mapped().operand);
    }
    m_item.reset();
}

void FusedLoop::execute(Rows block, const Truths& working)
{
    findNeedlessChecks(block);
    for (size_t index = block.begin; index < block.end; index += 1 + m_code[index].extent()) {
        const Instruction& head = m_code[index];
        if (head.op >= Op::Set) {
            settleChecks(working);
        }
        switch (head.op) {
        case Op::If:
            branch(index, working);
            break;
        case Op::Scope:
            m_left[head.b] = m_writer.none();
            execute({index + 1, index + 1 + head.extent()}, working);
            m_writer.assign(working, m_writer.either(working, m_left.extract(head.b).mapped()));
            break;
        case Op::Leave:
            m_writer.assign(m_left.at(head.b), m_writer.either(m_left.at(head.b), working));
            m_writer.assign(working, m_writer.none());
            break;
        case Op::Loop:
            loopOverList(index, working);
            break;
        default:
            if (!m_needless.contains(index)) {
                perform(index, working);
            }
        }
    }
    settleChecks(working);
}

asmjit::Label FusedLoop::emit()
{
    asmjit::FuncNode* function =
        cc.addFunc(asmjit::FuncSignatureT<int, Word*, const Word*, const Mask*, size_t, size_t>());
    function->frame().setAvxEnabled();
    function->frame().setAvxCleanup();
    if (m_writer.isWide()) {
        function->frame().setAvx512Enabled();
    }
    const x86::Gp mask = cc.newIntPtr();
    const x86::Gp end = cc.newInt64();
    function->setArg(0, m_registers = cc.newIntPtr());
    function->setArg(1, m_sources = cc.newIntPtr());
    function->setArg(2, mask);
    function->setArg(3, m_lane = cc.newInt64());
    function->setArg(4, end);
    m_failed = m_writer.none();
    m_setUp = cc.cursor();
    const asmjit::Label top = cc.newLabel();
    const asmjit::Label next = cc.newLabel();

    cc.bind(top);
    const x86::Gp bits = cc.newInt64();
    cc.mov(bits, m_lane);
    cc.shr(bits, 3);
    cc.movzx(bits.r32(), x86::byte_ptr(mask, bits));
    if (!m_writer.isWide()) {
        const x86::Gp half = cc.newInt64();
        cc.mov(half, m_lane);
        cc.and_(half, 4);
        cc.shrx(bits, bits, half);
    }
    cc.and_(bits, (1 << m_writer.width()) - 1);
    cc.jz(next);
    cc.lea(m_homes = cc.newIntPtr(), x86::ptr(m_registers, m_lane, 3));
    execute(m_run, m_writer.ofBits(bits));
    cc.bind(next);
    cc.add(m_lane, m_writer.width());
    cc.cmp(m_lane, end);
    cc.jb(top);

    cc.ret(m_writer.bitsOf(m_failed));
    cc.endFunc();
    return function->label();
}

} // namespace biotope::rules
