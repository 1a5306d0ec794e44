#pragma once

#include "core/base/colour.h"
#include "core/brain/network_layout.h"
#include "core/text/strings.h"

namespace biotope {

/// A laid-out network with its colours, strokes and names, as the window and the exports draw it.
class NetworkDrawing {
public:
    /// Where there are no names, inputs and outputs are numbered.
    explicit NetworkDrawing(const Genome& genome, bool onlyWhatMatters = false,
                            const Strings& inputNames = {}, const Strings& outputNames = {},
                            std::vector<InputGroup> inputGroups = {});

    struct Stroke {
        Colour colour;
        float width;
        std::vector<float> dashes; ///< Lengths on and off; none for a solid line.
        std::vector<Vec2> curve;   ///< A point, and then three for each cubic Bézier piece.
    };

    struct Key {
        std::string label;
        Colour colour;
        bool ring = false;
        std::string meaning; ///< For a tooltip.
    };

    static constexpr Colour gateColour = Colour::hex(0xffb000);
    /// Room for the labels, on each side of the layout.
    static constexpr Vec2 margin{135, 36};

    Stroke strokeOf(const NetworkLayout::Edge& edge) const;
    Colour colourOf(size_t node) const;
    const std::string& nameOf(size_t node) const { return m_names[size_t(node)]; }
    /// Of the kinds of node that are shown.
    std::vector<Key> legend() const;

    const std::vector<InputGroup> groups;
    const NetworkGraph graph;
    const NetworkLayout layout;

private:
    Strings m_names;
};

} // namespace biotope
