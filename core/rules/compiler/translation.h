#pragma once

#include "core/rules/compiler/flow.h"
#include "core/rules/compiler/module.h"

namespace biotope::rules {

/// When a method runs, which decides what it may do.
enum class Role : std::uint8_t { Constant, Look, Statistic, Start, Born, Fed, Step };

/// What only some roles may do.
enum class Need : std::uint8_t { Arena, Clock, Others, Change, Die, Breed, Contest };

/// The values of a call.
struct Arguments {
    std::string name;
    Spot spot;
    std::vector<Value> values;
    std::vector<Spot> spots;

    size_t size() const { return values.size(); }
    const Value& operator[](size_t index) const { return values[index]; }
    /// Refuses any other number of them, and shows how the call is written.
    void expect(size_t least, size_t most) const;
};

/// One method on its way to a Program.
struct Translation {
    Translation(const Module& declared, const Class* ownClass, Role ownRole, Spot spot);

    /// Refuses `what` unless this role allows it.
    void require(Need need, const std::string& what, Spot spot) const;
    /// Counts those who run this line while `safe` is false.
    void countUnless(Register safe, Spot spot, Hazard::Cause cause = Hazard::NotFinite);
    /// The agent's next random number, in [0, 1).
    Register uniform();
    Register normal();
    Value constant(const Constant& known);
    /// Their indices in the program, which gets them if they are new.
    int whom(const Whom& wanted);
    int attribute(const Attribute& wanted);

    const Module& module;
    const Class* owner; ///< Null for a constant outside the classes.
    Role role;
    Builder code;
    Arithmetic maths{code};
    Flow flow{maths};
    Program program;
};

} // namespace biotope::rules
