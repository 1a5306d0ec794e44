// What a user does to single creatures.

#include "core/world/population.h"

#include <unordered_map>

namespace biotope {

void Population::inherit(const Context& /*context*/, size_t row, const Heredity& heredity)
{
    for (const auto& [key, value] : heredity.genes) {
        m_agents.find(key)->parse(row, toText(value).toStdString());
    }
}

void Population::checkBrain(const Genome& /*genome*/) const
{
    throw InputError(Text::tr("%1 have no brains"), m_kind.name);
}

void Population::check(const Heredity& heredity) const
{
    if (!heredity.kind.isEmpty() && heredity.kind != m_kind.name) {
        throw InputError(Text::tr("these genes are for %1, not for %2"), heredity.kind,
                         m_kind.name);
    }
    const std::vector<GeneSpec> specs = genes();
    for (const auto& [key, value] : heredity.genes) {
        const auto spec = std::ranges::find(specs, key, &GeneSpec::key);
        if (spec == specs.end()) {
            QStringList keys;
            for (const GeneSpec& known : specs) {
                keys << known.key;
            }
            throw InputError(Text::tr("unknown gene \"%1\"; %2"), key, suggestion(key, keys));
        }
        Parameter{.type = spec->whole ? ValueType::Whole : ValueType::Real, .allowed = spec->range}
            .check(key, value);
    }
    if (heredity.brain) {
        checkBrain(*heredity.brain);
    }
}

size_t Population::rowOfLiving(Id agent) const
{
    const auto row = rowOf(agent);
    if (!row) {
        throw InputError(Text::tr("creature %1 is no longer alive"), agent);
    }
    return *row;
}

void Population::checkRoom() const
{
    if (size() >= capacity()) {
        throw InputError(Text::tr("%1 agents are more than the limit of %2"), size() + 1,
                         capacity());
    }
}

void Population::edit(const Context& context, const EditAgents& command)
{
    std::unordered_map<Id, const Heredity*> changes;
    for (const auto& [agent, heredity] : command.changes) {
        check(heredity);
        changes[agent] = &heredity;
    }
    std::vector<std::pair<size_t, const Heredity*>> found;
    for (size_t row = 0; row < size(); ++row) {
        if (const auto change = changes.find(id[row]); change != changes.end() && mortal(row)) {
            found.emplace_back(row, change->second);
            changes.erase(change);
        }
    }
    if (!changes.empty()) {
        throw InputError(Text::tr("creature %1 is no longer alive"), changes.begin()->first);
    }
    for (const auto& [row, heredity] : found) {
        inherit(context, row, *heredity);
    }
}

void Population::clone(const Context& context, Id original)
{
    const size_t row = rowOfLiving(original);
    checkRoom();
    const size_t copy = append(1).begin;
    for (const auto& column : m_agents.columns()) {
        if (column.get() != &id) {
            column->copyRow(row, copy);
        }
    }
    if (m_membership != nullptr) {
        join(copy, std::exchange((*m_membership)[copy], 0));
    }
    recordBirth(copy, row);
    const Vec2 aside = direction(context.random(id[copy], "clone").angle());
    setPlace(copy, context.moved(place(row), aside * (3 * build().radius[row])));
}

void Population::move(const Context& context, Id agent, Vec2 to)
{
    setPlace(rowOfLiving(agent), context.arena.confined(to));
}

void Population::release(const Context& context, const Heredity& heredity, Vec2 where)
{
    check(heredity);
    checkRoom();
    inherit(context, spawn(context, 1, [&](Id) { return context.arena.confined(where); }).begin,
            heredity);
}

} // namespace biotope
