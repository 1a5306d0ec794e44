#pragma once

#include "core/history/names.h"

#include <optional>

namespace biotope {

class Ancestry;
class History;
class World;

/// Something worth telling that happened in a run.
struct ChronicleEntry {
    enum class Subject : std::uint8_t { Rise, Dominance, Extinction, Return, Record, Event };

    std::uint64_t step = 0;
    Subject subject = Subject::Event;
    std::string text;
    Serial population = noPopulation;
    Id group = 0;          ///< The species that it is about, if any.
    std::optional<Id> hue; ///< Of that species.

    bool operator==(const ChronicleEntry&) const = default;
};

/// Up to the world's step, in order. It is read off the history and the species' sizes, so it needs
/// no storing, and its steps are as fine as their samples.
std::vector<ChronicleEntry> chronicleOf(const World& world, const History& history,
                                        const Ancestry& ancestry, const Names& names);

} // namespace biotope
