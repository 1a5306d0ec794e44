#include "core/rules/vm/change_maker.h"
#include "core/rules/maths/distributions.h"
#include "core/rules/vm/lookups.h"

namespace biotope::rules {

namespace {

constexpr size_t maxDeeds = size_t(1) << 24;

Word identityOrNone(std::optional<Who> who)
{
    return who ? who->identity() : -1;
}

/// Makes a function that gives an output of one that gives none.
template <typename Change>
auto withoutOutput(Change change)
{
    return [change](Changes& changes) {
        change(changes);
        return Word(0);
    };
}

} // namespace

void ChangeMaker::assign(const Instruction& instruction, Row row, const Words& in) const
{
    const auto number = size_t(instruction.a);
    const int populationRef = m_binding.program.attributes[number].populationRef;
    const Binding::Group* group = m_binding.groupOf(populationRef, in[0]);
    if (group == nullptr || (m_binding.changes->isRehearsal &&
                             (group->agents != &m_binding.agents || in[0] - group->first != row))) {
        return;
    }
    const ValueSource& source =
        m_binding.links[number]
            .others[size_t(group - m_binding.groups[size_t(populationRef)].data())];
    if (source.column != nullptr) {
        // In a turn the columns that are read are the ones to change.
        store(source.form, const_cast<void*>(source.values), source.column->spec().allowed,
              Row(in[0] - group->first), in[1]);
    }
}

template <typename Make>
Word ChangeMaker::describe(const Instruction& instruction, const Words& in, const Make& make)
{
    const Program& program = m_binding.program;
    const auto number = size_t(instruction.a);
    const auto first = m_binding.census->whoIs(in[0]);
    const auto second = m_binding.census->whoIs(in[1]);
    const Who who = first.value_or(Who());
    const Binding::Group* group = instruction.op == Op::Spawn || instruction.op == Op::Settle
                                      ? m_binding.referentOf(instruction.a, {m_binding.population})
                                      : nullptr;
    if (instruction.op == Op::Spawn ? group == nullptr : !first) {
        return instruction.op == Op::Spawn || instruction.op == Op::Bear ? -1 : 0;
    }
    switch (instruction.op) {
    case Op::Gift:
        return make(withoutOutput([who, &state = program.attributes[number], amount = in[1]](
                                      Changes& changes) { changes.add(who, state, amount); }));
    case Op::Relocate:
        return make(withoutOutput([who, place = placeFrom(in[1], in[2])](Changes& changes) {
            changes.relocate(who, place);
        }));
    case Op::Kill:
        return make(withoutOutput([who](Changes& changes) { changes.kill(who); }));
    case Op::Devour:
        return make([who, second](Changes& changes) {
            return wordOf(second ? changes.eat(who, *second) : 0);
        });
    case Op::Feed:
        return make(withoutOutput(
            [who, food = realOf(in[1])](Changes& changes) { changes.feed(who, food); }));
    case Op::Bear:
        return make([who, mate = second ? second->row : noRow,
                     states = std::exchange(m_provisions, {}),
                     pos = program.faultSites[size_t(instruction.b)].pos](Changes& changes) {
            return identityOrNone(changes.breed(who, mate, states, pos));
        });
    case Op::Spawn:
        return make([population = group->population,
                     place = in[2] != 0 ? std::nullopt : std::optional(placeFrom(in[0], in[1])),
                     states = std::exchange(m_provisions, {}),
                     pos = program.faultSites[size_t(instruction.b)].pos](Changes& changes) {
            return identityOrNone(changes.spawn(population, place, states, pos));
        });
    case Op::Settle:
        return group == nullptr ? 0
                                : make([who, field = group->population,
                                        cell = in[1] < 0 ? std::nullopt : std::optional(Row(in[1])),
                                        key = std::uint64_t(in[2])](Changes& changes) {
                                      return Word(changes.occupy(who, field, cell, key));
                                  });
    default:
        break;
    }
    const auto links = linksOf(m_binding, instruction.a, in[0]);
    if (!links || !second || second->population != links->others) {
        throw Error(
            Text::tr("the links \"%1\" lead to one population, and this agent is of another"),
            program.attributes[number].name);
    }
    return make(withoutOutput(
        [who, other = *second, &attribute = program.attributes[number], isMutual = links->isMutual,
         weight = instruction.op == Op::Connect ? std::optional(realOf(in[2])) : std::nullopt](
            Changes& changes) { changes.connect(who, other, attribute, isMutual, weight); }));
}

// Newcomers come after the plain changes, and draw lots for the last places. Then cells are given
// out.
std::uint64_t ChangeMaker::lotFor(Op op, Row row, const Words& in) const
{
    constexpr std::uint64_t half = std::uint64_t(1) << 63;
    if (op == Op::Bear || op == Op::Spawn) {
        return m_binding.lotOf(m_binding.agents.steppedId(row), Purpose::codeOf("birth"), 0) >> 1 |
               1;
    }
    return op == Op::Settle ? maths::scrambled(std::uint64_t(in[2]), 0) >> 1 | half : 0;
}

Word ChangeMaker::perform(const Instruction& instruction, Row row, const Words& in,
                          Effects& effects)
{
    if (instruction.op == Op::Assign) {
        assign(instruction, row, in);
        return 0;
    }

    if (instruction.op == Op::Provide) {
        m_provisions.push_back({&m_binding.program.attributes[size_t(instruction.a)], in[0]});
        return 0;
    }
    return describe(instruction, in, [&](auto change) -> Word {
        if (m_binding.program.inTurn) {
            return change(*m_binding.changes);
        }
        if (m_binding.deeds->fetch_add(1, std::memory_order_relaxed) >= maxDeeds) {
            throw Error(Text::tr("one class has asked for more than %1 changes to others in a "
                                 "step; let them take turns, with order = \"shuffled\""),
                        maxDeeds);
        }
        if (m_binding.agents.isMember(row)) {
            effects.deeds.push_back({std::move(change), lotFor(instruction.op, row, in),
                                     instruction.op == Op::Bear ? row : noRow});
        }
        return 0;
    });
}

} // namespace biotope::rules
