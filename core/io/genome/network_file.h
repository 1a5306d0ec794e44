#pragma once

#include "core/text/strings.h"

namespace biotope {

class NetworkDrawing;

/// An InputError unless the path ends in .svg, .dot or .json, and can be written.
void checkNetworkPath(const std::string& path);
/// In the form that the path's ending names.
void writeNetwork(const NetworkDrawing& drawing, const std::string& path);

} // namespace biotope
