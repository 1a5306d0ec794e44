#include "core/rules/values/value.h"

namespace biotope::rules {

RegisterType Value::typeOfPart(size_t part) const
{
    if (part == absentPart || type == Type::Bool || type == Type::Truth ||
        (type == Type::Either && part == 2)) {
        return RegisterType::Truth;
    }
    const bool isWholePart = type == Type::Whole || type == Type::Range || type == Type::Crowd ||
                             type == Type::Links || type == Type::Loci ||
                             (type == Type::Other && part == 0) ||
                             (type == Type::Either && part == 1);
    return isWholePart ? RegisterType::Whole : RegisterType::Real;
}

size_t Value::size() const
{
    size_t count = 1;
    for (const Value& item : items) {
        count += item.size();
    }
    return count;
}

std::vector<Register> partsOf(const Value& value)
{
    std::vector<Register> parts;
    forEachPart(value, [&](Register part, RegisterType) { parts.push_back(part); });
    return parts;
}

Value Value::unwrapped() const
{
    Value value = *this;
    value.parts[absentPart] = noRegister;
    value.absence = Absence::None;
    return value;
}

std::string nameOf(Type type)
{
    constexpr std::array names{
        Text::mark("True or False"),
        Text::mark("a whole number"),
        Text::mark("a decimal number"),
        Text::mark("a number"),
        Text::mark("a vector"),
        Text::mark("a colour"),
        Text::mark("nothing"),
        Text::mark("a text"),
        Text::mark("an agent"),
        Text::mark("an agent"),
        Text::mark("a group"),
        Text::mark("several cells"),
        Text::mark("a range"),
        Text::mark("a class"),
        Text::mark("a set of links"),
        Text::mark("a chromosome"),
        Text::mark("a list"),
        Text::mark("a tuple"),
        Text::mark("an \"and\" or an \"or\" of different types, which is only true or false; write "
                   "\"a if … else b\""),
        Text::mark("the result of a request that is settled later"),
        Text::mark("a value that is missing, or of another type, in some cases")};
    static_assert(names.size() == size_t(Type::Unset) + 1);
    return translated(names[size_t(type)]);
}

} // namespace biotope::rules
