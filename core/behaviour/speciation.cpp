#include "core/behaviour/speciation.h"

namespace biotope {

namespace {

/// Past this, a child stays in its parent's species, and a founder joins the nearest.
constexpr size_t maxSpecies = 200;

} // namespace

void classify(const ActContext& context, Rows rows, const std::function<Id(size_t)>& relative,
              const Speciation& rule)
{
    AgentStore& agents = context.agents;
    const float limit = rule.limit;
    const auto firstNear = [&](size_t row, size_t from) -> std::optional<size_t> {
        for (size_t group = from; group < agents.groups().size(); ++group) {
            if (rule.distance(row, group, limit) <= limit) {
                return group;
            }
        }
        return std::nullopt;
    };
    const auto nearestOrNew = [&](size_t row) {
        if (agents.groups().size() >= maxSpecies) {
            if (const auto own = agents.groups().find(relative(row))) {
                return *own;
            }
            std::pair nearest{std::numeric_limits<float>::infinity(), size_t(0)};
            for (size_t group = 0; group < agents.groups().size(); ++group) {
                nearest = std::min(nearest, {rule.distance(row, group, nearest.first), group});
            }
            return nearest.second;
        }
        const size_t group = agents.foundGroup(context.time(), relative(row));
        rule.found(row, group);
        return group;
    };

    // A batch is compared with the known species in parallel; only the strangers take turns.
    constexpr size_t batchSize = 1024;
    std::vector<std::optional<size_t>> found;
    for (size_t first = rows.begin; first < rows.end; first += batchSize) {
        found.resize(std::min(batchSize, rows.end - first));
        const size_t known = agents.groups().size();
        context.pool.forStrips(found.size(), 16, [&](Strip strip) {
            for (size_t index = strip.begin; index < strip.end; ++index) {
                const auto own = agents.groups().find(relative(first + index));
                found[index] = !own ? firstNear(first + index, 0)
                               : rule.distance(first + index, *own, limit) <= limit ? own
                                                                                    : std::nullopt;
            }
        });
        for (size_t index = 0; index < found.size(); ++index) {
            const auto near = found[index] || relative(first + index) != 0
                                  ? found[index]
                                  : firstNear(first + index, known);
            const size_t group = near ? *near : nearestOrNew(first + index);
            agents.join(first + index, agents.groups().id(group));
        }
    }
}

} // namespace biotope
