#include "core/base/column.h"

namespace biotope {

void AnyColumn::refuse(const std::string& value) const
{
    throw InputError(Text::tr("%1 must be from %2 to %3, not %4"), m_spec.name, m_spec.allowed.low,
                     m_spec.allowed.high, value);
}

void AnyColumn::refuseAsNumber(std::string_view text, bool whole) const
{
    throw InputError(whole ? Text::tr("%1 must be a whole number within its range, not \"%2\"")
                           : Text::tr("%1 must be a number such as 1.5, not \"%2\""),
                     m_spec.name, firstLetters(std::string(text), 60));
}

} // namespace biotope
