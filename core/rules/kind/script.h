#pragma once

#include "core/rules/compiler/lowering.h"

namespace biotope::rules {

/// A class, ready to run.
struct Script {
    struct Measure {
        std::string key;
        std::string subject; ///< The state or method.
        bool total = false;
        Program program;
    };

    /// It throws a CompileError.
    Script(const Module& module, const Class& declared,
           std::shared_ptr<const std::vector<RulesFile>> sources, Budget& budget);

    std::vector<const Program*> programs() const;
    bool uses(Op op) const;
    const Member* member(const std::string& name) const { return declaration.member(name); }

    Class declaration; ///< Without its methods.
    std::shared_ptr<const std::vector<RulesFile>> files;
    /// Keeps its random numbers apart from those of another class on the same agents.
    std::uint64_t salt = 0;
    std::optional<Program> start;
    std::optional<Program> step;
    std::optional<Program> fed;
    std::optional<Program> born;
    std::optional<Program> colour;
    std::optional<Program> radius;
    std::optional<Program> food;
    std::vector<Measure> measures;
};

/// Those that run on one population, in their order: its own class, and then its traits.
using Scripts = std::vector<std::shared_ptr<const Script>>;

} // namespace biotope::rules
