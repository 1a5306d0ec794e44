#include "core/rules/vm/effects.h"

namespace biotope::rules {

Effects::Ledger& Effects::ledgerFor(size_t field, const Attribute& stock, const Cells& cells)
{
    for (Ledger& ledger : ledgers) {
        if (ledger.field == field && (ledger.stock == &stock || ledger.stock->name == stock.name)) {
            return ledger;
        }
    }
    return ledgers.emplace_back(
        Ledger{field, &stock, &cells, {}, {}, Purpose::codeOf(stock.name) + field});
}

void Effects::add(const Binding& binding, const Instruction& instruction, Row row, const Words& in)
{
    if (!binding.agents.isMember(row)) {
        return;
    }
    const Id agent = binding.agents.steppedId(row);
    switch (instruction.op) {
    case Op::Eat:
        if (const Binding::Group* group = binding.groupOf(instruction.a, in[0]);
            group != nullptr && (group->agents != &binding.agents || in[0] - group->first != row)) {
            const auto prey = Row(in[0] - group->first);
            // Its strength is under that of any built-in eater.
            const std::uint64_t lot =
                binding.lotOf(agent, group->population, group->agents->idAt(prey));
            claims.push_back({group->population, prey, binding.population, row, agent,
                              -1 - double(lot >> 11), group->agents->grazed(), 0, true});
        }
        break;
    case Op::Take:
    case Op::Give: {
        const Attribute& stock = binding.program.attributes[size_t(instruction.a)];
        if (const Binding::Group* field = binding.groupOf(stock.populationRef, in[0])) {
            Ledger& ledger = ledgerFor(field->population, stock, field->agents->lattice());
            const std::uint64_t lot = binding.lotOf(agent, ledger.code, std::uint64_t(in[0]));
            (instruction.op == Op::Take ? ledger.takes : ledger.gifts)
                .push_back({Row(in[0]), row, realOf(in[1]), lot, binding.population, in[2] != 0});
        }
        break;
    }
    case Op::Occupy:
        occupations.push_back(
            {row, instruction.a == 0 ? std::optional(placeFrom(in[0], in[1])) : std::nullopt});
        break;
    case Op::Die:
        deaths.push_back(row);
        break;
    default:
        firstBirth =
            births.empty() ? binding.program.faultSites[size_t(instruction.b)].pos : firstBirth;
        births.push_back({row, in[0] < 0 ? noRow : Row(in[0])});
    }
}

void Effects::operator+=(const Effects& later)
{
    const auto join = [](auto& list, const auto& more) {
        list.insert(list.end(), more.begin(), more.end());
    };
    firstBirth = births.empty() ? later.firstBirth : firstBirth;
    join(claims, later.claims);
    join(occupations, later.occupations);
    join(deaths, later.deaths);
    join(births, later.births);
    join(deeds, later.deeds);
    thoughts += later.thoughts;
    for (const Ledger& more : later.ledgers) {
        Ledger& ledger = ledgerFor(more.field, *more.stock, *more.cells);
        join(ledger.takes, more.takes);
        join(ledger.gifts, more.gifts);
    }
}

} // namespace biotope::rules
