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
/// Gives the living that file's genomes in turn, in the order of their ids.
EditAgents releaseOf(const AgentStore& population, const std::string& path);
/// A line for each of the living, in the order of their ids.
void writeGenomes(const AgentStore& population, const Names& names, const std::string& path);

} // namespace biotope
