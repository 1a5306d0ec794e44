#pragma once

#include "core/rules/values/checks.h"

namespace biotope::rules {

/// Gives one type to the values that a name has on different ways. A shape is a Value whose parts
/// may be `varies`.
class Joining {
public:
    static constexpr Register varies = -2;

    /// `isOwnKind` says whether the agent itself is among the populations of a PopulationRef.
    Joining(Builder& code, Checks& checks, std::function<bool(int)> isOwnKind)
        : m_code(code), m_checks(checks), m_isOwnKind(std::move(isOwnKind))
    {
    }

    /// The narrowest shape that holds both, or an Unset.
    Value common(const Value& first, const Value& second) const;
    Value converted(const Value& value, const Value& shape) const;
    Value select(Register truth, const Value& ifTrue, const Value& ifFalse) const;

    /// A sum of vectors begins at 0, as in Python.
    bool isZero(const Value& value) const
    {
        return value.isWhole() && !value.mayBeAbsent() && m_code.constantOf(value[0]) == 0;
    }

private:
    Value commonType(const Value& first, const Value& second) const;
    Value widened(const Value& value, const Value& shape) const;

    Builder& m_code;
    Checks& m_checks;
    std::function<bool(int)> m_isOwnKind;
};

} // namespace biotope::rules
