#include "core/rules/kind/script.h"
#include "core/base/random.h"

namespace biotope::rules {

Script::Script(const Module& module, const Class& declared,
               std::shared_ptr<const std::vector<RulesFile>> sources, Budget& budget)
    : declaration(declared), files(std::move(sources)), salt(Purpose::codeOf(declared.key()))
{
    declaration.methods.clear();
    const auto lowered = [&](const char* name, Hook hook, bool always = false) {
        const bool given = hook == Hook::Look ? contains(declared.names(), name)
                                              : declared.method(name) != nullptr;
        return given || always ? std::optional(lower(module, declared, name, hook, budget))
                               : std::nullopt;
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
                                lower(module, declared, method.name(), Hook::Statistic, budget)});
        }
    }
    for (const Member& state : declared.members) {
        if (state.form == Member::State) {
            measures.push_back({state.name + "_mean", state.name, false,
                                lower(module, declared, state.name, Hook::Statistic, budget)});
        }
    }
}

std::vector<const Program*> Script::programs() const
{
    std::vector<const Program*> all;
    for (const auto* hook : {&start, &step, &fed, &born, &colour, &radius, &food}) {
        if (hook->has_value()) {
            all.push_back(&**hook);
        }
    }
    for (const Measure& measure : measures) {
        all.push_back(&measure.program);
    }
    return all;
}

bool Script::uses(Op op) const
{
    return std::ranges::any_of(programs(),
                               [op](const Program* program) { return program->has(op); });
}

} // namespace biotope::rules
