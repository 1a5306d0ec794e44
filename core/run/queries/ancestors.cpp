#include "core/run/queries/ancestors.h"
#include "core/history/packed_state.h"
#include "core/run/run.h"

namespace biotope {

std::optional<Ancestor> findForebear(const Run& run, const AgentKey& creature, double share)
{
    const AgentStore* living = run.world().find(creature.population);
    if (living == nullptr || run.timeline() == nullptr) {
        return std::nullopt;
    }
    const auto& lives = run.ancestry().of(*living).lineage.lives();
    const auto itself = lives.find(creature.id);
    if (itself == lives.end()) {
        return std::nullopt;
    }
    const double wanted =
        std::lerp(double(run.timeline()->first()), double(itself->second.born), share);
    const Timeline::Keyframe* best = nullptr;
    Id ancestor = 0;
    for (auto parent = itself->second.parent; parent; parent = lives.at(*parent).parent) {
        const Lineage::Life& life = lives.at(*parent);
        for (const Timeline::Keyframe& keyframe : run.timeline()->keyframes) {
            const std::uint64_t step = keyframe.moment.step;
            // A world that was built at its first step has several states there, and the last is
            // the true one.
            if (step >= life.born && step < life.died && step <= run.world().steps() &&
                (best == nullptr ||
                 std::abs(double(step) - wanted) <= std::abs(double(best->moment.step) - wanted)) &&
                keyframe.state->scenario.find(creature.population) != nullptr) {
                best = &keyframe;
                ancestor = *parent;
            }
        }
    }
    if (best == nullptr) {
        return std::nullopt;
    }
    const World then(unpacked(*best->state), run.world().machine());
    const AgentStore& agents = then.population(creature.population);
    const auto row = agents.rowOf(ancestor);
    return row ? std::optional(Ancestor{ancestor, then.steps(), heredityOf(agents, *row)})
               : std::nullopt;
}

} // namespace biotope
