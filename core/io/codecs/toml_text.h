#pragma once

#include "core/text/strings.h"

#include <string>

namespace biotope {

/// Whether TOML allows this key without quotes.
bool isBareKey(const std::string& key);

/// Text for the TOML parser. Keys such as `größe` get the quotes that TOML demands, and that people
/// and version 0.2 leave out. An InputError for a key that is nested too deeply.
std::string preparedToml(const std::string& text, const std::string& source);

} // namespace biotope
