#pragma once

#include "core/rules/ir/builder.h"

namespace biotope::rules {

/// The first three widen in this order.
enum class Type : std::uint8_t {
    Bool,
    Whole,
    Real,
    Vector,
    Colour,
    None,
    Text,
    Self,
    Other,      ///< Another agent or cell: a reference or -1, and perhaps its offset.
    Crowd,      ///< What near() gives: the length of its list.
    Neighbours, ///< 4 or 8.
    Range,      ///< Start, stop and step.
    Class,
    Unset, ///< It has no one type on all the ways that lead here.
};

/// What an expression comes to, for a whole batch.
struct Value {
    Type type = Type::None;
    std::array<Register, 3> parts{noRegister, noRegister, noRegister};
    int populationRef = 0; ///< Of an Other or a Crowd.
    bool present = false;  ///< An Other that cannot be nobody.
    std::string text;      ///< Of a Text, or a Class's name.

    Register operator[](size_t part) const { return parts[part]; }
    bool isNumber() const { return type <= Type::Real; }
    bool isWhole() const { return type <= Type::Whole; }
    bool operator==(const Value&) const = default;
};

inline Value scalar(Type type, Register value)
{
    return {type, {value, noRegister, noRegister}};
}

inline Value vectorOf(Register x, Register y)
{
    return {Type::Vector, {x, y, noRegister}};
}

/// Such as "a vector", in the user's language.
std::string nameOf(Type type);

/// Converts, compares and combines values as Python would. It refuses what Python would refuse.
class Arithmetic {
public:
    explicit Arithmetic(Builder& builder) : code(builder) {}

    Value whole(Word value) const { return scalar(Type::Whole, code.whole(value)); }
    Value real(float value) const { return scalar(Type::Real, code.real(value)); }
    Value truth(bool value) const { return scalar(Type::Bool, code.whole(value ? 1 : 0)); }

    Register realOf(const Value& value, SourcePos pos) const;
    Register truthOf(const Value& value, SourcePos pos) const;
    Value asVector(const Value& value, SourcePos pos) const;
    /// Whether a float is a number, and no larger than `limit`.
    Register within(Register value, float limit) const;
    Register dot(const Value& first, const Value& second) const;
    Register lengthOf(const Value& vector) const
    {
        return code.make(Op::Root, {dot(vector, vector)});
    }
    /// NaN stays NaN.
    Register clamped(Register value, float low, float high) const;

    /// `value` in the narrowest type that also holds `other`, or an Unset.
    Value widened(const Value& value, const Value& other) const;
    Value select(Register truth, const Value& ifTrue, const Value& ifFalse) const;

    Value negated(const Value& value, SourcePos pos) const;
    Value binary(const std::string& sign, const Value& left, const Value& right,
                 SourcePos pos) const;
    Register compare(const std::string& sign, const Value& left, const Value& right,
                     SourcePos pos) const;

    Builder& code;

private:
    bool isZero(const Value& value) const
    {
        return value.isWhole() && code.constantOf(value[0]) == 0;
    }
    Value power(const Value& base, const Value& exponent, SourcePos pos) const;
    std::optional<Register> equal(const Value& left, const Value& right, SourcePos pos) const;
};

} // namespace biotope::rules
