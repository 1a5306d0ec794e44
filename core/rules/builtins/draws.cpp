#include "core/rules/builtins/draws.h"
#include "core/rules/maths/distributions.h"

namespace biotope::rules {

namespace {

/// An argument of a draw, from 0 to `most`.
Register amountOf(const Formula& f, size_t index, double most)
{
    f.method.permit(Need::Change, f.call.name, f.call.pos);
    const Register amount = f.decimal(index);
    f.method.checks.require(
        f(Op::Equal, f.maths.clamped(amount, 0, most), amount), f.call.positions[index],
        Text::mark("this is %1, but must be from 0 to %2"), {amount, f.real(most)});
    return amount;
}

} // namespace

Value drawn(const Formula& f)
{
    f.method.permit(Need::Change, f.call.name, f.call.pos);
    const bool even = f.call.name == "random";
    const Register draw = even ? f.method.uniform() : f.method.normal();
    if (f.call.size() == 0) {
        return decimalOf(draw);
    }
    f.call.expect(2, 2);
    const Register first = f.decimal(0);
    const Register second = f.decimal(1);
    return f.checked(decimalOf(even ? f(Op::Between, first, second, draw)
                                    : f(Op::Add, first, f(Op::Multiply, second, draw))));
}

Value wholeDraw(const Formula& f)
{
    f.method.permit(Need::Change, f.call.name, f.call.pos);
    Builder& code = f.maths.code;
    const Register low = f.maths.onlyWhole(f.call[0], f.call.positions[0]);
    const Register high = f.maths.onlyWhole(f.call[1], f.call.positions[1]);
    const Register span = f(Op::SubtractWhole, high, low);
    // A wider span would make the remainder uneven.
    const Register isNarrow = f(Op::And, {f(Op::LessWhole, code.whole(-1), span),
                                          f(Op::LessWhole, span, code.whole(Word(1) << 48))});
    f.method.checks.require(f(Op::And, {f(Op::Not, f(Op::LessWhole, high, low)), isNarrow}),
                            f.call.pos, Text::mark("%3(%1, %2) has no value"),
                            {low, high, f.call.name});
    return valueOf(Type::Whole, f(Op::AddWhole, low,
                                  f(Op::ModuloWhole,
                                    {f.method.randomKey(), f(Op::AddWhole, span, code.whole(1))})));
}

Value waitingTime(const Formula& f)
{
    const Register mean = amountOf(f, 0, maths::largestCount);
    const Register logarithm = f(Op::Logarithm, f(Op::Subtract, {f.real(1), f.method.uniform()}));
    return decimalOf(f(Op::Multiply, mean, f(Op::Absolute, logarithm)));
}

Value poissonDraw(const Formula& f)
{
    const Register mean = amountOf(f, 0, maths::largestCount);
    return valueOf(Type::Whole, f(Op::Poisson, f.method.randomKey(), mean));
}

Value binomialDraw(const Formula& f)
{
    const Register trials = f.maths.onlyWhole(f.call[0], f.call.positions[0]);
    amountOf(f, 0, maths::largestCount);
    const Register chance = amountOf(f, 1, 1);
    return valueOf(Type::Whole, f(Op::Binomial, f.method.randomKey(), trials, chance));
}

} // namespace biotope::rules
