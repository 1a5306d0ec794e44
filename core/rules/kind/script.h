#pragma once

#include "core/rules/compiler/lowering.h"

namespace biotope::rules {

/// A class, ready to run.
struct Script {
    /// A method, or an attribute that stands for one, with its program.
    struct Routine {
        std::string name;
        Hook hook = Hook::Step;
        Program program;
    };

    struct Measure {
        std::string key;
        std::string subject; ///< The state or method.
        bool total = false;
        std::optional<Routine> routine;
    };

    /// What cannot be translated is left out, and becomes the module's mistake.
    Script(const std::shared_ptr<Module>& whole, const Class& declared, Compilation& compilation);

    std::vector<const Routine*> routines() const;
    /// Where a method is left out it may have bred, so that a stored column of parents has its
    /// place.
    bool uses(Op op) const;
    const Member* member(const std::string& name) const { return declaration.member(name); }
    /// The same method again, for a debugger. It throws a CompileError.
    Program instrumented(const Routine& routine, const Instrumentation& instrumentation) const;

    std::shared_ptr<const Module> module;
    const Class& declaration;
    /// Keeps its random numbers apart from those of another class on the same agents.
    std::uint64_t salt = 0;
    bool isComplete = true;
    std::optional<Routine> start;
    std::optional<Routine> step;
    std::optional<Routine> fed;
    std::optional<Routine> born;
    std::optional<Routine> colour;
    std::optional<Routine> radius;
    std::optional<Routine> food;
    std::vector<Measure> measures;
};

/// Those that run on one population, in their order: its own class, and then its traits.
using Scripts = std::vector<std::shared_ptr<const Script>>;

} // namespace biotope::rules
