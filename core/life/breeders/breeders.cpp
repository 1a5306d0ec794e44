#include "core/life/breeders/breeders.h"

namespace biotope::breeders {
namespace {

void growOld(const ActContext& context)
{
    AgentStore& agents = context.agents;
    if (!context.settings.on(parameter.mortal)) {
        return;
    }
    const ZonedParameter lifespan = context.local(parameter.lifespan);
    const LaneNoise allotted(context.lasting(0, "lifespan"));
    const float* age = context[column.age].data();
    const auto dying = context.pool.collect<size_t>(
        agents.size(), 8192, [&](Strip strip, std::vector<size_t>& rows) {
            for (size_t row = strip.begin; row < strip.end; ++row) {
                const float least = lifespan(agents.place(row));
                if (age[row] >= least &&
                    age[row] >= least * (1 + allotted.uniforms(agents.idAt(row)).x / 2) &&
                    context[column.cadaver][row] == 0 && agents.alive(row)) {
                    rows.push_back(row);
                }
            }
        });
    for (const size_t row : dying) {
        die(agents, row, Fate::OldAge);
    }
}

} // namespace

void Breeders::start(const ActContext& context)
{
    const size_t homelands = context.settings.whole(parameter.species);
    const float radius = 0.7F * std::sqrt(context.arena.area() / float(homelands) / pi);
    spawn(context, context.settings.whole(parameter.count), [&](Id creature) {
        Random ofSpecies = context.lasting(creature % homelands, "homeland");
        return context.moved(context.openPlace(ofSpecies),
                             context.random(creature, "place").inDisc(radius));
    });
}

std::vector<Claim> Breeders::claim(const SenseContext& context)
{
    return claimNearest(context, [&](size_t row) { return context[column.cadaver][row] == 0; });
}

void Breeders::digest(const ActContext& context, const Claim& meal)
{
    const auto gain = Mass(std::min(meal.food / context[parameter.food] + 0.5F, float(maxMass)));
    setMass(context.agents, meal.eater,
            std::max(context[column.mass][meal.eater],
                     std::min(context[column.mass][meal.eater] + gain, maxMass)));
}

void Breeders::act(const ActContext& context)
{
    meet(context);
    move(context);
    growOld(context);
}

void Breeders::move(const ActContext& context) const
{
    AgentStore& agents = context.agents;
    float* stamina = context[column.stamina].data();
    const float perBulk = 1 / std::sqrt(context[parameter.minMass]);
    const ZonedParameter acceleration = context.local(parameter.acceleration);
    const ZonedParameter friction = context.local(parameter.friction);
    const ZonedParameter fatigue = context.local(parameter.fatigue);
    const ZonedParameter recovery = context.local(parameter.recovery);
    const std::uint8_t* cadaver = context[column.cadaver].data();
    const Mass* mass = context[column.mass].data();
    const float* bulk = context[column.bulk].data();
    float* age = context[column.age].data();
    float* pause = context[column.pause].data();
    const Context::Motion state{agents.x().data(), agents.y().data(), context[column.vx].data(),
                                context[column.vy].data()};
    // Those that were born in this step have not decided anything yet.
    context.pool.forStrips(m_efforts.size(), 256, [&, dt = context.dt](Strip strip) {
        for (size_t row = strip.begin; row < strip.end; ++row) {
            if (cadaver[row] != 0 || !agents.alive(row)) {
                continue;
            }
            const Vec2 here{state.x[row], state.y[row]};
            const float heft = bulk[row] * perBulk;
            const float most = maxStamina(float(mass[row]));
            const Vec2 effort = m_efforts[row] * std::min(0.3F + 7 * stamina[row] / most, 1.F);
            const float strain = length(effort);
            stamina[row] =
                std::min(std::max(stamina[row] + (recovery(here) * (1 - strain) -
                                                  fatigue(here) * square(strain) * most) *
                                                     dt,
                                  0.F),
                         most);
            age[row] += dt;
            pause[row] = std::max(0.F, pause[row] - dt);
            // Verlet's step, with the velocity standing for the last displacement over dt.
            Vec2 velocity =
                Vec2{state.vx[row], state.vy[row]} * std::max(0.F, 1 - friction(here) * heft * dt) +
                effort * (acceleration(here) * std::sqrt(heft) * dt);
            const Vec2 there = context.moved(here, velocity * dt, velocity);
            state.x[row] = there.x;
            state.y[row] = there.y;
            state.vx[row] = velocity.x;
            state.vy[row] = velocity.y;
        }
    });
}

void Breeders::use(const ActContext& context, const UseTool& stroke)
{
    if (stroke.tool != clusterTool.key) {
        Behaviour::use(context, stroke);
        return;
    }
    std::optional<Genes> genes;
    if (!trimmed(stroke.argument).empty()) {
        genes = Genes::parse(stroke.argument);
    }
    const float radius = std::max(stroke.radius, length(stroke.to - stroke.from));
    const auto creatures =
        size_t(std::clamp(0.02F * square(radius / context[parameter.size]), 12.F, 5000.F));
    const Rows rows = spawn(context, creatures, [&](Id creature) {
        return context.moved(context.arena.confined(stroke.from),
                             context.random(creature, "place").inDisc(radius));
    });
    for (size_t row = rows.begin; row < rows.end; ++row) {
        Random ofCluster = context.random(context.agents.idAt(rows.begin), "cluster");
        context[column.genotype][row] = genes.value_or(Genes::random(ofCluster)).number();
        joinSpecies(context, row, 0);
    }
}

void joinSpecies(const ActContext& context, size_t row, Id parentSpecies)
{
    context.pool.checkInterruption();
    const auto known = context[column.speciesGenotype].values();
    auto group = size_t(std::ranges::find(known, context[column.genotype][row]) - known.begin());
    if (group == known.size()) {
        group = context.agents.foundGroup(context.time(), parentSpecies);
        context[column.speciesGenotype][group] = context[column.genotype][row];
    }
    context.agents.join(row, context.agents.groups().id(group));
}

void die(AgentStore& agents, size_t row, Fate fate)
{
    agents.kill(row, fate);
    if (agents[column.mass][row] > 0) {
        const size_t remains = agents.append(1).begin;
        agents.setPlace(remains, agents.place(row));
        setMass(agents, remains, agents[column.mass][row]);
        agents[column.cadaver][remains] = 1;
    }
}

} // namespace biotope::breeders
