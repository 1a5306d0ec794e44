#include "core/rules/kind/script.h"

#include "core/base/random.h"

namespace biotope::rules {

Script::Script(const std::shared_ptr<Module>& whole, const Class& declared,
               Compilation& compilation)
    : module(whole), declaration(declared), salt(Purpose::codeOf(declared.key()))
{
    const auto lowered = [&](const std::string& name, Hook hook, bool always = false) {
        std::optional<Routine> routine;
        if (always || (hook == Hook::Look ? contains(declared.names(), name)
                                          : declared.method(name) != nullptr)) {
            isComplete &= whole->attempt(
                [&] { routine = {name, hook, lower(*whole, declared, name, hook, compilation)}; });
        }
        return routine;
    };
    const bool isAgent = declared.base == Class::Agent;
    start = lowered("start", Hook::Start);
    step = lowered("step", Hook::Step, isAgent);
    fed = lowered("fed", Hook::Fed);
    born = lowered("born", Hook::Born,
                   std::ranges::count(declared.members, Member::Gene, &Member::form) > 0);
    colour = lowered("colour", Hook::Look);
    if (isAgent) {
        radius = lowered("radius", Hook::Look);
        food = lowered("food", Hook::Look);
    }
    for (const Method& method : declared.methods) {
        if (method.summary != Method::Plain) {
            measures.push_back({method.name(), method.name(), method.summary == Method::Total,
                                lowered(method.name(), Hook::Statistic)});
        }
    }
    for (const Member& state : declared.members) {
        if (state.form == Member::State) {
            measures.push_back({state.name + "_mean", state.name, false,
                                lowered(state.name, Hook::Statistic, true)});
        }
    }
}

std::vector<const Script::Routine*> Script::routines() const
{
    std::vector<const Routine*> all;
    const auto add = [&](const std::optional<Routine>& routine) {
        if (routine) {
            all.push_back(&*routine);
        }
    };
    for (const auto* routine : {&start, &step, &fed, &born, &colour, &radius, &food}) {
        add(*routine);
    }
    for (const Measure& measure : measures) {
        add(measure.routine);
    }
    return all;
}

bool Script::uses(Op op) const
{
    return (!isComplete && op == Op::Breed) ||
           std::ranges::any_of(routines(),
                               [op](const Routine* routine) { return routine->program.has(op); });
}

Program Script::instrumented(const Routine& routine, const Instrumentation& instrumentation) const
{
    Compilation compilation;
    return lower(*module, declaration, routine.name, routine.hook, compilation, instrumentation);
}

} // namespace biotope::rules
