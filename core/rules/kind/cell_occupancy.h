// The cells that only one agent of a population may have.

#pragma once

#include "core/rules/vm/effects.h"

namespace biotope::rules {

/// The cells that a population's parameter `cell` makes. An InputError if they are too many.
Cells occupiedCells(const Settings& settings, const Arena& arena);

/// Takes the agents in the order of their lots. A request is granted if its cell is empty by then.
/// Those that are `leaving` count as gone.
void occupy(const ActContext& context, std::vector<Occupation> wishes,
            std::span<const Row> leaving = {});

/// Puts back each agent that has moved to another cell since it was at `before`, and makes the move
/// a request ahead of its others.
void holdMoves(const ActContext& context, std::span<const Vec2> before,
               std::vector<Occupation>& wishes);

/// Gives the last rows, which have no cells yet, those that they ask for, or else those that they
/// stand on. Returns, in order, the ones that get none. With `anywhere` they get any that is left.
std::vector<Row> house(const ActContext& context, Rows newcomers, std::vector<Occupation> wishes,
                       bool anywhere);

} // namespace biotope::rules
