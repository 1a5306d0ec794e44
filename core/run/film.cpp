#include "core/run/film.h"
#include "core/picture/painter.h"
#include "core/run/run.h"

namespace biotope {

Image Film::shoot(Painter& painter, const Run& run, const SceneRequest& view) const
{
    const World& world = run.world();
    const ThreadPool::CancellationScope finishing(world.machine().pool, nullptr);
    Image image = painter.picture(world, view);
    if (write) {
        write(image, {world.scenario(), view, world.time(), nameTagsOf(run, view)});
    }
    return image;
}

std::vector<NameTag> nameTagsOf(const Run& run, const SceneRequest& view)
{
    const World& world = run.world();
    std::vector<NameTag> tags;
    for (size_t index = 0; index < world.populationCount(); ++index) {
        const AgentStore& agents = world.population(index);
        std::vector<Id> named;
        for (const auto& [key, name] : run.names().byKey) {
            if (key.population == agents.serial() && !key.isGroup) {
                named.push_back(key.id);
            }
        }
        if (named.empty() || !view.lookOf({agents.serial()}).visible) {
            continue;
        }
        const Quantity radius = agents.kind().anatomy.body(agents).radius;
        agents.forMembers([&](size_t row) {
            if (std::ranges::binary_search(named, agents.idAt(row))) {
                tags.push_back(
                    {world.arena().confined(agents.place(row) - agents.velocity(row) * view.lag),
                     radius[row],
                     run.names()[Names::ofCreature(agents.serial(), agents.idAt(row))]});
            }
        });
    }
    return tags;
}

} // namespace biotope
