#include "core/rules/vm/binding.h"
#include "core/rules/vm/pending_columns.h"
#include "core/scenario/scenario.h"

namespace biotope::rules {
namespace {

const Lanes& fastestLanes()
{
    static const Lanes& lanes = Lanes::of(bestSimd());
    return lanes;
}

} // namespace

bool isAmong(const PopulationPlan& plan, const PopulationRef& populationRef)
{
    switch (populationRef.form) {
    case PopulationRef::Kind:
        return plan.kind->written && plan.kind->name == populationRef.name;
    case PopulationRef::Trait:
        return contains(plan.kind->traits, populationRef.name);
    case PopulationRef::Population:
        return !plan.kind->isField() && sameName(plan.name, keyForm(populationRef.name));
    default:
        return false;
    }
}

Binding::Binding(const Program& code, const AgentStore& members)
    : program(code), agents(members), lanes(fastestLanes()), groups(code.populationRefs.size())
{
    link(nullptr);
}

Binding::Binding(const Program& code, const Context& ground, const ViewContext* view,
                 PendingColumns* pending, std::uint64_t salt)
    : program(code), agents(ground.agents), lanes(Lanes::of(ground.simd)), context(&ground),
      population(view != nullptr ? view->population : 0), groups(code.populationRefs.size()),
      keys(ground.random(salt, "rules")), lots(ground.noise("lot"))
{
    for (size_t populationRef = 0; view != nullptr && populationRef < groups.size();
         ++populationRef) {
        Word first = 0;
        for (size_t index = 0; index < view->everyone.size(); ++index) {
            const auto [plan, store] = view->everyone[index];
            // A second population of a Field is nobody's.
            if (populationRef == 0
                    ? index == population
                    : isAmong(*plan, code.populationRefs[populationRef]) &&
                          (groups[populationRef].empty() || !plan->kind->isField())) {
                groups[populationRef].push_back(
                    {store, index, first,
                     code.populationRefs[populationRef].searched ? store->bodies() : Bodies()});
                first += Word(store->stepped().size());
            }
        }
    }
    link(pending);
}

void Binding::link(PendingColumns* pending)
{
    links.reserve(program.attributes.size());
    for (const Attribute& attribute : program.attributes) {
        Link& made = links.emplace_back();
        if (attribute.populationRef == 0) {
            made.own = ValueSource::of(
                agents, attribute, pending != nullptr ? pending->find(attribute.name) : nullptr);
        }
        for (const Group& group : groups[size_t(attribute.populationRef)]) {
            made.others.push_back(ValueSource::of(*group.agents, attribute));
        }
        if (attribute.written && pending != nullptr && made.own.form <= ValueSource::Bytes) {
            made.target = pending->open(attribute.name);
            made.allowed = agents.stepped().find(attribute.name)->spec().allowed;
        }
    }
}

Word Binding::given(Input what) const
{
    switch (what) {
    case Input::TimeStep:
        return std::bit_cast<Word>(context->dt);
    case Input::Time:
        return std::bit_cast<Word>(float(context->time()));
    case Input::Width:
        return std::bit_cast<Word>(agents.arena().width);
    case Input::Height:
        return std::bit_cast<Word>(agents.arena().height);
    default:
        return keys ? Word(what == Input::FirstKey ? keys->first : keys->second) : 0;
    }
}

const Binding::Group& Binding::groupOf(int populationRef, Word reference) const
{
    return *std::prev(
        std::ranges::upper_bound(groups[size_t(populationRef)], reference, {}, &Group::first));
}

} // namespace biotope::rules
