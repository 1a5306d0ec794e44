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

bool isAmong(const PopulationPlan& plan, const Whom& whom)
{
    switch (whom.form) {
    case Whom::Kind:
        return plan.kind->written && plan.kind->name == whom.name;
    case Whom::Trait:
        return contains(plan.kind->traits, whom.name);
    case Whom::Population:
        return !plan.kind->isField() && sameName(plan.name, keyForm(whom.name));
    default:
        return false;
    }
}

Binding::Binding(const Program& code, const AgentStore& members)
    : program(code), agents(members), lanes(fastestLanes()), groups(code.whoms.size())
{
    link(nullptr);
}

Binding::Binding(const Program& code, const Context& ground, const ViewContext* view, Draft* draft,
                 std::uint64_t salt)
    : program(code), agents(ground.agents), lanes(Lanes::of(ground.simd)), context(&ground),
      population(view != nullptr ? view->population : 0), groups(code.whoms.size()),
      keys(ground.random(salt, "rules")), lots(ground.noise("lot"))
{
    for (size_t whom = 0; view != nullptr && whom < groups.size(); ++whom) {
        Word first = 0;
        for (size_t index = 0; index < view->everyone.size(); ++index) {
            const auto [plan, store] = view->everyone[index];
            // A second population of a Field is nobody's.
            if (whom == 0 ? index == population
                          : isAmong(*plan, code.whoms[whom]) &&
                                (groups[whom].empty() || !plan->kind->isField())) {
                groups[whom].push_back(
                    {store, index, first, code.whoms[whom].searched ? store->bodies() : Bodies()});
                first += Word(store->stepped().size());
            }
        }
    }
    link(draft);
}

void Binding::link(Draft* draft)
{
    links.reserve(program.attributes.size());
    for (const Attribute& attribute : program.attributes) {
        Link& made = links.emplace_back();
        if (attribute.whom == 0) {
            made.own = Source::of(agents, attribute,
                                  draft != nullptr ? draft->find(attribute.name) : nullptr);
        }
        for (const Group& group : groups[size_t(attribute.whom)]) {
            made.others.push_back(Source::of(*group.agents, attribute));
        }
        if (attribute.written && draft != nullptr && made.own.form <= Source::Bytes) {
            made.target = draft->open(attribute.name);
            made.allowed = agents.stepped().find(attribute.name)->spec().allowed;
        }
    }
}

Word Binding::given(Given what) const
{
    switch (what) {
    case Given::TimeStep:
        return std::bit_cast<Word>(context->dt);
    case Given::Time:
        return std::bit_cast<Word>(float(context->time()));
    case Given::Width:
        return std::bit_cast<Word>(agents.arena().width);
    case Given::Height:
        return std::bit_cast<Word>(agents.arena().height);
    default:
        return keys ? Word(what == Given::FirstKey ? keys->first : keys->second) : 0;
    }
}

const Binding::Group& Binding::groupOf(int whom, Word reference) const
{
    return *std::prev(std::ranges::upper_bound(groups[size_t(whom)], reference, {}, &Group::first));
}

} // namespace biotope::rules
