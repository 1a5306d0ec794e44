#include "core/rules/ir/sites.h"

namespace biotope::rules {

std::string FaultSite::describe(Word first, Word second) const
{
    return filled(translated(cause), textOf(first, types[0]), textOf(second, types[1]), word);
}

std::string textOf(Word value, RegisterType type)
{
    if (type != RegisterType::Real) {
        return type == RegisterType::Whole ? toText(value) : value != 0 ? "True" : "False";
    }
    const std::string digits = toText(realOf(value));
    return digits.find_first_of(".ein") == std::string::npos ? digits + ".0" : digits;
}

} // namespace biotope::rules
