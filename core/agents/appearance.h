#pragma once

#include "core/agents/sprite.h"
#include "core/base/column.h"
#include "core/base/thread_pool.h"

#include <functional>
#include <optional>

namespace biotope {

class AgentStore;
struct Context;
struct Gait;
struct Inspection;
struct ViewContext;

/// Fills in or changes a sprite for each of the rows.
using Draw = std::function<void(const AgentStore&, const Style&, Rows, Sprite*)>;

struct ColourMode {
    enum class Legend : std::uint8_t { Plain, Scale, Heat, Wheel, Groups, Note };

    std::string key;
    std::string label;
    Draw paint; ///< Recolours drawn sprites. Without it they keep their colour.
    Legend legend = Legend::Plain;
    std::string low; ///< What a scale's ends mean, or the note.
    std::string high;
    bool needsAllHues = false; ///< If so, the colour-blind-safe palette does not begin with it.
};

inline const ColourMode oneColour{"plain", Text::mark("One colour")};

/// Makes a ColourMode::paint of `colourOf(agents, row, style)`. Sprites keep their opacity.
template <typename ColourOf>
Draw paintEach(ColourOf colourOf)
{
    return [colourOf](const AgentStore& agents, const Style& style, Rows rows, Sprite* sprite) {
        for (size_t row = rows.begin; row < rows.end; ++row, ++sprite) {
            const Colour colour = colourOf(agents, row, style);
            sprite->colour = {colour.red, colour.green, colour.blue, sprite->colour.alpha};
        }
    };
}

/// A glyph that users can give to a population.
struct BodyShape {
    const char* key;
    const char* label;
    Glyph glyph;
};
inline constexpr std::array bodyShapes{BodyShape{"blob", Text::mark("Blob"), Glyph::Blob},
                                       BodyShape{"worm", Text::mark("Worm"), Glyph::Worm},
                                       BodyShape{"fish", Text::mark("Fish"), Glyph::Trout},
                                       BodyShape{"pike", Text::mark("Pike"), Glyph::Pike},
                                       BodyShape{"bird", Text::mark("Bird"), Glyph::Bird},
                                       BodyShape{"hawk", Text::mark("Hawk"), Glyph::Hawk},
                                       BodyShape{"ant", Text::mark("Ant"), Glyph::Insect},
                                       BodyShape{"plant", Text::mark("Plant"), Glyph::Plant},
                                       BodyShape{"cell", Text::mark("Cell"), Glyph::Cell},
                                       BodyShape{"bead", Text::mark("Bead"), Glyph::Bead},
                                       BodyShape{"arrow", Text::mark("Arrow"), Glyph::Arrow}};

/// A figure for each group, worked out when someone looks.
struct GroupFigure {
    std::string label;
    std::vector<double> values;
};

/// Links that lead from a population's agents. They are drawn as lines.
struct Lines {
    struct Line {
        Row from;
        const AgentStore& others;
        Row to;
        double weight;
    };

    std::string key;
    std::string label;
    bool directed = false;
    /// Calls `visit` for each link once, until that returns false.
    std::function<void(const Context&, const std::function<bool(const Line&)>& visit)> list;
};

inline constexpr Colour lineColour = Colour::hex(0x7f93ad);

/// How a kind shows itself. Only `draw` is required.
struct Appearance {
    Glyph glyph = Glyph::Disc;
    /// Drawn in its place, unless plain shapes are asked for. Without it, users cannot choose one.
    std::optional<Glyph> lifelike;
    Colour colour;
    bool glows = false; ///< Drawn additively, so that overlap reads as brightness.
    std::vector<ColourMode> colourModes{oneColour};
    /// What the colours of its first mode mean, in its author's words.
    std::vector<std::pair<std::string, Colour>> legend;
    std::vector<Lines> lines;
    Draw draw;
    /// For a kind that has jointed bodies, which are then drawn in place of its sprites: how one is
    /// held `lag` seconds ago.
    std::function<Gait(const AgentStore&, size_t row, float lag)> gait;
    /// For a field: fills in the colour of each of a run of cells.
    std::function<void(const AgentStore&, const Style&, Rows, Colour*)> paintCells;
    /// Of the largest sprite, where that is not the largest body's.
    std::function<float(const AgentStore&)> radius;
    /// Places to ring in the arena, such as a nest.
    std::function<std::vector<Sprite>(const AgentStore&)> landmarks;
    /// The number that Palette::distinct() turns into a group's colour; by default its id.
    std::function<Id(const AgentStore&, size_t group)> groupHue;
    std::function<std::vector<GroupFigure>(const AgentStore&)> groupFigures;
    /// Adds to, or changes, what the inspector shows of the columns.
    std::function<void(const ViewContext&, size_t row, Inspection&)> inspect;
};

} // namespace biotope
