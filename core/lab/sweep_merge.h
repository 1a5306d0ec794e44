#pragma once

#include "core/text/strings.h"

namespace biotope {

/// Joins the shards' files in the order of their runs, and summarises them if `summary` is a path.
/// If any run is missing, an InputError names it and nothing is written.
void mergeSweeps(const Strings& paths, const std::string& out, const std::string& summary = {});

} // namespace biotope
