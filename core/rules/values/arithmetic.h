#pragma once

#include "core/rules/values/joining.h"

namespace biotope::rules {

/// Converts, compares and combines values as Python would. Where Python would raise, it refuses
/// them or makes a check.
class Arithmetic {
public:
    Arithmetic(Builder& builder, Checks& itsChecks, const Joining& itsJoining)
        : code(builder), checks(itsChecks), joining(itsJoining)
    {
    }

    Value whole(Word value) const { return valueOf(Type::Whole, code.whole(value)); }
    Value real(double value) const { return valueOf(Type::Real, code.real(value)); }
    Value truth(bool value) const { return valueOf(Type::Bool, code.truth(value)); }

    /// A number that is neither absent nor NaN.
    Value number(const Value& value, SourcePos pos) const;
    Register asReal(const Value& value, SourcePos pos) const;
    /// Nothing if it is a decimal number.
    std::optional<Register> asWhole(const Value& value, SourcePos pos) const;
    Value asVector(const Value& value, SourcePos pos) const;
    Register truthOf(const Value& value, SourcePos pos) const;
    static bool hasTruth(const Value& value);

    Register isZeroWhole(Register value) const
    {
        return code.make(Op::EqualWhole, {value, code.whole(0)});
    }
    /// Whether a float is no larger than `limit`.
    Register within(Register value, double limit) const;
    Register dot(const Value& first, const Value& second) const;
    Register lengthOf(const Value& vector) const
    {
        return code.make(Op::Root, {dot(vector, vector)});
    }
    Register clamped(Register value, double low, double high) const;

    /// These two may give a value that is yet to be checked for NaN.
    Value negated(const Value& value, SourcePos pos) const;
    Value binary(const std::string& sign, const Value& left, const Value& right,
                 SourcePos pos) const;
    Register compare(const std::string& sign, const Value& left, const Value& right,
                     SourcePos pos) const;
    /// Refuses a decimal number.
    Register onlyWhole(const Value& value, SourcePos pos) const;
    /// A number that no other agent or cell of the world has in this step.
    Register identityOf(const Value& agent) const;

    Builder& code;
    Checks& checks;
    const Joining& joining;

private:
    /// An Either as each of the two things that it may be.
    struct Cases {
        Register isWhole;
        Value whole;
        Value real;
    };

    Cases casesOf(const Value& number) const;
    Register realPart(const Value& number) const
    {
        return number.isWhole() ? code.make(Op::ToReal, {number[0]}) : number[0];
    }
    Value either(Register isWhole, const Value& ifWhole, const Value& otherwise) const;
    Value ofNumbers(const std::string& sign, const Value& left, const Value& right,
                    SourcePos pos) const;
    Value ofWholes(const std::string& sign, Register left, Register right, SourcePos pos) const;
    Value ofReals(const std::string& sign, const Value& left, const Value& right,
                  SourcePos pos) const;
    Value wholePower(Register base, Register exponent, SourcePos pos) const;
    Value realPower(const Value& base, const Value& exponent, SourcePos pos) const;
    /// `op` is Less, LessOrEqual or Equal.
    Register compareNumbers(Op op, const Value& left, const Value& right) const;
    std::optional<Register> equal(const Value& left, const Value& right) const;
    Value ofBits(const std::string& sign, const Value& left, const Value& right,
                 SourcePos pos) const;
};

} // namespace biotope::rules
