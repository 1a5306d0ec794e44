#pragma once

#include "core/rules/translation/module.h"
#include "core/rules/values/arithmetic.h"
#include "core/rules/values/flow.h"

#include <set>

namespace biotope::rules {

/// When a method runs, which decides what it may do.
enum class Hook : std::uint8_t { Constant, Look, Statistic, Start, Born, Fed, Step, Command };

/// What only some hooks may do.
enum class Need : std::uint8_t { Arena, Clock, Others, Change, Die, Breed, Contest };

/// What translating all of a world's rules may still cost, and what it has come across.
struct Compilation {
    size_t work = 4 * Builder::maxWork;
    std::set<const Syntax*> called;
    std::set<const Class*> bred;    ///< Those that have children, whoever asks for them.
    std::set<const Class*> varying; ///< Those whose number something else changes.
    std::set<const Class*> mated;   ///< Those whose children may have two parents.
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

/// Thrown when a `start` turns out to look at others, and so must be translated as a turn.
struct NeedsTurn {};

/// The values of a call.
struct Arguments {
    struct Keyword {
        std::string name;
        Value value;
        SourcePos pos;
    };

    std::string name;
    SourcePos pos;
    std::vector<Value> values;
    std::vector<SourcePos> positions;
    std::vector<Keyword> keywords;

    size_t size() const { return values.size(); }
    const Value& operator[](size_t index) const { return values[index]; }
    /// Refuses any other number of them, and shows how the call is written.
    void expect(size_t least, size_t most) const;
    /// Moves the keyword, if it was given, to the place after `before` values. Refuses any other.
    void allowKeyword(const char* keyword, size_t before);
};

/// One method on its way to a Program.
struct Translation {
    Translation(const Module& declared, const Class* ownClass, Hook ownHook, Compilation& whole,
                const Instrumentation& wanted, bool takesTurn = false);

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
    void permit(Need need, const std::string& what, SourcePos pos);
    /// Refuses a change to another under "together".
    void requireTurn(const std::string& what, SourcePos pos);
    /// The agent's next random word.
    Register randomKey();
    /// The agent's next random number, in [0, 1).
    Register uniform();
    Register normal();
    Value input(Input what);
    Value constant(const Constant& known);
    /// Their indices in the program, which gets them if they are new.
    int populationRef(const PopulationRef& wanted);
    int attribute(const Attribute& wanted);
    /// For all populations of a class. If `required`, the world must have one.
    int populationRef(const Class& named, SourcePos pos, bool required);
    /// For the one population whose ids a state or a link of `holder` has: for its own class, its
    /// own.
    int referentOf(const Value& holder, const std::string& className, SourcePos pos);
    /// Null if only the world will tell.
    const Class* classOf(int populationRef) const;

    const Module& module;
    const Class* owner; ///< Null for a constant outside the classes.
    Hook hook;
    Compilation& compilation;
    const Instrumentation& instrumentation;
    const bool inTurn;
    Program program;
    Builder code{inTurn};
    Checks checks{code, program};
    Joining joining{code, checks,
                    [this](int populations) { return classOf(populations) == owner; }};
    Arithmetic maths{code, checks, joining};
    Flow flow{code, joining};

    std::vector<const Syntax*> calls; ///< The functions that are being translated.
    int depth = 0;
    int breakable = 0;     ///< The loops that `break` could leave.
    size_t usesOfSelf = 0; ///< Grows whenever code is made that may differ between agents.
    bool isFirstPhase = false;
    bool hasAskedForCell = false;
    bool hasAskedForFood = false;
    int testsOfUnfedStates = 0; ///< The `if`s around this line that a coming meal might change.
};

} // namespace biotope::rules
