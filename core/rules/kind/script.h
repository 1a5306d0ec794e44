#pragma once

#include "core/rules/compiler/lowering.h"

#include <memory>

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
        Method::Summary summary = Method::Mean;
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
    bool breeds = false; ///< Whether its own rules or another's ask for children.
    bool mates = false;  ///< Whether a child may have a second parent.
    bool varies = false; ///< Whether any rules may change the number of its agents.
    std::optional<Routine> start;
    std::vector<Routine> phases; ///< Its `step`, or the methods that replace that.
    std::optional<Routine> fed;
    std::optional<Routine> born;
    std::optional<Routine> colour;
    std::optional<Routine> radius;
    std::optional<Routine> food;
    std::optional<Routine> reward;
    std::vector<Routine> commands; ///< Its buttons, and `clicked`.
    std::vector<Measure> measures;
    std::vector<Routine> histograms;
    std::vector<Routine> kernels; ///< Those that call one have their own copies.
};

/// Those that run on one population, in their order: its own class, and then its traits.
using Scripts = std::vector<std::shared_ptr<const Script>>;

/// Keeps the random numbers of one run of a method apart from those of any other.
std::uint64_t saltOf(const Script& script, Hook hook, size_t round = 0, size_t phase = 0);

} // namespace biotope::rules
