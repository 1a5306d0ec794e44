#pragma once

#include "core/agents/context.h"
#include "core/scenario/command.h"

namespace biotope {

/// The edge itself is a natural place to give, though it is not quite inside. Nothing for a place
/// that is outside.
std::optional<Vec2> placeInside(const Arena& arena, Vec2 place);

/// Appends agents whose values come from outside, from a file or from Python. `identify` gives them
/// their places, the kind then gives its own first values, and `describe` overwrites some of them.
/// Both note what they have given.
struct AgentImport {
    size_t count;
    std::function<void(Rows, ImportedValues&)> identify;
    std::function<void(Rows, ImportedValues&)> describe;
    /// Runs a check by the kind, and may say where its error lies.
    std::function<void(const std::function<void()>&)> check;

    void into(const ActContext& context) const;
};

/// Fills an empty population with the agents of a file, and returns any warnings. After an
/// InputError the population is of no use.
Strings placeAgents(const ActContext& context, const AgentRows& rows);

} // namespace biotope
