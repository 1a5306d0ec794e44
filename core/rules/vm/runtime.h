// The operations that read or change the world, each for one agent. Every interpreter calls these.

#pragma once

#include "core/rules/vm/binding.h"

namespace biotope::rules {

using Words = std::array<Word, 4>;

/// One that a search has found.
struct Found {
    Word reference;
    Vec2 offset;
};

/// The place in the arena that any two numbers stand for: round a torus, or else the nearest.
Vec2 inside(const Arena& arena, Vec2 place);

inline Vec2 placeFrom(Word x, Word y)
{
    return {float(realOf(x)), float(realOf(y))};
}

/// Its radius is 0 if it can find nobody.
Search searchFrom(const Binding& binding, Row row, const Words& in);
/// Leaves in `nearby` those of a group that it finds, without the agent itself.
void see(const Binding& binding, const Binding::Group& group, Search search, Nearby& nearby);
/// Op::Search.
void findAll(const Binding& binding, const Instruction& instruction, const Search& search,
             Nearby& nearby, std::vector<Found>& list);

/// The outputs of any operation that reads the world but Load, Search and Item.
Words readWorld(const Binding& binding, const Instruction& instruction, Row row, const Words& in,
                Nearby& nearby);

void store(const Binding::Link& link, Row row, Word value);
void store(ValueSource::Form form, void* values, Range allowed, Row row, Word value);

} // namespace biotope::rules
