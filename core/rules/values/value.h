#pragma once

#include "core/rules/ir/sites.h"

#include <vector>

namespace biotope::rules {

/// What a value is instead, where it is absent.
enum class Absence : std::uint8_t {
    None,
    Empty,      ///< A near() that has found nobody. Like None, it is false and is no number.
    Unassigned, ///< A local that has not been given a value.
};

/// Who else has a list. In Python they would see its changes; here each has a copy.
enum class Sharing : std::uint8_t {
    Fresh,    ///< Nobody.
    Named,    ///< One local, which may change it.
    Constant, ///< Nobody ever changes it.
    Borrowed, ///< It is another's, who may change it.
};

/// What an expression comes to: its type, and the registers that hold it.
struct Value {
    static constexpr size_t absentPart = 3;

    Type type = Type::None;
    /// The last is a truth that says whether it is absent, unless it never is.
    std::array<Register, 4> parts{noRegister, noRegister, noRegister, noRegister};
    int populationRef = 0; ///< Of an Other or a Crowd.
    int list = 0; ///< A Crowd's list, how many Neighbours there are, or the attribute of Links.
    Absence absence = Absence::None;
    bool maybeSelf = false; ///< An Other that may be the agent itself.
    bool mayBeNan = false;  ///< Only within an expression, at whose end it is checked.
    std::string text;       ///< Of a Text, or a Class's name.
    /// Of a List or a Tuple. An Other may have the weight of its link. A Crowd has a pattern of its
    /// members, unless near() has found them for the agent itself under "together".
    std::vector<Value> items;
    Sharing sharing = Sharing::Fresh;

    Register operator[](size_t part) const { return parts[part]; }
    Register absent() const { return parts[absentPart]; }
    bool mayBeAbsent() const { return absent() != noRegister; }
    bool isNumber() const { return type <= Type::Either; }
    bool isWhole() const { return type <= Type::Whole; }
    bool isAgent() const { return type == Type::Self || type == Type::Other; }
    bool isSequence() const { return type == Type::List || type == Type::Tuple; }
    /// Itself and all items within it.
    size_t size() const;
    RegisterType typeOfPart(size_t part) const;
    /// For where it is known not to be absent.
    Value unwrapped() const;

    bool operator==(const Value&) const = default;
};

/// Calls `visit(part, type)` for each register that a value and its items have.
template <typename AnyValue, typename Visit>
void forEachPart(AnyValue& value, const Visit& visit)
{
    for (size_t part = 0; part < value.parts.size(); ++part) {
        if (value[part] != noRegister) {
            visit(value.parts[part], value.typeOfPart(part));
        }
    }
    for (size_t item = 0; value.type != Type::Crowd && item < value.items.size(); ++item) {
        forEachPart(value.items[item], visit);
    }
}

std::vector<Register> partsOf(const Value& value);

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
