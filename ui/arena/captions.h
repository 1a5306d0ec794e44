#pragma once

#include "core/guide/colour_key.h"
#include "core/run/film.h"

#include <QSize>

class QFontMetrics;
class QPainter;

// What is written over the arena: on the screen, in pictures and in videos. Any thread may paint
// it.

namespace biotope {

/// Says what the arena's colours mean.
class ColourKey {
public:
    ColourKey() = default;
    ColourKey(const Scenario& scenario, const SceneRequest& view)
        : m_lines(colourKeyOf(scenario, view))
    {
    }

    QSize size(const QFontMetrics& metrics) const;
    /// With its top left corner at the origin.
    void paint(QPainter& painter) const;
    bool operator==(const ColourKey&) const = default;

private:
    std::vector<KeyLine> m_lines;
};

/// The painter's units are points, of which `pixelRatio` of the camera's pixels make one.
void paintNameTags(QPainter& painter, std::span<const NameTag> tags, const Camera& camera,
                   double pixelRatio);

struct CaptionChoice {
    bool legend = false;
    bool clock = false;
    bool names = true;
};

void writeCaptions(Image& image, const Captions& captions, CaptionChoice choice);

} // namespace biotope
