#include "core/scenario/rules_reload.h"
#include "core/behaviour/population_size.h"
#include "core/scenario/rulebook.h"
#include "core/scenario/scenario_edits.h"

namespace biotope {
namespace {

KindPointer writtenKind(const Rulebook* rules, const std::string& name)
{
    if (rules == nullptr) {
        return nullptr;
    }
    const auto found = std::ranges::find(rules->kinds(), name, &KindSpec::name);
    return found != rules->kinds().end() ? *found : nullptr;
}

/// A value stays unless the user has just written another default, or a range without it.
void changeKind(PopulationPlan& plan, const KindPointer& kind)
{
    Settings settings(kind->parameters);
    const auto formerParameters = plan.settings.parameters();
    for (const Parameter& parameter : settings.parameters()) {
        const auto former = std::ranges::find(formerParameters, parameter.key, &Parameter::key);
        if (former == formerParameters.end() || former->initial != parameter.initial) {
            continue;
        }
        const double value = plan.settings.value(plan.settings.handleOf(*former));
        if (parameter.limits().contains(value) &&
            (parameter.type == ValueType::Real || value == std::floor(value))) {
            settings.set(settings.handleOf(parameter), value);
        }
    }
    plan.settings = std::move(settings);
    plan.kind = kind;
}

/// Drops the links and keys that have lost their meaning, and checks the rest.
void tidy(Scenario& scenario)
{
    std::vector<Link> links = scenario.links;
    std::erase_if(links, [&](const Link& link) {
        const auto verbs =
            scenario.verbsBetween(scenario.indexOf(link.subject), scenario.indexOf(link.object));
        return std::ranges::count(verbs, link.verb) == 0;
    });
    scenario.habitat.rewriteKeys([&](const std::string& key) {
        const Strings parts = split(withoutZone(key), '.');
        const PopulationPlan* plan = parts.size() == 2 ? scenario.find(parts[0]) : nullptr;
        const bool lost = plan != nullptr && std::ranges::count(plan->settings.parameters(),
                                                                parts[1], &Parameter::key) == 0;
        return lost ? std::string() : key;
    });
    setLinks(scenario, links);
    setHabitat(scenario, Habitat(scenario.habitat));
}

/// The columns that both tables have, with the same type and range.
StoredTable sharedPart(const Table& former, const Table& table)
{
    StoredTable stored = former.store();
    std::erase_if(stored.columns, [&](const StoredTable::StoredColumn& column) {
        const AnyColumn* kept = table.find(column.name);
        const Range before = former.find(column.name)->spec().allowed;
        return kept == nullptr || column.type != kept->typeName() ||
               kept->spec().allowed.low != before.low || kept->spec().allowed.high != before.high;
    });
    return stored;
}

void copyNumbers(const Table& from, Table& to)
{
    for (const AnyColumn* column : from.columns()) {
        AnyColumn* into = to.find(column->spec().name);
        const std::string_view type = column->typeName();
        if (into != nullptr && type == "i64" && type == into->typeName()) {
            // A double would lose digits.
            std::ranges::copy(static_cast<const Column<std::int64_t>&>(*column).values(),
                              static_cast<Column<std::int64_t>&>(*into).data());
        } else if (into != nullptr && type != "record" && type != "u64") {
            for (size_t row = 0; row < from.size(); ++row) {
                into->setNumber(row, column->number(row));
            }
        }
    }
}

} // namespace

// A scenario has a key "seed", but ecologists need the class.
std::string usualNameOf(const KindSpec& kind)
{
    return kind.name == "seed" ? "seeds" : kind.name;
}

void setRules(Scenario& scenario, const std::shared_ptr<const Rulebook>& rules)
{
    if (rules && scenario.find("rules") != nullptr) {
        throw InputError(
            Text::tr("rename the population \"%1\" first, because files have a list of that name"),
            "rules");
    }
    const std::shared_ptr<const Rulebook> former = std::exchange(scenario.rules, rules);
    for (const PopulationPlan& plan : std::vector(scenario.populations)) {
        const KindPointer written = writtenKind(rules.get(), plan.kind->name);
        if (written && !plan.kind->written) {
            throw InputError(
                Text::tr("this world has the built-in kind \"%1\"; give the class another name"),
                written->name);
        }
        const KindPointer plain = plan.kind->written ? written : plan.plainKind();
        if (!plain || plain->topology.form != plan.kind->topology.form) {
            scenario.removePopulation(plan.serial);
            continue;
        }
        Strings traits = plan.kind->traits;
        std::erase_if(traits, [&](const std::string& name) {
            return !rules || !contains(rules->traits(), name);
        });
        changeKind(scenario.populations[scenario.indexOf(plan.serial)],
                   traits.empty() ? plain : rules->withTraits(plain, traits));
    }
    for (const KindPointer& kind : rules ? rules->kinds() : std::vector<KindPointer>()) {
        const KindPointer known = writtenKind(former.get(), kind->name);
        if (!known || known->topology.form != kind->topology.form) {
            scenario.addPopulation(usualNameOf(*kind), kind);
        }
    }
    tidy(scenario);
}

void setTraits(Scenario& scenario, Serial population, const Strings& traits)
{
    if (!traits.empty() && !scenario.rules) {
        throw InputError(Text::tr("traits come from rules, as in rules = [\"infection.rules\"]"));
    }
    PopulationPlan& plan = scenario.populations[scenario.indexOf(population)];
    const KindPointer plain = plan.plainKind();
    changeKind(plan, traits.empty() ? plain : scenario.rules->withTraits(plain, traits));
    tidy(scenario);
}

void carryOver(const AgentStore& former, const ActContext& context)
{
    AgentStore& agents = context.agents;
    const bool isField = agents.kind().isField();
    std::vector<StoredTable> kept;
    for (size_t index = 0; index < former.tables().size(); ++index) {
        const bool losesGroups =
            former.tables()[index] == &former.groups() && agents.membership() == nullptr;
        if (!losesGroups && (!isField || former.tables()[index] != &former.stepped())) {
            kept.push_back(sharedPart(*former.tables()[index], *agents.tables()[index]));
        }
    }
    // Brains and chromosomes may have to be made anew first.
    agents.restore(kept, !agents.kind().written);
    if (const auto& adopt = agents.kind().founding.adopt) {
        adopt(context);
    }
    if (former.lattice() == agents.lattice()) {
        // What start() has just written to the columns that existed does not count.
        copyNumbers(former.stepped(), agents.stepped());
    }
    if (former.kind().founding.count) {
        Quota(former).restock(context, true);
    }
}

} // namespace biotope
