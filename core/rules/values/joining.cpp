#include "core/rules/values/joining.h"

namespace biotope::rules {
namespace {

const Value unset{Type::Unset};

Value varying(Value shape)
{
    forEachPart(shape, [](Register& part, RegisterType) { part = Joining::varies; });
    return shape;
}

bool canBeAbsent(const Value& value)
{
    return value.type == Type::None || value.mayBeAbsent();
}

} // namespace

Value Joining::commonType(const Value& first, const Value& second) const
{
    if (first.type == Type::None || second.type == Type::None) {
        return varying(first.type == Type::None ? second : first);
    }
    if (first.type == second.type) {
        Value shape = first;
        shape.maybeSelf = first.maybeSelf || second.maybeSelf;
        for (size_t part = 0; part < Value::absentPart; ++part) {
            // An agent's offset can be worked out again.
            shape.parts[part] = first[part] == noRegister || second[part] == noRegister ? noRegister
                                : first[part] == second[part] ? first[part]
                                                              : varies;
        }
        if (first.populationRef != second.populationRef || first.list != second.list ||
            first.text != second.text ||
            (first.type != Type::Other && first.items.size() != second.items.size())) {
            return unset;
        }
        shape.sharing = std::max(first.sharing, second.sharing);
        shape.items.resize(std::min(first.items.size(), second.items.size()));
        for (size_t item = 0; item < shape.items.size(); ++item) {
            shape.items[item] = common(first.items[item], second.items[item]);
            if (shape.items[item].type == Type::Unset) {
                return unset;
            }
        }
        return shape;
    }
    const auto [narrow, wide] =
        first.type < second.type ? std::pair(first, second) : std::pair(second, first);
    Value shape = varying(wide);
    shape.maybeSelf = narrow.type == Type::Self;
    shape.items.clear();
    const bool fits =
        wide.isNumber() || (wide.type == Type::Truth && narrow.type == Type::Bool) ||
        (wide.type == Type::Vector && isZero(narrow)) ||
        (shape.maybeSelf && wide.type == Type::Other && m_isOwnKind(wide.populationRef));
    return fits ? shape : unset;
}

Value Joining::common(const Value& first, const Value& second) const
{
    if (first == second) {
        return first;
    }
    const bool bothAbsent = canBeAbsent(first) && canBeAbsent(second);
    if (bothAbsent &&
        (first.absence == Absence::Unassigned) != (second.absence == Absence::Unassigned)) {
        return unset;
    }
    Value shape = commonType(first.unwrapped(), second.unwrapped());
    if (shape.type == Type::Unset || shape.type == Type::Later) {
        return {shape.type};
    }
    shape.absence = std::max(first.absence, second.absence);
    if (shape.type != Type::None && (canBeAbsent(first) || canBeAbsent(second))) {
        shape.parts[Value::absentPart] =
            first.absent() == second.absent() && first.mayBeAbsent() ? first.absent() : varies;
    }
    return shape;
}

Value Joining::widened(const Value& value, const Value& shape) const
{
    const Register none = m_code.real(0);
    if (value.type == Type::Self && shape.type == Type::Other) {
        return valueOf(Type::Other, m_code.make(Op::OwnReference, {}, shape.populationRef), none,
                       none);
    }
    if (value.isWhole() && shape.type == Type::Vector) {
        return vectorOf(none, none);
    }
    if (value.isWhole() && shape.type == Type::Real) {
        const Register fits = m_code.make(Op::FitsReal, {value[0]});
        m_checks.require(
            value.mayBeAbsent() ? m_code.make(Op::Or, {value.absent(), fits}) : fits,
            m_checks.statement,
            Text::mark("%1 is too large to stand in for a decimal number; convert it with float()"),
            {value[0]});
        return valueOf(Type::Real, m_code.make(Op::ToReal, {value[0]}));
    }
    if (shape.type == Type::Either && value.type < Type::Either) {
        return value.isWhole()
                   ? valueOf(Type::Either, m_code.make(Op::ToReal, {value[0]}), value[0],
                             m_code.truth(true))
                   : valueOf(Type::Either, value[0], m_code.whole(0), m_code.truth(false));
    }
    return value;
}

Value Joining::converted(const Value& value, const Value& shape) const
{
    if (std::ranges::count(shape.parts, varies) == 0 && shape.items.empty()) {
        return shape;
    }
    const Value wide = widened(value, shape);
    Value result = shape;
    for (size_t part = 0; part < Value::absentPart; ++part) {
        if (shape[part] == varies) {
            result.parts[part] =
                value.type == Type::None ? m_code.constant(shape.typeOfPart(part), 0) : wide[part];
        }
    }
    for (size_t item = 0; shape.type != Type::Crowd && item < shape.items.size(); ++item) {
        result.items[item] =
            converted(value.type == Type::None ? Value() : value.items[item], shape.items[item]);
    }
    if (shape.absent() == varies) {
        result.parts[Value::absentPart] =
            value.mayBeAbsent() ? value.absent() : m_code.truth(value.type == Type::None);
    }
    return result;
}

Value Joining::select(Register truth, const Value& ifTrue, const Value& ifFalse) const
{
    if (const auto known = m_code.constantOf(truth)) {
        return *known != 0 ? ifTrue : ifFalse;
    }
    Value chosen = common(ifTrue, ifFalse);
    const auto first = partsOf(m_checks.where(truth, [&] { return converted(ifTrue, chosen); }));
    const auto second = partsOf(
        m_checks.where(m_code.make(Op::Not, {truth}), [&] { return converted(ifFalse, chosen); }));
    size_t index = 0;
    forEachPart(chosen, [&](Register& part, RegisterType) {
        part =
            part == varies ? m_code.make(Op::Select, {truth, first[index], second[index]}) : part;
        ++index;
    });
    return chosen;
}

} // namespace biotope::rules
