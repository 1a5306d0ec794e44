#pragma once

#include "core/agents/kind_spec.h"

namespace biotope::algae {

struct Parameters : ParameterList {
    ParameterHandle colonies = whole(
        "colonies", Text::mark("Colonies at the start"),
        Text::mark("How many colonies the world starts with."),
        {.initial = 20, .slider = {0, 100}, .allowed = {0, 30000}, .effect = Effect::OnRestart});
    ParameterHandle foundingSize =
        whole("colony_size", Text::mark("Cells in a new colony"),
              Text::mark("How many cells a colony starts with."),
              {.initial = 120, .slider = {1, 400}, .allowed = {1, 10000}});
    ParameterHandle splitSize = whole("split_size", Text::mark("Size at splitting"),
                                      Text::mark("A colony of this many cells splits in two."),
                                      {.initial = 180, .slider = {20, 1000}, .allowed = {2, 1e7}});
    ParameterHandle maxCount =
        whole("max_count", Text::mark("Carrying capacity"),
              Text::mark("The number of cells that would use up the water's "
                         "nutrients. Division slows as it nears."),
              {.initial = 5000, .slider = {100, 30000}, .allowed = {0, 4e6}});
    ParameterHandle growth = real(
        "growth", Text::mark("Growth"),
        Text::mark("A cell's chance of dividing in a second, in a tiny colony and rich water."),
        {.initial = 0.12, .slider = {0, 0.5}, .allowed = {0, 100}, .unit = "1/s"});
    ParameterHandle mortality = real(
        "mortality", Text::mark("Mortality"),
        Text::mark("A cell's chance of dying in a second, in a colony that is about to split."),
        {.initial = 0.012, .slider = {0, 0.1}, .allowed = {0, 100}, .unit = "1/s"});
    ParameterHandle cohesion =
        real("cohesion", Text::mark("Cohesion"),
             Text::mark(
                 "How strongly a cell is drawn to its colony's centre, for each unit of distance."),
             {.initial = 0.25, .slider = {0, 2}, .allowed = {0, 100}, .unit = "1/s"});
    ParameterHandle separation =
        real("separation", Text::mark("Separation"),
             Text::mark("How strongly the cells of a colony repel each other, by "
                        "the inverse square of their distance."),
             {.initial = 700, .slider = {0, 2000}, .allowed = {0, 1e6}});
    ParameterHandle divergence =
        real("divergence", Text::mark("Divergence"),
             Text::mark("How strongly a cell is repelled by those of other colonies."),
             {.initial = 14, .slider = {0, 60}, .allowed = {0, 1e4}, .unit = "u/s"});
    ParameterHandle drift =
        real("drift", Text::mark("Drift"),
             Text::mark("The speed at which the water carries a colony about."),
             {.initial = 5, .slider = {0, 30}, .allowed = {0, 1e4}, .unit = "u/s"});
    ParameterHandle food =
        real("food", Text::mark("Food"), Text::mark("What a cell is worth to whoever eats it."),
             {.initial = 1, .slider = {0, 20}, .allowed = {0, 1e6}});

    Parameters()
    {
        group(Text::mark("Start"), {foundingSize, splitSize});
        group(Text::mark("Movement"), {cohesion, separation, divergence, drift});
        group(Text::mark("As food"), {food});
        varyByPlace({growth, mortality, cohesion, separation, divergence, drift, food});
    }
};
inline const Parameters parameter;

} // namespace biotope::algae
