#include "core/behaviour/brushes.h"
#include "core/behaviour/births.h"

namespace biotope {

void useBrush(const ActContext& context, const UseTool& stroke)
{
    AgentStore& agents = context.agents;
    if (stroke.tool == addTool.key) {
        const float touches =
            1 + std::min(length(stroke.to - stroke.from) / (2 * stroke.radius), 100.F);
        const auto& brushLoad = agents.kind().founding.brushLoad;
        const size_t load = brushLoad ? brushLoad(agents, stroke.radius) : 1;
        spawn(context, size_t(touches * float(load)), [&](Id agent) {
            Random random = context.random(agent, "brush");
            const Vec2 centre = stroke.from + (stroke.to - stroke.from) * random.uniform();
            return context.moved(context.arena.confined(centre), random.inDisc(stroke.radius));
        });

    } else if (stroke.tool == eraseTool.key) {
        const Obstacle path{stroke.from, stroke.to};
        context.pool.forStrips(agents.size(), 16384, [&](Strip strip) {
            for (size_t row = strip.begin; row < strip.end; ++row) {
                if (length(path.offsetTo(agents.place(row))) <= stroke.radius) {
                    agents.kill(row, Fate::Removed);
                }
            }
        });
        for (size_t channel = 0; agents.trail() != nullptr && channel < agents.trail()->channels();
             ++channel) {
            agents.trail()->paint(channel, stroke.from, stroke.to, stroke.radius, 0);
        }
    } else {
        throw InputError(Text::tr("%1 have no tool \"%2\""), agents.kind().name, stroke.tool);
    }
}

} // namespace biotope
