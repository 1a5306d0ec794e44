#include "core/life/breeders/breeders.h"

namespace biotope::breeders {
namespace {

void growOld(const ActContext& context)
{
    AgentStore& agents = context.agents;
    if (!context.settings.on(parameter.mortal)) {
        return;
    }
    const Local lifespan = context.local(parameter.lifespan);
    const LaneNoise allotted(context.lasting(0, "lifespan"));
    const auto dying = context.pool.collect<size_t>(
        agents.size(), 8192, [&](Strip strip, std::vector<size_t>& rows) {
            for (size_t row = strip.begin; row < strip.end; ++row) {
                if (context[column.age][row] >=
                        lifespan(agents.place(row)) *
                            (1 + allotted.uniforms(agents.idAt(row)).x / 2) &&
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

Traits Tuning::traitsOf(const Genes& ofSpecies, const Genes& own, float view) const
{
    // About 0 to 1, with the usual factors.
    const auto level = [&](Trait trait) {
        return (speciesFactor * float(ofSpecies[trait]) + individualFactor * float(own[trait])) *
               (1.F / 9);
    };
    const auto effort = [&](Trait trait) { return std::min(0.25F + 0.75F * level(trait), 1.F); };
    const float sight = view * (0.5F + level(Trait::View));
    return {float(minMass) * (2 + 4 * level(Trait::BreedingMass)),
            float(minMass) * (1 + level(Trait::NewbornMass)),
            sight,
            sight * std::min(0.1F + 0.5F * level(Trait::Goal), 1.F),
            effort(Trait::Pursuit),
            effort(Trait::Courtship),
            effort(Trait::Escape),
            std::min(0.7F * level(Trait::Caution), 1.F)};
}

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
    auto& stamina = context[column.stamina];
    const float perBulk = 1 / std::sqrt(context[parameter.minMass]);
    const Local acceleration = context.local(parameter.acceleration);
    const Local friction = context.local(parameter.friction);
    const Local fatigue = context.local(parameter.fatigue);
    const Local recovery = context.local(parameter.recovery);
    // Those that were born in this step have not decided anything yet.
    context.pool.forStrips(m_efforts.size(), 512, [&](Strip strip) {
        for (size_t row = strip.begin; row < strip.end; ++row) {
            if (context[column.cadaver][row] != 0 || !agents.alive(row)) {
                continue;
            }
            const Vec2 here = agents.place(row);
            const float heft = context[column.bulk][row] * perBulk;
            const Vec2 effort =
                m_efforts[row] * std::min(0.3F + 7 * stamina[row] / maxStamina(agents, row), 1.F);
            const float strain = length(effort);
            // Verlet's step, with the velocity standing for the last displacement over dt.
            const Vec2 kept =
                agents.velocity(row) * std::max(0.F, 1 - friction(here) * heft * context.dt);
            context.travel(row,
                           kept + effort * (acceleration(here) * std::sqrt(heft) * context.dt));
            stamina[row] = std::clamp(
                stamina[row] + (recovery(here) * (1 - strain) -
                                fatigue(here) * square(strain) * maxStamina(agents, row)) *
                                   context.dt,
                0.F, maxStamina(agents, row));
            context[column.age][row] += context.dt;
            context[column.pause][row] = std::max(0.F, context[column.pause][row] - context.dt);
        }
    });
}

void Breeders::use(const ActContext& context, const UseTool& stroke)
{
    if (stroke.tool != clusterTool.key) {
        Rules::use(context, stroke);
        return;
    }
    std::optional<Genes> genes;
    if (!stroke.argument.trimmed().isEmpty()) {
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
