#pragma once

#include <QImage>

namespace biotope {

struct Image;

/// Shares the pixels of an opaque image, and so must not outlive it.
QImage viewOf(const Image& image);

QByteArray pngOf(const QImage& image);

} // namespace biotope
