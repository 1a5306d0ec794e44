#include "core/rules/kind/reference_check.h"
#include "core/io/tables/table_file.h"
#include "core/rules/kind/cell_occupancy.h"
#include "core/rules/vm/binding.h"
#include "core/scenario/field_filling.h"

namespace biotope::rules {
namespace {

void checkPresent(const PopulationRef& populationRef, const Scenario& scenario)
{
    Strings names;
    for (const PopulationPlan& plan : scenario.populations) {
        if (isAmong(plan, populationRef)) {
            return;
        }
        if (!plan.kind->isField()) {
            names.push_back(plan.name);
        }
    }
    if (populationRef.form == PopulationRef::Population) {
        refuse(populationRef.pos, Text::tr("unknown population \"%1\"; %2"), populationRef.name,
               suggestion(populationRef.name, names));
    }
    refuse(populationRef.pos,
           Text::tr("this line needs a population of \"%1\", and the world would have none"),
           populationRef.name);
}

void checkAttribute(const Attribute& attribute, const PopulationPlan& plan)
{
    Strings readable{"id", "x", "y", "vx", "vy"};
    Strings writable{"x", "y"};
    if (plan.kind->columns.known().vx) {
        append(writable, {"vx", "vy"});
    }
    for (const Schema::Entry& entry : plan.kind->columns.entries()) {
        const std::string_view type = entry.make(entry.spec)->typeName();
        if (entry.per == Schema::Per::Agent && entry.spec.role != ColumnRole::Internal &&
            type != "record") {
            readable.push_back(entry.spec.name);
            // Whole numbers may be links between agents, which only their kind keeps right.
            if (type[0] == 'f' || !attribute.real) {
                writable.push_back(entry.spec.name);
            }
        }
    }
    for (const Parameter& parameter : plan.settings.parameters()) {
        readable.push_back(parameter.key);
    }
    if (!contains(readable, attribute.name)) {
        refuse(attribute.pos,
               Text::tr("%1 has no \"%2\", such as \"%2 = state(0.0)\" would declare; %3"),
               plan.name, attribute.name, suggestion(attribute.name, readable));
    }
    if (attribute.written && !contains(writable, attribute.name)) {
        refuse(attribute.pos, Text::tr("a trait can read \"%1\" of %2, but not change it"),
               attribute.name == "vx" ? "velocity" : attribute.name, plan.name);
    }
}

void checkFiles(const Class& declared, const PopulationPlan& plan, const Scenario& scenario)
{
    for (const Schema::Entry& column : plan.kind->columns.entries()) {
        const Member* member = declared.member(column.spec.name);
        try {
            const Cells cells = member != nullptr && member->raster
                                    ? plan.kind->topology.lattice(scenario.arena(), plan.settings)
                                    : Cells();
            if (member != nullptr && member->raster && cells.count() <= AgentStore::maxCells) {
                valuesForCells(*member->raster, cells, *column.make(column.spec));
            }
        } catch (const InputError& error) {
            throw CompileError{member->pos, error.message()};
        }
    }
    for (const Network& network : declared.networks) {
        const auto checkCount = [&](const PopulationPlan& ends, Id last) {
            if (const size_t count =
                    ends.settings.whole(ends.kind->founding.count.value_or(ParameterHandle()));
                count < last) {
                refuse(network.pos, Text::tr("%1 names %2 agents, but %3.count is %4"),
                       network.edges->name, last, ends.name, count);
            }
        };
        const auto others =
            std::ranges::find_if(scenario.populations, [&](const PopulationPlan& each) {
                return isAmong(each, {PopulationRef::Kind, lowerCase(network.referent)});
            });
        if (network.edges) {
            checkCount(plan, network.edges->lastSource);
        }
        if (network.edges && network.referent != declared.name &&
            others != scenario.populations.end()) {
            checkCount(*others, network.edges->lastTarget);
        }
    }
}

} // namespace

void checkFit(const Script& script, const PopulationPlan& plan, const Scenario& scenario)
{
    for (const Script::Routine* routine : script.routines()) {
        const Program* program = &routine->program;
        for (const PopulationRef& populationRef : program->populationRefs) {
            if (populationRef.required) {
                checkPresent(populationRef, scenario);
            }
        }
        for (const Attribute& attribute : program->attributes) {
            const PopulationRef& populationRef =
                program->populationRefs[size_t(attribute.populationRef)];
            // Of a class, the compiler has seen to it.
            if (populationRef.form == PopulationRef::Kind || attribute.name == mealAttribute ||
                (populationRef.form == PopulationRef::Own &&
                 script.declaration.base != Class::Trait)) {
                continue;
            }
            for (const PopulationPlan& other : scenario.populations) {
                if (populationRef.form == PopulationRef::Own ? &other == &plan
                                                             : isAmong(other, populationRef)) {
                    checkAttribute(attribute, other);
                }
            }
        }
    }
    const Class& declared = script.declaration;
    checkFiles(declared, plan, scenario);
    if (!declared.grid.empty()) {
        checkPresent(
            {PopulationRef::Kind, lowerCase(declared.grid), declared.constants.at("grid").pos},
            scenario);
    }
    if (declared.base == Class::World &&
        std::ranges::count(scenario.populations, plan.kind, &PopulationPlan::kind) > 1) {
        refuse(declared.pos, Text::tr("there is a World already, and there can be only one"));
    }
    if (script.uses(Op::Occupy)) {
        at(plan.name, [&] { return occupiedCells(plan.settings, scenario.arena()); });
    }
}

} // namespace biotope::rules
