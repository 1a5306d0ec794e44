#pragma once

#include "core/rules/translation/translation.h"

namespace biotope::rules {

/// A call, with short ways to write its formula.
class Formula {
public:
    Formula(Translation& translation, const Arguments& arguments)
        : method(translation), maths(translation.maths), call(arguments)
    {
    }

    Value number(size_t index) const { return maths.number(call[index], call.positions[index]); }
    Register decimal(size_t index) const
    {
        return maths.asReal(call[index], call.positions[index]);
    }
    Value vector(size_t index) const { return maths.asVector(call[index], call.positions[index]); }
    Register real(double value) const { return maths.code.real(value); }

    template <typename... Registers>
    Register operator()(Op op, Registers... inputs) const
    {
        return maths.code.make(op, {inputs...});
    }

    /// Unlike a call's arguments, these are worked out in their order by every compiler.
    Register operator()(Op op, std::initializer_list<Register> inputs) const
    {
        return maths.code.make(op, inputs);
    }

    /// Where Python would raise an error for this value.
    void requireDomain(Register holds, Register value) const
    {
        method.checks.require(holds, call.pos, Text::mark("%3(%1) has no value"),
                              {.first = value, .word = call.name});
    }

    Register angle(size_t index) const
    {
        const Register value = decimal(index);
        requireDomain((*this)(Op::IsFinite, value), value);
        return value;
    }

    Value heading(Register angle) const
    {
        const Register cosine = (*this)(Op::Cosine, angle);
        return vectorOf(cosine, (*this)(Op::Sine, angle));
    }

    /// For a formula in which infinite parts may meet.
    Value checked(Value value) const
    {
        value.mayBeNan = true;
        return method.checks.notNan(value, call.pos);
    }

    /// `second` where it lies beyond `first` in the way of `sign`.
    Value extreme(const char* sign, const Value& first, const Value& second) const
    {
        return method.joining.select(maths.compare(sign, second, first, call.pos), second, first);
    }

    Translation& method;
    const Arithmetic& maths;
    const Arguments& call;
};

inline Value decimalOf(Register value)
{
    return valueOf(Type::Real, value);
}

} // namespace biotope::rules
