#pragma once

#include "core/agents/context.h"
#include "core/rules/ir/program.h"

namespace biotope::rules {

/// Nothing if the kind has no such parameter.
inline std::optional<ParameterHandle> handleOf(const KindSpec& kind, const std::string& key)
{
    const auto all = kind.parameters.all();
    const auto found = std::ranges::find(all, key, &Parameter::key);
    return found != all.end() ? std::optional(ParameterHandle{size_t(found - all.begin())})
                              : std::nullopt;
}

/// A Setting of a kind, which zones may vary.
class Chance {
public:
    Chance(const KindSpec& kind, const Setting& setting)
        : m_number(setting.number), m_parameter(handleOf(kind, setting.parameter))
    {
    }

    double at(const Context& context, size_t row) const
    {
        return !m_parameter ? m_number
               : context.local(*m_parameter).zoned != nullptr
                   ? context.at(*m_parameter, row)
                   : context.settings.value(*m_parameter);
    }

private:
    double m_number;
    std::optional<ParameterHandle> m_parameter;
};

} // namespace biotope::rules
