#pragma once

#include "core/rules/compiler/translation.h"

#include <set>

namespace biotope::rules {

/// Goes through a method's syntax as Python would run it, and has the code made on the way. Its
/// parts are in walk_expressions.cpp, walk_calls.cpp, walk_loops.cpp and walk_statements.cpp.
class Walker {
public:
    static constexpr size_t maxCallDepth = 16;
    static constexpr size_t maxLoopDepth = 2; ///< Of loops over near().
    static constexpr int maxRange = 1000;

    /// It adds the functions that it enters to `called`.
    Walker(Translation& method, std::set<const Syntax*>& called)
        : m_method(method), m_maths(method.maths), m_flow(method.flow), m_called(called)
    {
    }

    Value evaluate(const Syntax& expression);
    /// Writes out a function's body for these arguments.
    Value invoke(const Syntax& function, const Arguments& call);

private:
    /// Guards the stack, since calls multiply the nesting that the parser allows.
    class Nesting {
    public:
        Nesting(Walker& walker, SourcePos pos);
        ~Nesting() { --m_walker.m_depth; }
        Nesting(const Nesting&) = delete;
        Nesting& operator=(const Nesting&) = delete;

    private:
        Walker& m_walker;
    };
    using Visit = std::function<void(const Value&)>;

    Register truthOf(const Syntax& expression)
    {
        return m_maths.truthOf(evaluate(expression), expression.pos);
    }
    std::optional<Value> find(const Syntax& name);
    [[noreturn]] void refuseUnknown(const Syntax& name);
    Value operate(const Syntax& sign, const Value& left, const Value& right);
    Value unary(const Syntax& syntax);
    Value comparison(const Syntax& syntax);
    Value logic(const Syntax& syntax);
    /// The first `count` links of a Chain.
    Value chain(const Syntax& syntax, size_t count);

    Arguments argumentsOf(const Syntax& name, const Syntax& call);
    Value callFunction(const Syntax& name, const Syntax& call);
    Value callMethod(const Value& subject, const Syntax& name, const Syntax& call);

    void iterate(const Value& items, SourcePos pos, const Visit& visit);
    void generate(const Syntax& generator, const Visit& visit);
    /// Nothing unless the call is one of sum, any, all, len, or min or max over a generator.
    std::optional<Value> aggregate(const Syntax& name, const Syntax& call);
    std::optional<Value> sumOfNeighbours(const Syntax& generator);
    Value extreme(const Syntax& name, const Syntax& call);
    /// Runs `work` with a local that no rules can see, and gives its last value.
    Value accumulate(const Value& initial,
                     const std::function<void(const std::string& slot)>& work);

    void run(const Syntax& block);
    void execute(const Syntax& statement);
    void assign(const Syntax& statement);

    Translation& m_method;
    const Arithmetic& m_maths;
    Flow& m_flow;
    std::set<const Syntax*>& m_called;
    std::vector<const Syntax*> m_calls;
    int m_depth = 0;
    int m_loops = 0; ///< Those that `break` could leave.
};

} // namespace biotope::rules
