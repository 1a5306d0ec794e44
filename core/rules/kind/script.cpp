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
    for (const std::string& phase : declared.phases) {
        if (auto routine = lowered(phase, Hook::Step, isAgent)) {
            phases.push_back(std::move(*routine));
        }
    }
    fed = lowered("fed", Hook::Fed);
    born = lowered("born", Hook::Born,
                   std::ranges::count(declared.members, Member::Gene, &Member::form) > 0);
    colour = lowered("colour", Hook::Look);
    if (isAgent) {
        radius = lowered("radius", Hook::Look);
        food = lowered("food", Hook::Look);
    }
    if (declared.mind) {
        reward = lowered("reward", Hook::Statistic);
    }
    for (const Method& method : declared.methods) {
        if (method.isButton || (method.name() == "clicked" && method.parameters() == 1 &&
                                declared.base != Class::Trait)) {
            if (auto routine = lowered(method.name(), Hook::Command)) {
                commands.push_back(std::move(*routine));
            }
        } else if (method.reach || method.summary == Method::Histogram) {
            if (auto routine =
                    lowered(method.name(), method.reach ? Hook::Look : Hook::Statistic)) {
                (method.reach ? kernels : histograms).push_back(std::move(*routine));
            }
        } else if (method.summary != Method::Plain) {
            measures.push_back({method.name(), method.name(), method.summary,
                                lowered(method.name(), Hook::Statistic)});
        }
    }
    for (const Member& state : declared.members) {
        if (state.form == Member::State && state.declared && state.referent.empty()) {
            measures.push_back({declared.base == Class::World ? state.name : state.name + "_mean",
                                state.name, Method::Mean,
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
    add(start);
    for (const Routine& phase : phases) {
        all.push_back(&phase);
    }
    for (const auto* routine : {&fed, &born, &colour, &radius, &food, &reward}) {
        add(*routine);
    }
    for (const auto* list : {&commands, &histograms}) {
        for (const Routine& routine : *list) {
            all.push_back(&routine);
        }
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

std::uint64_t saltOf(const Script& script, Hook hook, size_t round, size_t phase)
{
    // These numbers decide random draws, so they stay whatever becomes of the enum.
    static const std::map<Hook, std::uint64_t> salts{
        {Hook::Start, 3}, {Hook::Born, 4}, {Hook::Fed, 5}, {Hook::Step, 6}, {Hook::Command, 7}};
    return script.salt + salts.at(hook) + 8 * round + (std::uint64_t(phase) << 40);
}

} // namespace biotope::rules
