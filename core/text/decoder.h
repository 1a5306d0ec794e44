#pragma once

#include <string>
#include <string_view>

namespace biotope {

/// UTF-8, from an encoding as iconv names it. Code units of `unit` bytes that mean nothing become
/// U+FFFD, and are counted.
std::string decoded(std::string_view bytes, const char* encoding, size_t unit, size_t& faults);

} // namespace biotope
