#include "core/rules/values/checks.h"

namespace biotope::rules {

int Checks::site(SourcePos pos, const char* cause, const Shown& shown)
{
    const auto typeOf = [&](Register value) {
        return value == noRegister ? RegisterType::Whole : m_code.typeOf(value);
    };
    m_program.faultSites.push_back({inBreakpoint ? statement : pos,
                                    inBreakpoint ? nullptr : cause,
                                    shown.word,
                                    {typeOf(shown.first), typeOf(shown.second)}});
    return int(m_program.faultSites.size()) - 1;
}

void Checks::require(Register holds, SourcePos pos, const char* cause, const Shown& shown)
{
    if (m_code.knownTruth(holds) == true) {
        return;
    }
    if (m_guard != noRegister) {
        holds = m_code.make(Op::Or, {m_code.make(Op::Not, {m_guard}), holds});
    }
    if (m_code.knownTruth(holds) == true) {
        return;
    }
    const int number = site(pos, cause, shown);
    if (refusesAtOnce) {
        throw CompileError{
            pos, m_program.faultSites.back().describe(m_code.constantOf(shown.first).value_or(0),
                                                      m_code.constantOf(shown.second).value_or(0))};
    }
    m_code.effect(Op::Require, {holds, shown.first, shown.second}, number);
    if (!inBreakpoint) {
        m_code.assume(holds, true);
    }
}

Value Checks::present(const Value& value, SourcePos pos)
{
    if (value.mayBeAbsent()) {
        require(m_code.make(Op::Not, {value.absent()}), pos,
                value.absence == Absence::Unassigned
                    ? Text::mark("this name has not been given a value yet; give it a first one "
                                 "before the \"if\" or the loop")
                : value.isAgent() || value.absence == Absence::Empty
                    ? Text::mark("nobody was found; test for that with \"if\" first")
                    : Text::mark("this is None; test for that with \"if\" first"));
    }
    return value.unwrapped();
}

Value Checks::notNan(Value value, SourcePos pos)
{
    for (size_t part = 0; value.mayBeNan && part < Value::absentPart && value[part] != noRegister;
         ++part) {
        if (value.typeOfPart(part) == RegisterType::Real && !m_code.isFinite(value[part])) {
            require(
                m_code.make(Op::Equal, {value[part], value[part]}), pos,
                Text::mark("this gives NaN, which is not a number, as inf - inf and 0 * inf do"));
        }
    }
    value.mayBeNan = false;
    return value;
}

} // namespace biotope::rules
