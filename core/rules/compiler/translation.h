#pragma once

#include "core/rules/compiler/module.h"
#include "core/rules/values/arithmetic.h"
#include "core/rules/values/flow.h"

#include <set>

namespace biotope::rules {

/// When a method runs, which decides what it may do.
enum class Hook : std::uint8_t { Constant, Look, Statistic, Start, Born, Fed, Step };

/// What only some hooks may do.
enum class Need : std::uint8_t { Arena, Clock, Others, Change, Die, Breed, Contest };

/// What translating all of a world's rules may still cost, and what it has come across.
struct Compilation {
    size_t work = 4 * Builder::maxWork;
    std::set<const Syntax*> called;
    std::map<SourcePos, std::string> warnings;
};

/// What a debugger wants added to a program.
struct Instrumentation {
    /// It stops before each statement that begins within a line.
    struct Stop {
        SourcePos lineStart;
        int lineEnd = 0;
        std::optional<Syntax> condition;
    };

    bool notes = false;
    std::vector<Stop> stops;
};

/// The values of a call.
struct Arguments {
    std::string name;
    SourcePos pos;
    std::vector<Value> values;
    std::vector<SourcePos> positions;

    size_t size() const { return values.size(); }
    const Value& operator[](size_t index) const { return values[index]; }
    /// Refuses any other number of them, and shows how the call is written.
    void expect(size_t least, size_t most) const;
};

/// One method on its way to a Program.
struct Translation {
    Translation(const Module& declared, const Class* ownClass, Hook ownHook, Compilation& whole,
                const Instrumentation& wanted);

    /// Guards the stack, since calls multiply the nesting that the parser allows.
    class Nesting {
    public:
        Nesting(Translation& method, SourcePos pos);
        ~Nesting() { --m_method.depth; }
        Nesting(const Nesting&) = delete;
        Nesting& operator=(const Nesting&) = delete;

    private:
        Translation& m_method;
    };

    /// Refuses `what` unless this hook allows it.
    void permit(Need need, const std::string& what, SourcePos pos) const;
    /// The agent's next random number, in [0, 1).
    Register uniform();
    Register normal();
    Value input(Input what);
    Value constant(const Constant& known);
    /// Their indices in the program, which gets them if they are new.
    int populationRef(const PopulationRef& wanted);
    int attribute(const Attribute& wanted);
    /// Null if only the world will tell.
    const Class* classOf(int populationRef) const;

    const Module& module;
    const Class* owner; ///< Null for a constant outside the classes.
    Hook hook;
    Compilation& compilation;
    const Instrumentation& instrumentation;
    Program program;
    Builder code;
    Checks checks{code, program};
    Joining joining{code, checks,
                    [this](int populations) { return classOf(populations) == owner; }};
    Arithmetic maths{code, checks, joining};
    Flow flow{code, joining};

    std::vector<const Syntax*> calls; ///< The functions that are being translated.
    int depth = 0;
    int breakable = 0; ///< The loops that `break` could leave.
    bool hasAskedForFood = false;
    int testsOfUnfedStates = 0; ///< The `if`s around this line that a coming meal might change.
};

} // namespace biotope::rules
