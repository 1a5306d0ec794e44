#pragma once

#include <QString>

namespace biotope {

class NetworkDrawing;

/// An InputError unless the path ends in .svg, .dot or .json, and can be written.
void checkNetworkPath(const QString& path);
/// In the form that the path's ending names.
void writeNetwork(const NetworkDrawing& drawing, const QString& path);

} // namespace biotope
