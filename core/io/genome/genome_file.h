#pragma once

#include "core/scenario/command.h"

namespace biotope {

class AgentStore;
struct Names;

inline constexpr int genomeFormat = 3;

/// A creature's genes and brain, to be released in any world that has its kind.
struct GenomeFile {
    std::string name;
    Heredity heredity;
};

/// `source` names the text in messages.
GenomeFile parseGenome(const std::string& bytes, const std::string& source);
GenomeFile readGenome(const std::string& path);
std::string genomeText(const GenomeFile& genome);

/// From a genome file, or from a .jsonl file with a genome on each line.
std::vector<Heredity> readGenomes(const std::string& path);
/// Some agents in the order given, or else all the living in the order of their ids.
using ChosenAgents = std::optional<std::vector<Id>>;
/// Gives them that file's genomes in turn.
EditAgents releaseOf(const AgentStore& population, const std::string& path,
                     const ChosenAgents& chosen = {});
/// A line for each, with its id.
void writeGenomes(const AgentStore& population, const Names& names, const std::string& path,
                  const ChosenAgents& chosen = {});

} // namespace biotope
