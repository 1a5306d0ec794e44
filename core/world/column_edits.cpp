#include "core/world/column_edits.h"
#include "core/base/scope_exit.h"
#include "core/behaviour/births.h"
#include "core/scenario/field_filling.h"
#include "core/world/agent_import.h"

#include <numeric>

namespace biotope {
namespace {

/// Where the values under one name go: to a gene if it is one, and otherwise to a column.
struct Target {
    std::string name;
    const std::vector<double>& values;
    AnyColumn* column;
    const Gene* gene;
};

/// Whether the engine keeps a column of existing agents in step with something else.
bool isKept(const AgentStore& agents, const AnyColumn* column)
{
    const auto remains = agents.kind().columns.known().remains;
    const auto second = agents.kind().columns.known().secondParent;
    const auto holdsIt = [&](const Gene& gene) {
        const auto* digit = std::get_if<Gene::Digit>(&gene.home);
        return digit != nullptr && &agents[digit->column] == column;
    };
    return column == agents.membership() || column == agents.parents() ||
           (second && column == &agents[*second]) || (remains && column == &agents[*remains]) ||
           std::ranges::any_of(agents.kind().genetics.genes, holdsIt);
}

Strings settable(const AgentStore& agents, bool ofNewcomers)
{
    Strings names{"x", "y"};
    if (agents.kind().columns.known().vx) {
        append(names, {"vx", "vy"});
    }
    for (const AnyColumn* column : agents.table().columns()) {
        if (column->spec().role != ColumnRole::Internal &&
            (ofNewcomers || !isKept(agents, column))) {
            names.push_back(column->spec().name);
        }
    }
    for (const Gene& gene : agents.kind().genetics.genes) {
        std::erase(names, gene.key);
        if (gene.enabled(agents.settings())) {
            names.push_back(gene.key);
        }
    }
    for (const ColumnHandle<float> control : agents.kind().externalControl.controls) {
        names.push_back(agents[control].spec().name);
    }
    return names;
}

void checkValues(const Target& target)
{
    const bool whole = target.gene != nullptr ? target.gene->whole() : !target.column->isReal();
    Range allowed = target.gene != nullptr ? target.gene->range : target.column->spec().allowed;
    if (whole && target.gene == nullptr) {
        const std::string_view type = target.column->typeName();
        const double most = type == "u8" ? UINT8_MAX : type == "i32" ? INT32_MAX : 0x1p53;
        allowed = {std::max(allowed.low, type[0] == 'u' ? 0 : -most), std::min(allowed.high, most)};
    }
    const Parameter limits{.type = whole ? ValueType::Whole : ValueType::Real, .allowed = allowed};
    // What was read from a column of floats must be fit to write back.
    const Range rounded{float(allowed.low), float(allowed.high)};
    for (size_t index = 0; index < target.values.size(); ++index) {
        const double value = target.values[index];
        if (whole ? !allowed.contains(value) || value != std::floor(value)
                  : !allowed.contains(value) && !rounded.contains(value)) {
            limits.check(filled("%1[%2]", target.name, index), value);
        }
    }
}

std::vector<Target> targetsOf(AgentStore& agents, const std::vector<ColumnValues>& columns,
                              size_t count, bool ofNewcomers)
{
    const Strings names = settable(agents, ofNewcomers);
    const std::vector<Gene>& genes = agents.kind().genetics.genes;
    std::vector<Target> targets;
    for (const auto& [name, values] : columns) {
        if (!contains(names, name)) {
            throw InputError(Text::tr("\"%1\" is no column that can be set; %2"), name,
                             suggestion(name, names));
        }
        if (std::ranges::count(targets, name, &Target::name) > 0) {
            throw InputError(Text::tr("\"%1\" is given twice"), name);
        }
        if (values.size() != count) {
            throw InputError(Text::tr("%1 has %2 values for %3 agents"), name, values.size(),
                             count);
        }
        const auto gene = std::ranges::find(genes, name, &Gene::key);
        checkValues(targets.emplace_back(Target{name, values, agents.table().find(name),
                                                gene != genes.end() ? &*gene : nullptr}));
    }
    return targets;
}

const std::vector<double>* valuesOf(const std::vector<Target>& targets, const char* name)
{
    const auto found = std::ranges::find(targets, std::string(name), &Target::name);
    return found != targets.end() ? &found->values : nullptr;
}

Vec2 inside(const Arena& arena, Vec2 place, size_t index)
{
    const auto confined = placeInside(arena, place);
    if (!confined) {
        throw InputError(Text::tr("x[%1], y[%1]: the place %2, %3 is outside the arena"), index,
                         place.x, place.y);
    }
    return *confined;
}

bool isPlace(const Target& target)
{
    return target.name == "x" || target.name == "y";
}

void write(AgentStore& agents, const Target& target, std::span<const Row> rows,
           std::span<const double> values)
{
    const auto& follow = agents.kind().founding.follow;
    for (size_t index = 0; index < rows.size(); ++index) {
        target.column->setNumber(rows[index], values[index]);
        if (follow) {
            follow(agents, rows[index], target.name);
        }
    }
}

/// Puts the former values back if the kind refuses the new ones.
void writeChecked(AgentStore& agents, const std::vector<Target>& targets, std::span<const Row> rows)
{
    const auto& validate = agents.kind().founding.validate;
    std::vector<std::pair<const Target*, std::vector<double>>> former;
    ScopeExit undoing([&] {
        for (const auto& [target, values] : former) {
            write(agents, *target, rows, values);
        }
    });
    for (const Target& target : targets) {
        if (target.gene != nullptr || isPlace(target)) {
            continue;
        }
        auto& values = former.emplace_back(&target, std::vector<double>(rows.size())).second;
        std::ranges::transform(rows, values.begin(),
                               [&](Row row) { return target.column->number(row); });
        write(agents, target, rows, target.values);
    }
    if (validate && !former.empty()) {
        validate(agents);
    }
    undoing.dismiss();
}

void giveGenes(const ActContext& context, const std::vector<Target>& targets,
               std::span<const Row> rows)
{
    for (size_t index = 0; index < rows.size(); ++index) {
        Heredity heredity;
        for (const Target& target : targets) {
            if (target.gene != nullptr) {
                heredity.genes[target.name] = target.values[index];
            }
        }
        if (context.agents.isMember(rows[index])) {
            inherit(context, rows[index], heredity);
        }
    }
}

} // namespace

std::vector<Row> rowsOf(const AgentStore& agents, std::span<const Id> ids)
{
    std::vector<Row> rows(ids.size(), noRow);
    if (std::ranges::equal(ids, agents.ids().values())) {
        std::iota(rows.begin(), rows.end(), 0);
        return rows;
    }
    std::vector<std::pair<Id, size_t>> wanted(ids.size());
    for (size_t index = 0; index < ids.size(); ++index) {
        wanted[index] = {ids[index], index};
    }
    std::ranges::sort(wanted);
    for (size_t next = 1; next < wanted.size(); ++next) {
        if (wanted[next].first == wanted[next - 1].first) {
            throw InputError(Text::tr("ids[%1]: the id %2 is given twice"), wanted[next].second,
                             wanted[next].first);
        }
    }
    for (Row row = 0; row < agents.size(); ++row) {
        const auto found = std::ranges::lower_bound(wanted, std::pair(agents.idAt(row), size_t(0)));
        if (found != wanted.end() && found->first == agents.idAt(row)) {
            rows[found->second] = row;
        }
    }
    if (const auto missing = size_t(std::ranges::find(rows, noRow) - rows.begin());
        missing < rows.size()) {
        throw InputError(Text::tr("ids[%1]: nobody here has the id %2"), missing, ids[missing]);
    }
    return rows;
}

void setColumns(const ActContext& context, const SetColumns& command)
{
    AgentStore& agents = context.agents;
    const std::vector<Row> rows = rowsOf(agents, command.ids);
    const std::vector<Target> targets = targetsOf(agents, command.columns, rows.size(), false);
    const std::vector<double>* x = valuesOf(targets, "x");
    const std::vector<double>* y = valuesOf(targets, "y");
    std::vector<Vec2> places(x != nullptr || y != nullptr ? rows.size() : 0);
    for (size_t index = 0; index < places.size(); ++index) {
        const Vec2 now = agents.place(rows[index]);
        places[index] = inside(
            context.arena,
            {x != nullptr ? float((*x)[index]) : now.x, y != nullptr ? float((*y)[index]) : now.y},
            index);
    }

    writeChecked(agents, targets, rows);
    for (size_t index = 0; index < places.size(); ++index) {
        agents.setPlace(rows[index], context.outsideObstacles(places[index], command.ids[index]));
    }
    if (std::ranges::any_of(targets, &Target::gene)) {
        giveGenes(context, targets, rows);
        // New genes may have changed a column that was given too.
        writeChecked(agents, targets, rows);
    }
}

void setField(const ActContext& context, const SetField& command)
{
    Table& cells = context.agents.stepped();
    AnyColumn* state = context.agents.kind().hasCells() ? cells.find(command.state) : nullptr;
    if (state == nullptr || command.values.size() != cells.size()) {
        throw InputError(Text::tr("a command is invalid"));
    }
    fillState(*state, command.values);
}

void removeAgents(const ActContext& context, const RemoveAgents& command)
{
    for (const Row row : rowsOf(context.agents, command.ids)) {
        context.agents.kill(row, Fate::Removed);
    }
}

Id addAgents(const ActContext& context, const AddAgents& command)
{
    AgentStore& agents = context.agents;
    const size_t count = command.columns.empty() ? 0 : command.columns.front().second.size();
    const std::vector<Target> targets = targetsOf(agents, command.columns, count, true);
    const std::vector<double>* x = valuesOf(targets, "x");
    const std::vector<double>* y = valuesOf(targets, "y");
    if (x == nullptr || y == nullptr) {
        throw InputError(Text::tr("%1 has no value"), x == nullptr ? "x" : "y");
    }
    const Id first = agents.nextId();
    const auto identify = [&](Rows added, ImportedValues&) {
        for (size_t index = 0; index < count; ++index) {
            const Vec2 place =
                inside(context.arena, {float((*x)[index]), float((*y)[index])}, index);
            agents.setPlace(added.begin + index, context.outsideObstacles(place, first + index));
        }
    };
    const auto describe = [&](Rows added, ImportedValues& given) {
        for (const Target& target : targets) {
            given.rowsByColumn[target.name].assign(added.end, true);
            for (size_t index = 0; index < count && !isPlace(target); ++index) {
                if (target.gene != nullptr) {
                    target.gene->set(agents, added.begin + index, target.values[index]);
                } else {
                    target.column->setNumber(added.begin + index, target.values[index]);
                }
            }
        }
    };
    if (count > 0) {
        AgentImport{count, identify, describe, [](const auto& check) { check(); }}.into(context);
    }
    return first;
}

} // namespace biotope
