#include "core/rules/vm/binding.h"
#include "core/rules/ir/calculate.h"
#include "core/rules/vm/convolution.h"
#include "core/scenario/scenario.h"

namespace biotope::rules {
namespace {

/// A gene is kept in 32 bits, so what has been read of one may lie just beyond a bound.
std::array<Word, 2> boundsOfGene(const KindSpec& kind, const std::string& name)
{
    const auto& genes = kind.genetics.genes;
    const auto gene = std::ranges::find(genes, name, &Gene::key);
    const auto [low, high] =
        gene != genes.end() ? gene->range : Range{-maths::infinity, maths::infinity};
    return {wordOf(std::min<double>(low, float(low))), wordOf(std::max<double>(high, float(high)))};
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

RulesFault faultIn(std::span<const RulesFile> files, const AgentStore& agents, SourcePos pos,
                   std::string cause)
{
    const Location location(files, pos);
    return {.population = agents.serial(),
            .file = location.file,
            .line = location.line,
            .column = location.column,
            .lineText = location.lineText,
            .cause = std::move(cause)};
}

Binding::Binding(const Program& code, const Situation& situation)
    : program(code), agents(situation.agents), context(situation.context), census(situation.census),
      changes(situation.changes), groups(code.populationRefs.size())
{
    if (context != nullptr) {
        m_randomKey = context->random(situation.salt, "rules").key();
        m_lotKey = context->random(0, "lot").key();
    }
    if (situation.view != nullptr) {
        findGroups(*situation.view);
    }
    if (situation.view != nullptr && program.isScalar && census == nullptr) {
        m_ownCensus = std::make_shared<Census>(*situation.view, situation.view->everyone);
        census = m_ownCensus.get();
    }
    findColumns(situation.drafts);
}

void Binding::findColumns(const Drafts& drafts)
{
    const auto sourceOf = [&](const AgentStore& store, const Attribute& attribute,
                              const void* drafted) {
        ValueSource source = ValueSource::of(store, attribute, drafted);
        // In a turn, groupOf() knows how many rows there are by now.
        source.size = changes != nullptr ? SIZE_MAX : source.size;
        return source;
    };
    for (const Instruction& instruction : program.code.body) {
        for (Group& group : instruction.op == Op::SeekAlong
                                ? std::span(groups[size_t(instruction.a)])
                                : std::span<Group>()) {
            static_cast<BodyPlan&>(group.bodies) = group.agents->kind().anatomy.body(*group.agents);
        }
    }
    links.resize(program.attributes.size());
    for (size_t index = 0; index < links.size(); ++index) {
        const Attribute& attribute = program.attributes[index];
        if (attribute.kernel) {
            // A field's columns never move, so this is done once.
            if (const auto& fields = groups[size_t(attribute.populationRef)];
                links[index].others.empty() && !fields.empty()) {
                links[index].own = convolutionOf(*this, *attribute.kernel, *fields.front().agents);
                links[index].others = {links[index].own};
            }
            continue;
        }
        links[index] = {};
        if (attribute.populationRef == 0) {
            const auto draft = drafts.find(attribute.name);
            links[index].own =
                sourceOf(agents, attribute, draft != drafts.end() ? draft->second : nullptr);
        }
        for (const Group& group : groups[size_t(attribute.populationRef)]) {
            links[index].others.push_back(sourceOf(*group.agents, attribute, nullptr));
        }
    }
}

void Binding::findGroups(const ViewContext& view)
{
    population = view.population;
    for (size_t number = 0; number < groups.size(); ++number) {
        const PopulationRef& wanted = program.populationRefs[number];
        Word first = 0;
        for (size_t index = 0; index < view.everyone.size(); ++index) {
            const auto [plan, store] = view.everyone[index];
            // A Field's name refers to its first population.
            if (number == 0 ? index == population
                            : isAmong(*plan, wanted) &&
                                  (groups[number].empty() || !plan->kind->isField())) {
                groups[number].push_back(
                    {store, plan, index, first, wanted.searched ? store->bodies() : Bodies()});
                first += changes != nullptr ? Word(1) << 32 : Word(store->stepped().size());
            }
        }
    }
}

void Binding::writeTo(PendingColumns& pending)
{
    for (size_t index = 0; index < links.size(); ++index) {
        if (const Attribute& attribute = program.attributes[index];
            attribute.written && links[index].own.form <= ValueSource::Bytes) {
            links[index].target = pending.open(attribute.name);
            links[index].allowed = agents.stepped().find(attribute.name)->spec().allowed;
        }
    }
}

std::array<Word, 2> Binding::uniform(const Instruction& instruction) const
{
    const auto number = size_t(instruction.a);
    switch (instruction.op) {
    case Op::Setting:
        return {links[number].others.empty() ? 0 : links[number].others.front().fixed};
    case Op::GeneBounds:
        return boundsOfGene(agents.kind(), program.attributes[number].name);
    case Op::Input:
        break;
    default:
        return {instruction.a};
    }
    switch (Input(number)) {
    case Input::TimeStep:
        return {wordOf(context->exactDt)};
    case Input::Steps:
        return {Word(context->step)};
    case Input::Width:
        return {wordOf(agents.arena().width)};
    case Input::Height:
        return {wordOf(agents.arena().height)};
    default:
        return {Word(m_randomKey)};
    }
}

Word Binding::referenceOf(Word populationRef, Who who) const
{
    const auto& among = groups[size_t(populationRef)];
    const auto found = std::ranges::find(among, who.population, &Group::population);
    return found != among.end() ? found->first + who.row : -1;
}

const Binding::Group* Binding::referentOf(Word populationRef, Who holder) const
{
    const auto& among = groups[size_t(populationRef)];
    const auto own = std::ranges::find(among, holder.population, &Group::population);
    return own != among.end() ? &*own : among.empty() ? nullptr : &among.front();
}

std::uint64_t Binding::lotOf(Id agent, std::uint64_t kindOfThing, std::uint64_t thing) const
{
    return scrambled(scrambled(scrambled(m_lotKey, agent), kindOfThing), thing);
}

} // namespace biotope::rules
