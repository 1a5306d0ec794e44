#include "core/history/succession.h"

#include "core/world/world.h"

#include <bit>
#include <set>

namespace biotope {

namespace {

constexpr std::uint64_t firstCensusStride = 30;

struct OriginTable : Table {
    OriginTable() : Table("origins") {}

    Column<Id>& id = add<Id>({.name = "id"});
    Column<Id>& parent = add<Id>({.name = "parent"});
    Column<Id>& hue = add<Id>({.name = "hue"});
};

struct SizeTable : Table {
    SizeTable() : Table("sizes") {}

    Column<Id>& step = add<Id>({.name = "step", .allowed = {0, double(World::maxSteps)}});
    Column<Id>& group = add<Id>({.name = "group"});
    Column<std::int32_t>& count = add<std::int32_t>({.name = "count", .allowed = {0, 1 << 30}});
};

} // namespace

std::uint64_t Succession::stride() const
{
    const std::uint64_t span =
        m_samples.empty() ? 0 : m_samples.back()->step - m_samples.front()->step;
    return firstCensusStride * std::bit_ceil(span / (firstCensusStride * (maxSamples - 2)) + 1);
}

void Succession::observe(const AgentStore& population, std::uint64_t step)
{
    const Groups& groups = population.groups();
    for (size_t row = m_origins.empty() ? 0 : groups.rowOf(m_origins.rbegin()->first + 1);
         row < groups.size(); ++row) {
        const Id parent = m_origins.contains(groups.parent(row)) ? groups.parent(row) : 0;
        m_origins[groups.id(row)] = {parent, population.groupHue(row)};
    }
    if (m_samples.empty() || (step % stride() == 0 && step > m_samples.back()->step)) {
        sample(population, step);
    }
}

void Succession::sample(const AgentStore& population, std::uint64_t step)
{
    const Groups& groups = population.groups();
    Sample taken{step};
    for (size_t row = 0; row < groups.size(); ++row) {
        taken.sizes.emplace_back(groups.id(row), groups.count(row));
    }
    std::ranges::stable_sort(taken.sizes, std::greater(),
                             [](const auto& size) { return size.second; });
    std::int32_t others = 0;
    for (; taken.sizes.size() > maxGroupsInASample; taken.sizes.pop_back()) {
        others += taken.sizes.back().second;
    }
    taken.sizes.emplace_back(0, others);
    m_samples.push_back(std::make_shared<Sample>(std::move(taken)));

    if (m_samples.size() >= maxSamples) {
        std::erase_if(m_samples,
                      [first = m_samples.front()->step, every = stride()](const auto& kept) {
                          return kept->step != first && kept->step % every != 0;
                      });
    }
    if (m_samples.size() % 32 == 0) {
        forgetUnseen(population);
    }
}

void Succession::forgetUnseen(const AgentStore& population)
{
    std::set<Id> seen(population.groups().ids().begin(), population.groups().ids().end());
    for (const auto& kept : m_samples) {
        for (const auto& [group, count] : kept->sizes) {
            seen.insert(group);
        }
    }
    for (auto& [group, origin] : m_origins) {
        if (origin.parent != 0 && !seen.contains(origin.parent)) {
            origin.parent = m_origins.at(origin.parent).parent;
        }
    }
    std::erase_if(m_origins, [&](const auto& entry) { return !seen.contains(entry.first); });
}

std::vector<StoredTable> Succession::store() const
{
    OriginTable origins;
    for (const auto& [group, origin] : m_origins) {
        const size_t row = origins.append();
        origins.id[row] = group;
        origins.parent[row] = origin.parent;
        origins.hue[row] = origin.hue;
    }
    SizeTable sizes;
    for (const auto& kept : m_samples) {
        for (const auto& [group, count] : kept->sizes) {
            const size_t row = sizes.append();
            sizes.step[row] = kept->step;
            sizes.group[row] = group;
            sizes.count[row] = count;
        }
    }
    return {origins.store(), sizes.store()};
}

Succession Succession::restore(const StoredTable& origins, const StoredTable& sizes)
{
    OriginTable groups;
    groups.restore(origins);
    SizeTable counts;
    counts.restore(sizes);

    Succession succession;
    bool valid = true;
    for (size_t row = 0; row < groups.size(); ++row) {
        valid = valid && groups.id[row] > (row > 0 ? groups.id[row - 1] : 0) &&
                (groups.parent[row] == 0 || succession.m_origins.contains(groups.parent[row]));
        succession.m_origins[groups.id[row]] = {groups.parent[row], groups.hue[row]};
    }
    std::shared_ptr<Sample> current;
    for (size_t row = 0; valid && row < counts.size(); ++row) {
        if (!current || counts.step[row] != current->step) {
            valid = (!current || counts.step[row] > current->step) &&
                    succession.m_samples.size() < maxSamples;
            current = std::make_shared<Sample>(Sample{counts.step[row]});
            succession.m_samples.push_back(current);
        }
        current->sizes.emplace_back(counts.group[row], counts.count[row]);
    }
    if (!valid) {
        throw InputError(Text::tr("the history is invalid"));
    }
    return succession;
}

} // namespace biotope
