#pragma once
#include "core/agents/kind_pointer.h"
#include "core/base/rules_text.h"
#include "core/text/strings.h"

namespace biotope {

class Society;
struct Scenario;

/// The kinds and traits that users have written, compiled. core/rules makes them.
class Rulebook {
public:
    Rulebook() = default;
    virtual ~Rulebook() = default;
    Rulebook(const Rulebook&) = delete;
    Rulebook& operator=(const Rulebook&) = delete;

    virtual const std::vector<RulesFile>& files() const = 0;
    /// The rules without their comments and layout, for the hash.
    virtual const std::string& meaning() const = 0;
    /// One for each class but the traits.
    virtual const std::vector<KindPointer>& kinds() const = 0;
    virtual Strings traits() const = 0;
    /// The same kind for the same arguments. An InputError if a trait does not suit it.
    virtual KindPointer withTraits(const KindPointer& plain, const Strings& traits) const = 0;
    /// An InputError if rules that are in use read something that the scenario lacks.
    virtual void check(const Scenario& scenario) const = 0;
    /// An InputError if they have a mistake. Only those of a stored world can.
    virtual void checkRunnable() const = 0;
    /// Gives a scenario the arena that their World asks for.
    virtual void shapeArena(Scenario& scenario) const = 0;
    /// Runs the World and those that take turns, for one step. False if there are none.
    virtual bool takeTurns(Society& society) const = 0;
    /// Of what runs, but is seldom what was meant. Each begins with its file and line.
    virtual const Strings& warnings() const = 0;
};

} // namespace biotope
