#pragma once

#include "core/picture/scene.h"
#include "core/text/strings.h"

namespace biotope {

class World;

/// What any world's picture says of it. Each figure is from 0 to about 1.
struct PictureMeasures {
    /// In the order of figures().
    static inline const Strings keys{"picture.detail", "picture.motion", "picture.contrast"};
    static inline const Strings labels{Text::mark("Detail"), Text::mark("Motion"),
                                       Text::mark("Contrast")};
    /// The steps between the two pictures.
    static constexpr std::uint64_t lapse = 10;

    /// A small one without ornaments, which they are made from.
    static Image pictureOf(const World& world);
    static bool isBlank(const Image& picture);
    static PictureMeasures of(const Image& earlier, const Image& later);

    std::array<double, 3> figures() const { return {detail, motion, contrast}; }

    double detail = 0;   ///< How much pixels differ from those beside them.
    double motion = 0;   ///< How much of its pattern has changed.
    double contrast = 0; ///< How much pixels differ from their mean.
};

} // namespace biotope
