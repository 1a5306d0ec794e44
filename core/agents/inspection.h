#pragma once

#include "core/agents/heredity.h"
#include "core/agents/ids.h"
#include "core/agents/sprite.h"
#include "core/base/column.h"
#include "core/base/no_value.h"
#include "core/brain/genome.h"

namespace biotope {

/// All that the inspector shows of one agent.
struct Inspection {
    struct Fact {
        std::string label;
        std::string text;
        std::optional<float> share; ///< Draws a bar.
        bool copyable = false;
        std::vector<float> strip; ///< Draws shares side by side, such as a strand's alleles.
    };
    struct Section {
        std::string title;
        std::vector<Fact> facts;
    };
    struct Ray {
        size_t number = 0;
        Vec2 heading;
        float angle = 0; ///< From the agent's heading.
        float reach = 0;
        float distance = 0;
        Sighting sighting = Sighting::Nothing;
        std::string met;  ///< What it has met, if the kind has a word of its own for that.
        std::string name; ///< As the brain's inputs call it, if that is not by its direction.
    };

    AgentKey key;
    std::string populationName;
    Sprite sprite;
    std::vector<Section> sections;
    std::vector<Ray> rays;
    std::vector<GeneSpec> genes;
    Heredity heredity;
    Id group = 0;
    std::optional<Id> speciesHue;   ///< If that group is a species.
    std::vector<float> activations; ///< Of every node.
    Strings inputNames;
    Strings outputNames;
    std::vector<InputGroup> inputGroups; ///< In the order in which to show them.
};

/// "ahead left" and the like, for an angle clockwise from an agent's heading.
inline std::string directionName(float angle)
{
    constexpr std::array names{Text::mark("ahead"),  Text::mark("ahead right"),
                               Text::mark("right"),  Text::mark("behind right"),
                               Text::mark("behind"), Text::mark("behind left"),
                               Text::mark("left"),   Text::mark("ahead left")};
    return translated(names[size_t(std::lround(angle / fullTurn * names.size())) % names.size()]);
}

/// To three significant digits, which is enough to read while it changes.
inline std::string roughly(double value)
{
    if (!hasValue(value)) {
        return "–";
    }
    return std::abs(value) >= 100 ? fixedText(value, 0) : roundedText(value, 3);
}

inline std::string roughly(const AnyColumn& column, size_t row)
{
    return column.isReal() ? roughly(column.number(row)) : column.text(row);
}

} // namespace biotope
