#include "core/lab/sandbox.h"
#include "core/brain/brain.h"

namespace biotope {

namespace {

Scenario emptied(Scenario scenario)
{
    scenario.habitat = {};
    scenario.obstacles.clear();
    for (PopulationPlan& plan : scenario.populations) {
        if (const auto count = plan.kind->founding.count) {
            plan.settings.set(*count, 0);
        }
    }
    return scenario;
}

} // namespace

Sandbox::Sandbox(Scenario scenario, Serial population, const Heredity& sample)
    : m_world(emptied(std::move(scenario)), m_machine), m_population(population),
      m_outputs(m_world.population(population).kind().outputNames.size())
{
    std::vector<Serial> others;
    for (size_t index = 0; index < m_world.populationCount(); ++index) {
        if (const AgentStore& agents = m_world.population(index); !agents.kind().isField()) {
            const auto spawned = agents.ids().values();
            others.push_back(agents.serial());
            if (!spawned.empty()) {
                m_world.apply(RemoveAgents{agents.serial(), {spawned.begin(), spawned.end()}});
            }
        }
    }
    m_empty = m_world.store();
    admit(sample);
    for (const Serial other : others) {
        if (const float reach = m_things.size() < maxThings ? reachFor(other) : 0; reach > 0) {
            m_things.push_back(other);
            m_reach = std::max(m_reach, reach);
        }
    }
}

void Sandbox::admit(const Heredity& creature)
{
    m_world.restore(m_empty);
    m_place = m_world.arena().centre();
    m_creature =
        m_world.apply(ReleaseAgent{m_population, creature, m_place}).agent.value_or(AgentKey()).id;
    m_world.step();
    m_facing = {1, 0};
    const AgentStore& agents = m_world.population(m_population);
    if (const auto row = agents.rowOf(m_creature)) {
        m_place = agents.place(*row);
        m_facing = unit(agents.velocity(*row), m_facing);
    }
    m_ready = m_world.store();
    // Rules may keep a heading of their own, which shows only when it moves without turning.
    for (size_t pushed = 0; pushed <= m_outputs; ++pushed) {
        std::vector<double> held(m_outputs);
        if (pushed > 0) {
            held[pushed - 1] = 1;
        }
        if (const Probe::Reaction course = trial({}, held); course.speed > 0) {
            m_facing =
                direction(angleOf(m_facing) +
                          course.turn * float(m_world.scenario().world.value(worldParameter.dt)));
            break;
        }
    }
}

Probe::Reaction Sandbox::trial(std::optional<Sight> sight, const std::vector<double>& held)
{
    m_world.restore(m_ready);
    if (!m_world.population(m_population).rowOf(m_creature)) {
        return {};
    }
    const Vec2 right{-m_facing.y, m_facing.x};
    if (sight) {
        const Vec2 place = m_world.arena().confined(m_place + m_facing * sight->offset.x +
                                                    right * sight->offset.y);
        m_world.apply(AddAgents{sight->thing, {{"x", {place.x}}, {"y", {place.y}}}});
    }
    if (!held.empty()) {
        const AgentStore& agents = m_world.population(m_population);
        SetColumns steering{m_population, {m_creature}};
        for (size_t output = 0; output < m_outputs; ++output) {
            steering.columns.push_back(
                {agents[agents.kind().externalControl.controls[output]].spec().name,
                 {held[output]}});
        }
        m_world.apply(steering);
    }
    m_world.step();
    const AgentStore& agents = m_world.population(m_population);
    const auto row = agents.rowOf(m_creature);
    const Vec2 moved = row ? m_world.arena().offset(m_place, agents.place(*row)) : Vec2();
    const auto dt = float(m_world.scenario().world.value(worldParameter.dt));
    return moved == Vec2()
               ? Probe::Reaction()
               : Probe::Reaction{angleOf({dot(m_facing, moved), dot(right, moved)}) / dt,
                                 length(moved) / dt};
}

std::vector<float> Sandbox::senses() const
{
    const ViewContext context = m_world.contextOf(m_world.scenario().indexOf(m_population));
    const KindSpec& kind = context.agents.kind();
    std::vector<float> own(kind.inputNames.size());
    if (const auto row = context.agents.rowOf(m_creature)) {
        std::copy_n(kind.externalControl.senses(context).begin() +
                        std::ptrdiff_t(*row * own.size()),
                    own.size(), own.begin());
    }
    return own;
}

float Sandbox::reachFor(Serial thing)
{
    const std::vector<double> still(m_outputs);
    trial({}, still);
    const std::vector<float> alone = senses();
    constexpr int angles = 12;
    constexpr float shrinking = 0.8F;
    float reach = std::min(m_world.arena().width, m_world.arena().height) / 2;
    for (int distance = 0; distance < 24; ++distance, reach *= shrinking) {
        for (int angle = 0; angle < angles; ++angle) {
            trial(Sight{thing, direction(fullTurn * float(angle) / angles) * (reach * shrinking)},
                  still);
            if (senses() != alone) {
                return reach;
            }
        }
    }
    return 0;
}

std::vector<float> Sandbox::leanings(const Genome& genome)
{
    const std::vector<float> usual = senses();
    const auto decide = [&](std::vector<float> inputs) {
        Brain brain(genome);
        inputs.resize(genome.nodeCount());
        std::vector<float> outputs(m_outputs);
        // A few thoughts let a network with loops settle.
        for (int thought = 0; thought < 4; ++thought) {
            brain.think(inputs, outputs);
        }
        return outputs;
    };
    const std::vector<float> before = decide(usual);
    std::vector<float> all;
    for (size_t input = 0; input < usual.size(); ++input) {
        std::vector<float> raised = usual;
        raised[input] += 1;
        std::ranges::transform(decide(raised), before, std::back_inserter(all),
                               [](float now, float then) {
                                   return std::clamp(now, -1.F, 1.F) - std::clamp(then, -1.F, 1.F);
                               });
    }
    return all;
}

Probe Sandbox::probe(const Heredity& creature)
{
    admit(creature);
    Probe probe{.reach = m_reach};
    // Each output by itself at either end, and then all together.
    for (size_t pushed = 0; pushed <= m_outputs; ++pushed) {
        for (const double end : {-1, 1}) {
            std::vector<double> held(m_outputs, pushed < m_outputs ? 0 : end);
            held[std::min(pushed, m_outputs - 1)] = end;
            const Probe::Reaction most = trial({}, held);
            probe.utmost = {std::max(probe.utmost.turn, std::abs(most.turn)),
                            std::max(probe.utmost.speed, most.speed)};
        }
    }
    probe.idle = trial({});
    probe.leanings = leanings(*creature.brain);
    for (const Serial thing : m_things) {
        const std::string name = shownName(m_world.scenario().plan(thing).name);
        probe.things.push_back({name, filled(Text::tr("“%1”"), name), [this, thing](Vec2 offset) {
                                    return trial(Sight{thing, offset});
                                }});
    }
    return probe;
}

} // namespace biotope
