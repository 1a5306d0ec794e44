#pragma once

#include <QString>

namespace biotope {

struct Image;

/// The image must be opaque.
QByteArray encodePng(const Image& image);
void writePng(const Image& image, const QString& path);

struct Picture;

/// How a picture begins that a scenario holds in its own text.
inline const QString embeddedPng = "data:image/png;base64,";
/// A larger picture is refused. One with a side over Picture::maxSide is shrunk to fit.
inline constexpr int maxPngSide = 4096;

/// The stored brightness of any PNG, times its opacity. Both throw an InputError.
std::shared_ptr<const Picture> readPicture(const QString& path);
std::shared_ptr<const Picture> decodePicture(const QByteArray& png);
QByteArray encodePicture(const Picture& picture);

} // namespace biotope
