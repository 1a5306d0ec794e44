#pragma once

#include "core/io/codecs/json.h"
#include "core/io/load/world_source.h"

namespace biotope {

/// A number, true or false, or a choice's word.
Json jsonOf(const Parameter& parameter, double value);

/// `version`, `source`, `settings` and `events`: what it takes to begin the same world again. A
/// source that is a file also gives `source_sha256`.
Json provenanceOf(const WorldSource& source, const Entries& differences);

std::string sha256Of(std::string_view bytes);
/// Empty for what is no plain file, since a pipe can be read only once.
std::string sha256OfFile(const std::string& path);

/// Quoted for a POSIX shell.
std::string shellLine(Strings words);

} // namespace biotope
