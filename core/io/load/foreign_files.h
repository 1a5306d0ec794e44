#pragma once

#include "core/text/strings.h"

namespace biotope {

/// For a file that was given as a world: an InputError that says what it seems to be instead.
void refuseForeignFile(const std::string& bytes, const std::string& path);

} // namespace biotope
