#pragma once

// Every way in which agents come into a population.

#include "core/agents/context.h"

namespace biotope {

/// An agent's wish to have a child in this step.
struct Birth {
    Row parent = 0;
    Row mate = noRow;
    /// The lowest tickets get the last free places. Without one, breed() draws it.
    std::optional<std::uint32_t> ticket;
};

/// Grants as many births as leave the population within `limit`, by lot, and leaves only those in
/// `queue`. Each gets a row, in the queue's order, with its id and its parent; the kind fills in
/// the rest.
Rows breed(const ActContext& context, std::vector<Birth>& queue, size_t limit);

/// The same, but each child is a copy of its parent.
Rows breedCopies(const ActContext& context, std::vector<Birth>& queue, size_t limit);

/// Agents without a parent at `where(id)`, as far as there is room.
Rows spawn(const ActContext& context, size_t count, const std::function<Vec2(Id)>& where);
/// Founders, at the kind's usual places and of mixed ages.
Rows spawn(const ActContext& context, size_t count);
/// Anywhere that is open.
Vec2 anyPlace(const Context& context, Id agent);

/// How many of `wanted` more agents fit under a limit.
size_t roomFor(const AgentStore& agents, size_t wanted, size_t limit);
/// An InputError if a population of this kind cannot have so many.
void checkCapacity(const KindSpec& kind, size_t count);

} // namespace biotope
