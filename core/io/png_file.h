#pragma once

#include <QString>

namespace biotope {

struct Image;

/// The image must be opaque.
void writePng(const Image& image, const QString& path);

} // namespace biotope
