#pragma once

#include "core/rules/compiler/flow.h"
#include "core/rules/compiler/module.h"

namespace biotope::rules {

/// When a method runs, which decides what it may do.
enum class Hook : std::uint8_t { Constant, Look, Statistic, Start, Born, Fed, Step };

/// What only some roles may do.
enum class Need : std::uint8_t { Arena, Clock, Others, Change, Die, Breed, Contest };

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
    Translation(const Module& declared, const Class* ownClass, Hook ownRole, SourcePos pos);

    /// Refuses `what` unless this hook allows it.
    void require(Need need, const std::string& what, SourcePos pos) const;
    /// Counts those who run this line while `safe` is false.
    void countUnless(Register safe, SourcePos pos, FaultSite::Cause cause = FaultSite::NotFinite);
    /// The agent's next random number, in [0, 1).
    Register uniform();
    Register normal();
    Value constant(const Constant& known);
    /// Their indices in the program, which gets them if they are new.
    int populationRef(const PopulationRef& wanted);
    int attribute(const Attribute& wanted);

    const Module& module;
    const Class* owner; ///< Null for a constant outside the classes.
    Hook hook;
    Builder code;
    Arithmetic maths{code};
    Flow flow{maths};
    Program program;
};

} // namespace biotope::rules
