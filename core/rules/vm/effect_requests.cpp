#include "core/rules/vm/effect_requests.h"
#include "core/rules/vm/effects.h"

namespace biotope::rules {

void noteWishes(const AgentBatch& batch, const Instruction& instruction, Chunks chunks,
                std::span<std::uint8_t> made)
{
    const Binding& binding = batch.binding;
    const auto& in = instruction.in;
    Effects& effects = batch.effects;
    if (!binding.lots || !binding.lanes.any(batch[in[0]], chunks)) {
        return;
    }
    if (instruction.op == Op::Fault) {
        std::uint64_t count = 0;
        batch.forLanes(chunks, in[0], [&](size_t) { ++count; });
        effects.faults[instruction.a] += count;
        return;
    }
    const LaneNoise lots = *binding.lots;
    const auto forWishers = [&](const auto& note) {
        batch.forLanes(chunks, in[0], [&](size_t lane) {
            if (made[lane] == Effects::maxRequests) {
                ++effects.faults[FaultSite::Wishes];
            } else if (binding.agents.isMember(batch.row(lane))) {
                ++made[lane];
                note(lane, Row(batch.row(lane)));
            }
        });
    };
    switch (instruction.op) {
    case Op::Eat:
        forWishers([&](size_t lane, Row row) {
            const Word prey = batch[in[1]][lane];
            const Binding::Group& group = binding.groupOf(instruction.a, prey);
            effects.claims.push_back({group.population, Row(prey - group.first), binding.population,
                                      row, batch.id(lane), lots.uniform(batch.id(lane)),
                                      group.bodies.grazed, 0, true});
        });
        break;
    case Op::Take:
    case Op::Give: {
        const Attribute& stock = binding.program.attributes[size_t(instruction.a)];
        for (const Binding::Group& field : binding.groups[size_t(stock.populationRef)]) {
            auto& transfers =
                (instruction.op == Op::Take ? effects.takes
                                            : effects.gifts)[{field.population, stock.name}];
            forWishers([&](size_t lane, Row row) {
                if (const Word cell = batch[in[1]][lane]; cell >= 0) {
                    transfers.push_back({Row(cell), batch.real(in[2], lane), row,
                                         lots.bits(batch.id(lane)), binding.population});
                }
            });
        }
        break;
    }
    case Op::Occupy:
        forWishers([&](size_t lane, Row row) {
            effects.occupations.push_back({lots.bits(batch.id(lane)), row,
                                           instruction.a == 0
                                               ? std::optional(batch.vector(in[1], in[2], lane))
                                               : std::nullopt});
        });
        break;
    default:
        forWishers([&](size_t, Row row) {
            (instruction.op == Op::Die ? effects.deaths : effects.births).push_back(row);
        });
    }
}

} // namespace biotope::rules
