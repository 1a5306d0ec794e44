#pragma once

#include "core/agents/ids.h"
#include "core/base/maths.h"
#include "core/text/strings.h"

#include <cstdint>

namespace biotope {

/// Something that users do in the arena with the pointer.
struct Tool {
    enum class Gesture : std::uint8_t {
        Click,  ///< Acts once.
        Brush,  ///< Acts along the pointer's path.
        Hold,   ///< Acts before every step while the button is down.
        Circle, ///< Acts on release, in a circle from the press to there.
        Button, ///< Acts when it is chosen, and needs no place.
    };

    std::string key;
    std::string label;
    std::string help;
    Gesture gesture = Gesture::Brush;
    std::string shortcut;
    std::string argument; ///< The label of a text that the user types, if there is one.
};

inline const Tool addTool{.key = "add",
                          .label = Text::mark("Add"),
                          .help = Text::mark("Drag to add members of the chosen population."),
                          .shortcut = "A"};
inline const Tool eraseTool{
    .key = "erase",
    .label = Text::mark("Erase"),
    .help = Text::mark("Drag to remove members of the chosen population, and their trail."),
    .shortcut = "E"};
inline const Tool wallTool{.key = "wall",
                           .label = Text::mark("Wall"),
                           .help = Text::mark("Drag to build a wall."),
                           .shortcut = "W"};
inline const Tool unwallTool{.key = "erase_wall",
                             .label = Text::mark("Erase walls"),
                             .help = Text::mark("Drag to remove walls."),
                             .shortcut = "Shift+W"};

struct UseTool {
    static constexpr std::uint8_t tag = 1;
    Serial population = noPopulation; ///< The wall tools need none.
    std::string tool;
    Vec2 from;
    Vec2 to;
    float radius = 1;
    std::string argument;
};

} // namespace biotope
