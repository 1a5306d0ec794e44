#pragma once

namespace biotope {

struct Picture;

/// Fits a picture within Picture::maxSide. Each new pixel is the mean of a block of old ones, but
/// in a drawing a thin line stays bright or dark, so that a wall still holds.
Picture shrunk(Picture large);

} // namespace biotope
