#include "core/behaviour/herds.h"

namespace biotope {

void Herding::declareIn(KindSpec& kind) const
{
    kind.tools.push_back(spawnTool);
    kind.capacity.demands.push_back({herdsAtStart, foundingSize});
    kind.founding.complete = [this](const ActContext& context, Rows rows, const ImportedValues&) {
        gather(context, rows);
    };
    kind.founding.validate = [this](const AgentStore& agents) {
        if (std::ranges::count(agents[column.herd].values(), 0) > 0) {
            throw InputError(Text::tr("the groups do not match their members"));
        }
    };
    kind.founding.brushLoad = [](const AgentStore&, float) { return 8; };
}

void Herding::found(const ActContext& context, const std::vector<Vec2>& centres) const
{
    const size_t members = context.settings.whole(foundingSize);
    const float radius = std::sqrt(float(members) * areaEach / pi);
    for (const Vec2 middle : centres) {
        spawn(context, members, [&](Id member) {
            return context.moved(middle, context.random(member, "place").inDisc(radius));
        });
        if (context.agents.size() >= context.agents.kind().capacity.agents) {
            break;
        }
    }
}

void Herding::gather(const ActContext& context, Rows rows) const
{
    AgentStore& agents = context.agents;
    // New herds keep together those that a file put together; all others form one.
    struct NewHerd {
        size_t group;
        Vec2 sum;
    };
    std::map<Id, NewHerd> herds;
    for (size_t row = rows.begin; row < rows.end; ++row) {
        const auto [entry, isNew] = herds.try_emplace(std::exchange(agents[column.herd][row], 0));
        NewHerd& herd = entry->second;
        if (isNew) {
            herd.group = agents.foundGroup(context.time(), 0);
            column.setCentre(agents, herd.group, agents.place(row));
        }
        agents.join(row, agents.groups().id(herd.group));
        herd.sum += context.arena.offset(column.centre(agents, herd.group), agents.place(row));
    }
    for (const auto& [given, herd] : herds) {
        column.setCentre(
            agents, herd.group,
            context.arena.confined(column.centre(agents, herd.group) +
                                   herd.sum / float(agents.groups().count(herd.group))));
    }
}

void Herding::recentre(const ActContext& context, const Column<float>* trait,
                       Column<float>* means) const
{
    AgentStore& agents = context.agents;
    constexpr float fixedPoint = 4096;
    // In fixed point, so that the threads' shares add up the same however they were dealt.
    using Sums = std::array<std::int64_t, 4>;
    std::vector shares(context.pool.threads(), std::vector<Sums>(agents.groups().size()));
    context.pool.forStrips(agents.size(), 512, [&](Strip strip) {
        const Id* herd = agents[column.herd].data();
        const Arena arena = context.arena;
        // Neighbours mostly share a herd.
        for (size_t row = strip.begin; row < strip.end;) {
            const Id present = herd[row];
            const size_t group = agents.groups().rowOf(present);
            const Vec2 centre = column.centre(agents, group);
            Sums sums = shares[strip.worker][group];
            for (; row < strip.end && herd[row] == present; ++row) {
                if (agents.alive(row)) {
                    const Vec2 offset = arena.offset(centre, agents.place(row)) * fixedPoint;
                    sums = {sums[0] + 1, sums[1] + std::int64_t(offset.x),
                            sums[2] + std::int64_t(offset.y),
                            sums[3] +
                                (trait != nullptr ? std::int64_t((*trait)[row] * fixedPoint) : 0)};
                }
            }
            shares[strip.worker][group] = sums;
        }
    });
    for (size_t group = 0; group < agents.groups().size(); ++group) {
        Sums total{};
        for (const auto& sums : shares) {
            std::ranges::transform(total, sums[group], total.begin(), std::plus());
        }
        if (total[0] == 0) {
            continue;
        }
        const float share = 1 / (fixedPoint * float(total[0]));
        column.setCentre(agents, group,
                         context.arena.confined(column.centre(agents, group) +
                                                Vec2{float(total[1]), float(total[2])} * share));
        if (means != nullptr) {
            (*means)[group] = std::min(float(total[3]) * share, float(means->spec().allowed.high));
        }
    }
}

void Herding::splitLarge(const ActContext& context) const
{
    AgentStore& agents = context.agents;
    // Looking only now and then lets one pass over the agents serve many herds.
    constexpr std::uint64_t stepsBetweenSplits = 30;
    if (context.step % stepsBetweenSplits != 0) {
        return;
    }
    struct Cut {
        Vec2 normal;
        Id offshoot = 0;
    };
    const auto largest = std::int32_t(context.settings.whole(splitSize));
    std::vector<Cut> cuts(agents.groups().size());
    for (size_t group = 0; group < cuts.size(); ++group) {
        if (agents.groups().count(group) < largest) {
            continue;
        }
        const size_t offshoot = agents.foundGroup(context.time(), agents.groups().id(group));
        column.setCentre(agents, offshoot, column.centre(agents, group));
        cuts[group] = {direction(context.random(agents.groups().id(group), "split").angle()),
                       agents.groups().id(offshoot)};
    }
    HerdLookup groupOf(agents);
    for (size_t row = 0; row < agents.size() && agents.groups().size() > cuts.size(); ++row) {
        const size_t group = groupOf(row);
        if (cuts[group].offshoot != 0 &&
            dot(cuts[group].normal,
                context.arena.offset(column.centre(agents, group), agents.place(row))) > 0) {
            agents.join(row, cuts[group].offshoot);
        }
    }
}

void Herding::adopt(const ActContext& context, size_t child, size_t parent, float distance) const
{
    AgentStore& agents = context.agents;
    const Vec2 aside = direction(context.random(agents.idAt(child), "birth").angle());
    agents.setPlace(child, context.moved(agents.place(parent), aside * distance));
    agents.setVelocity(child, agents.velocity(parent));
    agents.join(child, agents[column.herd][parent]);
}

void HerdBehaviour::start(const ActContext& context)
{
    std::vector<Vec2> centres(context.settings.whole(m_herding.herdsAtStart));
    for (size_t index = 0; index < centres.size(); ++index) {
        Random random = context.random(index, "herd");
        centres[index] = context.openPlace(random);
    }
    m_herding.found(context, centres);
}

void HerdBehaviour::use(const ActContext& context, const UseTool& stroke)
{
    if (stroke.tool == m_herding.spawnTool.key) {
        m_herding.found(context, {context.arena.confined(stroke.to)});
    } else {
        Behaviour::use(context, stroke);
    }
}

} // namespace biotope
