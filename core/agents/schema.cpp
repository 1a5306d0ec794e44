#include "core/agents/schema.h"

namespace biotope {

std::pair<ColumnHandle<float>, ColumnHandle<float>> Schema::addVelocity()
{
    constexpr Range speeds{-1e9, 1e9};
    return {m_known.vx.emplace(addInternal<float>("vx", speeds)),
            m_known.vy.emplace(addInternal<float>("vy", speeds))};
}

ColumnHandle<Id> Schema::addMembership(const std::string& name, const std::string& label)
{
    return m_known.group.emplace(add<Id>({name, label}));
}

ColumnHandle<Id> Schema::addSpecies()
{
    m_known.groupsAreSpecies = true;
    return addMembership("species", Text::mark("Species"));
}

ColumnHandle<Id> Schema::addParent()
{
    return m_known.parent.emplace(add<Id>({"parent", Text::mark("Parent")}));
}

ColumnHandle<Id> Schema::addSecondParent()
{
    return m_known.secondParent.emplace(add<Id>({"second_parent", Text::mark("Second parent")}));
}

ColumnHandle<std::int32_t> Schema::addChildren()
{
    return m_known.children.emplace(
        add<std::int32_t>({"children", Text::mark("Children"), ColumnRole::Trait, {0, maxTally}}));
}

ColumnHandle<std::uint8_t> Schema::addRemains(const std::string& name, const std::string& label)
{
    return m_known.remains.emplace(add<std::uint8_t>({name, label, ColumnRole::Trait, {0, 1}}));
}

ColumnHandle<float> Schema::addHeading()
{
    return add<float>({"heading", Text::mark("Heading"), ColumnRole::Trait, {-1e4, 1e4}});
}

ColumnHandle<float> Schema::addAge()
{
    return add<float>({"age", Text::mark("Age"), ColumnRole::Trait, {0, anyValue.high}});
}

ColumnHandle<std::int32_t> Schema::addGeneration()
{
    return add<std::int32_t>(
        {"generation", Text::mark("Generation"), ColumnRole::Trait, {0, maxTally}});
}

ColumnHandle<std::uint8_t> Schema::addBlindness()
{
    return add<std::uint8_t>(
        {.name = "blind", .role = ColumnRole::Internal, .allowed = {0, 3}, .added = true});
}

} // namespace biotope
