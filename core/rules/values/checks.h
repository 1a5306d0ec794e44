#pragma once

#include "core/rules/ir/builder.h"
#include "core/rules/values/value.h"

namespace biotope::rules {

/// Makes the instructions that stop a run at a fault.
class Checks {
public:
    Checks(Builder& code, Program& program) : m_code(code), m_program(program) {}

    /// What a message shows, as %1, %2 and %3.
    struct Shown {
        Register first = noRegister;
        Register second = noRegister;
        std::string word;
    };

    /// `cause` is marked for translation.
    void require(Register holds, SourcePos pos, const char* cause, const Shown& shown);
    void require(Register holds, SourcePos pos, const char* cause)
    {
        require(holds, pos, cause, {});
    }
    /// Returns the number of a new site.
    int site(SourcePos pos, const char* cause, const Shown& shown);

    /// The checks that `work` makes count only where `truth` holds.
    template <typename Work>
    auto where(Register truth, const Work& work)
    {
        const Register outer = m_guard;
        m_guard = outer == noRegister ? truth : m_code.make(Op::And, {outer, truth});
        auto result = work();
        m_guard = outer;
        return result;
    }

    /// Without its absence, which is a fault.
    Value present(const Value& value, SourcePos pos);
    /// Without the chance of a NaN, which is a fault.
    Value notNan(Value value, SourcePos pos);

    SourcePos statement;        ///< The one that is being translated.
    bool refusesAtOnce = false; ///< A fault that is certain is a mistake, as in a declaration.
    bool inBreakpoint = false;  ///< A fault in its condition pauses as the condition would.

private:
    Builder& m_code;
    Program& m_program;
    Register m_guard = noRegister;
};

} // namespace biotope::rules
