#include "core/rules/builtins/sequences.h"

namespace biotope::rules {

namespace {

[[noreturn]] void refuseLength(SourcePos pos)
{
    refuse(pos, Text::tr("a list may have at most %1 values, with those of the lists in it"),
           Module::maxItems);
}

Value repeatedSequence(Translation& method, const Value& sequence, const Value& times,
                       SourcePos pos)
{
    const auto count = method.code.constantOf(method.maths.onlyWhole(times, pos));
    if (!count) {
        refuse(pos,
               Text::tr(
                   "a list's length must be known before any step; write a number or a constant"));
    }
    if (*count > Word(Module::maxItems / std::max<size_t>(sequence.items.size(), 1))) {
        refuseLength(pos);
    }
    std::vector<Value> items;
    for (Word round = 0; round < *count; ++round) {
        std::ranges::transform(sequence.items, std::back_inserter(items), borrowed);
    }
    return sequenceOf(method, sequence.type, std::move(items), pos);
}

Value bisected(Translation& method, Register index, size_t first, size_t end,
               const std::function<Value(size_t)>& work)
{
    const size_t middle = (first + end) / 2;
    return end - first == 1
               ? work(first)
               : method.flow.choose(
                     method.code.make(Op::LessWhole, {index, method.code.whole(Word(middle))}),
                     [&] { return bisected(method, index, first, middle, work); },
                     [&] { return bisected(method, index, middle, end, work); });
}

const Value& ofOneType(const Value& item, SourcePos pos)
{
    if (item.type == Type::Unset) {
        refuse(pos, Text::tr("the items are of different types, so the index must be a constant"));
    }
    return item;
}

} // namespace

Value borrowed(Value value)
{
    value.sharing = value.type == Type::List && value.sharing != Sharing::Constant
                        ? Sharing::Borrowed
                        : value.sharing;
    return value;
}

Value sequenceOf(Translation& method, Type type, std::vector<Value> items, SourcePos pos)
{
    Value sequence{.type = type, .items = std::move(items)};
    for (Value& item : sequence.items) {
        item = item.sharing == Sharing::Named ? borrowed(item) : item;
    }
    method.code.tick(sequence.size());
    if (sequence.size() > Module::maxItems + 1) {
        refuseLength(pos);
    }
    return sequence;
}

std::optional<std::vector<Value>> knownItemsOf(Translation& method, const Value& value,
                                               SourcePos pos)
{
    if (value.isSequence()) {
        std::vector<Value> items;
        std::ranges::transform(method.checks.present(value, pos).items, std::back_inserter(items),
                               borrowed);
        return items;
    }
    Builder& code = method.code;
    const auto length =
        (value.type == Type::Range || value.type == Type::Loci) && !value.mayBeAbsent()
            ? code.constantOf(value[1])
            : std::nullopt;
    if (!length || *length > Word(Module::maxItems)) {
        return std::nullopt;
    }
    std::vector<Value> items;
    for (Word index = 0; index < *length; ++index) {
        items.push_back(valueOf(
            Type::Whole,
            value.type == Type::Loci
                ? code.make(Op::Dosage, {value[0], code.whole(index)}, value.list)
                : code.make(Op::AddWhole, {value[0], code.make(Op::MultiplyWhole,
                                                               {code.whole(index), value[2]})})));
    }
    return items;
}

Value combine(Translation& method, const std::string& sign, const Value& left, const Value& right,
              SourcePos pos)
{
    if (sign == "*" && left.isSequence() != right.isSequence()) {
        return repeatedSequence(method,
                                method.checks.present(left.isSequence() ? left : right, pos),
                                left.isSequence() ? right : left, pos);
    }
    if (sign == "+" && left.isSequence() && left.type == right.type) {
        std::vector<Value> items;
        for (const Value* part : {&left, &right}) {
            std::ranges::transform(method.checks.present(*part, pos).items,
                                   std::back_inserter(items), borrowed);
        }
        return sequenceOf(method, left.type, std::move(items), pos);
    }
    return method.maths.binary(sign, left, right, pos);
}

Register checkedIndex(Translation& method, const Value& index, Register length, SourcePos pos)
{
    Builder& code = method.code;
    const Register given = method.maths.onlyWhole(index, pos);
    const Register fromEnd = code.make(Op::LessWhole, {given, code.whole(0)});
    const Register counted =
        code.make(Op::Select, {fromEnd, code.make(Op::AddWhole, {given, length}), given});
    const Register below = code.make(Op::LessWhole, {counted, length});
    method.checks.require(
        code.make(Op::And, {below, code.make(Op::LessWhole, {code.whole(-1), counted})}), pos,
        Text::mark("the index %1 is beyond a list of %2"), {given, length});
    return counted;
}

Value forIndex(Translation& method, Register index, size_t length,
               const std::function<Value(size_t)>& work)
{
    return length == 0 ? method.maths.whole(0) : bisected(method, index, 0, length, work);
}

Value selectItem(Translation& method, const Value& sequence, Register index, SourcePos pos)
{
    Builder& code = method.code;
    const std::vector<Value>& items = sequence.items;
    if (items.empty()) {
        return method.maths.whole(0);
    }
    if (const auto known = code.constantOf(index)) {
        return borrowed(items[size_t(std::clamp<Word>(*known, 0, Word(items.size()) - 1))]);
    }
    Value chosen = items.back();
    for (size_t item = 0; item + 1 < items.size(); ++item) {
        chosen = ofOneType(
            method.joining.select(code.make(Op::EqualWhole, {index, code.whole(Word(item))}),
                                  items[item], chosen),
            pos);
    }
    return borrowed(chosen);
}

Value withItem(Translation& method, Value list, std::span<const Value> indices, const Value& item,
               SourcePos pos)
{
    if (list.type != Type::List || list.sharing > Sharing::Named) {
        refuse(pos,
               list.type == Type::List
                   ? Text::tr("this list is shared or constant; change a copy that list() has made")
                   : Text::tr("this must be %1, but it is %2"),
               nameOf(Type::List), nameOf(list.type));
    }
    Builder& code = method.code;
    const Register index =
        checkedIndex(method, indices.front(), code.whole(Word(list.items.size())), pos);
    for (size_t each = 0; each < list.items.size(); ++each) {
        const Register isMeant = code.make(Op::EqualWhole, {index, code.whole(Word(each))});
        if (code.constantOf(isMeant) != 0) {
            Value& former = list.items[each];
            const Value changed = indices.size() == 1 ? item : method.checks.where(isMeant, [&] {
                return withItem(method, former, indices.subspan(1), item, pos);
            });
            former = ofOneType(method.joining.select(isMeant, changed, former), pos);
        }
    }
    if (list.size() > Module::maxItems + 1) {
        refuseLength(pos);
    }
    return list;
}

std::optional<Value> callOnSequences(Translation& method, const Arguments& call)
{
    if (call.name != "enumerate" && call.name != "zip") {
        return std::nullopt;
    }
    call.expect(1, call.name == "zip" ? SIZE_MAX : 1);
    std::vector<std::vector<Value>> columns;
    size_t length = SIZE_MAX;
    for (size_t index = 0; index < call.size(); ++index) {
        auto items = knownItemsOf(method, call[index], call.positions[index]);
        if (!items) {
            refuse(call.positions[index], Text::tr("this must be %1, but it is %2"),
                   nameOf(Type::List), nameOf(call[index].type));
        }
        length = std::min(length, items->size());
        columns.push_back(std::move(*items));
    }
    std::vector<Value> rows(length, Value{Type::Tuple});
    for (size_t row = 0; row < length; ++row) {
        if (call.name == "enumerate") {
            rows[row].items.push_back(method.maths.whole(Word(row)));
        }
        for (const std::vector<Value>& column : columns) {
            rows[row].items.push_back(column[row]);
        }
    }
    return sequenceOf(method, Type::List, std::move(rows), call.pos);
}

} // namespace biotope::rules
