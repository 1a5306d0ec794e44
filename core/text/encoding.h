#pragma once

#include "core/text/strings.h"

namespace biotope {

/// UTF-8 with "\n" line ends, from any of the forms in which editors and spreadsheets save text.
std::string plainText(std::string_view bytes);

} // namespace biotope
