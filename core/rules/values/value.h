#pragma once

#include "core/rules/ir/sites.h"

namespace biotope::rules {

/// What a value is instead, where it is absent.
enum class Absence : std::uint8_t {
    None,
    Empty,      ///< A near() that has found nobody. Like None, it is false and is no number.
    Unassigned, ///< A local that has not been given a value.
};

/// What an expression comes to: its type, and the registers that hold it.
struct Value {
    static constexpr size_t absentPart = 3;

    Type type = Type::None;
    /// The last is a truth that says whether it is absent, unless it never is.
    std::array<Register, 4> parts{noRegister, noRegister, noRegister, noRegister};
    int populationRef = 0; ///< Of an Other or a Crowd.
    int list = 0;          ///< A Crowd's search, or how many Neighbours there are.
    Absence absence = Absence::None;
    bool maybeSelf = false; ///< An Other that may be the agent itself.
    bool mayBeNan = false;  ///< Only within an expression, at whose end it is checked.
    std::string text;       ///< Of a Text, or a Class's name.

    Register operator[](size_t part) const { return parts[part]; }
    Register absent() const { return parts[absentPart]; }
    bool mayBeAbsent() const { return absent() != noRegister; }
    bool isNumber() const { return type <= Type::Either; }
    bool isWhole() const { return type <= Type::Whole; }
    bool isAgent() const { return type == Type::Self || type == Type::Other; }
    RegisterType typeOfPart(size_t part) const;
    /// For where it is known not to be absent.
    Value unwrapped() const;

    bool operator==(const Value&) const = default;
};

inline Value valueOf(Type type, Register first, Register second = noRegister,
                     Register third = noRegister)
{
    return {type, {first, second, third, noRegister}};
}

inline Value vectorOf(Register x, Register y)
{
    return valueOf(Type::Vector, x, y);
}

inline const Value unassigned{.absence = Absence::Unassigned};

/// Such as "a vector", in the user's language.
std::string nameOf(Type type);

} // namespace biotope::rules
