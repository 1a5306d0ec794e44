#include "core/rules/kind/turns.h"
#include "core/rules/kind/stage.h"
#include "core/rules/maths/distributions.h"

namespace biotope::rules {

namespace {

/// Those of a class that are there when the step begins.
struct Troupe {
    const Script* script;
    std::vector<Who> members;
    std::uint64_t key = 0;
};

Troupe troupeOf(const Script& script, Society& society)
{
    Troupe troupe{&script};
    const std::vector<Peer> everyone = society.everyone();
    for (size_t population = 0; population < everyone.size(); ++population) {
        const AgentStore& agents = *everyone[population].agents;
        if (!agents.kind().written || agents.kind().name != script.declaration.key()) {
            continue;
        }
        troupe.key = society.actOn(population).random(0, "turns").key();
        const size_t first = troupe.members.size();
        troupe.members.resize(first + agents.stepped().size());
        for (size_t index = first; index < troupe.members.size(); ++index) {
            troupe.members[index] = {population, Row(index - first)};
        }
    }
    if (script.declaration.order == Class::Order::Id && !script.declaration.isFixed()) {
        std::ranges::stable_sort(troupe.members, {}, [&](Who who) {
            return everyone[who.population].agents->idAt(who.row);
        });
    }
    return troupe;
}

void runPhase(Stage& stage, Troupe& troupe, size_t phase)
{
    const Script& script = *troupe.script;
    if (phase >= script.phases.size()) {
        return;
    }
    const Class::Order order = script.declaration.order;
    maths::Draws draws(maths::scrambled(troupe.key, phase));
    std::vector<Who>& members = troupe.members;
    if (order == Class::Order::Shuffled) {
        draws.shuffle(members);
    }
    std::vector<Who> drawn(order == Class::Order::Random ? members.size() : 0);
    std::ranges::generate(drawn, [&] { return members[draws.below(members.size())]; });
    stage.runEach(script, script.phases[phase], order == Class::Order::Random ? drawn : members);
}

} // namespace

bool takeTurns(const Scripts& all, Society& society)
{
    // The World's troupe is the only one of the first act.
    std::array<std::vector<Troupe>, 2> acts;
    size_t phases = 0;
    for (const auto& script : all) {
        if (Troupe troupe =
                script->declaration.takesTurns() ? troupeOf(*script, society) : Troupe();
            !troupe.members.empty()) {
            phases = std::max(phases, script->phases.size());
            acts[script->declaration.base == Class::World ? 0 : 1].push_back(std::move(troupe));
        }
    }
    for (const Troupe& world : acts[0]) {
        for (const Who who : world.members) {
            society.actOn(who.population).agents.stepped().find(stoppedState)->setNumber(0, 0);
        }
    }
    if (phases == 0) {
        return false;
    }
    Stage stage(society);
    for (std::vector<Troupe>& act : acts) {
        for (size_t phase = 0; phase < phases; ++phase) {
            for (Troupe& troupe : act) {
                runPhase(stage, troupe, phase);
            }
        }
    }
    return true;
}

} // namespace biotope::rules
