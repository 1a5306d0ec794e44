#pragma once

#include "core/agents/ids.h"

namespace biotope {

class Lineage;
struct Birthplace;
struct Names;

/// The cells `birth_x,birth_y,birth_zone`.
std::string birthplaceCells(const Birthplace& birthplace);

bool isNewickPath(const std::string& path);
/// An InputError unless the path ends in .csv or .nwk.
void checkLineagePath(const std::string& path);

/// In the ALife Data Standard or as Newick, by the path's ending. Times are in steps, and `step` is
/// the present.
void writeLineage(const Lineage& lineage, const Names& names, Serial population, std::uint64_t step,
                  const std::string& path);

} // namespace biotope
