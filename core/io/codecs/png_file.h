#pragma once

#include "core/text/strings.h"

#include <memory>

namespace biotope {

struct Image;

/// The image must be opaque.
std::string encodePng(const Image& image);
void writePng(const Image& image, const std::string& path);

struct Picture;

/// How a picture begins that a scenario holds in its own text.
inline const std::string embeddedPng = "data:image/png;base64,";
/// A larger picture is refused. One with a side over Picture::maxSide is shrunk to fit.
inline constexpr int maxPngSide = 4096;

/// The stored brightness of any PNG, times its opacity. Both throw an InputError.
std::shared_ptr<const Picture> readPicture(const std::string& path);
std::shared_ptr<const Picture> decodePicture(const std::string& png);
std::string encodePicture(const Picture& picture);

} // namespace biotope
