#include "core/behaviour/births.h"

namespace biotope {

size_t roomFor(const AgentStore& agents, size_t wanted, size_t limit)
{
    limit = std::min(limit, agents.kind().capacity.agents);
    // Counting those that stay takes a pass, which is needed only near the limit.
    return agents.size() + wanted <= limit
               ? wanted
               : std::min(wanted, limit - std::min(limit, agents.staying()));
}

namespace {

Rows grant(const ActContext& context, std::vector<Birth>& queue, size_t limit, bool copies)
{
    AgentStore& agents = context.agents;
    if (const size_t room = roomFor(agents, queue.size(), limit); room < queue.size()) {
        for (Birth& birth : queue) {
            if (!birth.ticket) {
                birth.ticket = context.random(agents.idAt(birth.parent), "lottery").bits();
            }
        }
        std::ranges::sort(queue, {}, [&](const Birth& birth) {
            return std::pair(birth.ticket, agents.idAt(birth.parent));
        });
        agents.countRefusedBirths(queue.size() - room);
        queue.resize(room);
    }
    const Rows born = agents.append(queue.size());
    for (size_t index = 0; index < queue.size(); ++index) {
        if (copies) {
            agents.imitate(born.begin + index, queue[index].parent);
        }
        agents.setParent(born.begin + index, queue[index].parent, queue[index].mate);
    }
    agents.countBirths(born);
    return born;
}

} // namespace

Rows breed(const ActContext& context, std::vector<Birth>& queue, size_t limit)
{
    return grant(context, queue, limit, false);
}

Rows breedCopies(const ActContext& context, std::vector<Birth>& queue, size_t limit)
{
    return grant(context, queue, limit, true);
}

Rows spawn(const ActContext& context, size_t count, const std::function<Vec2(Id)>& where)
{
    AgentStore& agents = context.agents;
    const Founding& founding = agents.kind().founding;
    const Rows rows = agents.append(roomFor(agents, count, SIZE_MAX));
    context.pool.forStrips(rows.size(), 256, [&](Strip strip) {
        const Rows part{rows.begin + strip.begin, rows.begin + strip.end};
        for (size_t row = part.begin; row < part.end; ++row) {
            const Id agent = agents.idAt(row);
            Vec2 place = where(agent);
            if (context.region != nullptr && !context.region->holds(place)) {
                Random random = context.random(agent, "region");
                place = context.openPlace(random);
            }
            agents.setPlace(row, context.outsideObstacles(place, agent));
        }
        if (founding.initialise) {
            founding.initialise(context, part);
        }
    });
    if (rows.size() > 0 && founding.complete) {
        founding.complete(context, rows, {});
    }
    return rows;
}

Rows spawn(const ActContext& context, size_t count)
{
    const Founding& founding = context.agents.kind().founding;
    const Rows rows = spawn(context, count, [&](Id agent) {
        return founding.place ? founding.place(context, agent) : anyPlace(context, agent);
    });
    if (founding.lifespan) {
        AnyColumn& age = *context.agents.table().find("age");
        for (size_t row = rows.begin; row < rows.end; ++row) {
            age.setNumber(row, context.at(*founding.lifespan, row) *
                                   context.random(context.agents.idAt(row), "age").uniform());
        }
    }
    return rows;
}

Vec2 anyPlace(const Context& context, Id agent)
{
    Random random = context.random(agent, "place");
    return context.openPlace(random);
}

void checkCapacity(const KindSpec& kind, size_t count)
{
    if (count > kind.capacity.agents) {
        throw InputError(Text::tr("%1 agents are more than the limit of %2"), count,
                         kind.capacity.agents);
    }
}

} // namespace biotope
