#pragma once

#include "core/agents/kind_spec.h"

namespace biotope::fish {

struct Parameters : ParameterList {
    ParameterHandle schools = whole(
        "schools", Text::mark("Schools at the start"),
        Text::mark("How many schools the world starts with."),
        {.initial = 4, .slider = {0, 30}, .allowed = {0, 30000}, .effect = Effect::OnRestart});
    ParameterHandle foundingSize =
        whole("school_size", Text::mark("Fish in a new school"),
              Text::mark("How many adults a school starts with."),
              {.initial = 30, .slider = {1, 100}, .allowed = {1, 10000}});
    ParameterHandle splitSize = whole("split_size", Text::mark("Size at splitting"),
                                      Text::mark("A school of this many fish splits in two."),
                                      {.initial = 60, .slider = {10, 300}, .allowed = {2, 1e7}});
    ParameterHandle maxCount =
        whole("max_count", Text::mark("Largest count"),
              Text::mark("Nobody breeds while there are this many."),
              {.initial = 20000, .slider = {10, 20000}, .allowed = {0, 2e6}});
    ParameterHandle speed =
        real("speed", Text::mark("Speed"),
             Text::mark("The cruising speed of a hungry fish. A sated one is "
                        "slower, and a frightened one faster."),
             {.initial = 80, .slider = {10, 250}, .allowed = {0, 1e4}, .unit = "u/s"});
    ParameterHandle size =
        real("size", Text::mark("Size"), Text::mark("The radius of an adult's body."),
             {.initial = 7, .slider = {2, 15}, .allowed = {0.01, 1000}, .unit = "u"});
    ParameterHandle sight =
        real("sight", Text::mark("Sight"), Text::mark("How far a fish sees food."),
             {.initial = 190, .slider = {10, 250}, .allowed = {0, 1e5}, .unit = "u"});
    ParameterHandle cohesion =
        real("cohesion", Text::mark("Cohesion"),
             Text::mark("How strongly a fish is drawn to its school's centre."),
             {.initial = 1, .slider = {0, 4}, .allowed = {0, 100}});
    ParameterHandle alignment = real("alignment", Text::mark("Alignment"),
                                     Text::mark("How strongly a fish swims as its neighbours do."),
                                     {.initial = 1, .slider = {0, 4}, .allowed = {0, 100}});
    ParameterHandle separation = real("separation", Text::mark("Separation"),
                                      Text::mark("How strongly a fish keeps its distance."),
                                      {.initial = 1, .slider = {0, 4}, .allowed = {0, 100}});
    ParameterHandle hunger = real("hunger", Text::mark("Hunger"),
                                  Text::mark("How strongly a hungry fish is drawn to food."),
                                  {.initial = 1, .slider = {0, 4}, .allowed = {0, 100}});
    ParameterHandle curiosity =
        real("curiosity", Text::mark("Curiosity"), Text::mark("How strongly a school roams."),
             {.initial = 1, .slider = {0, 4}, .allowed = {0, 100}});
    ParameterHandle divergence =
        real("divergence", Text::mark("Divergence"),
             Text::mark("How strongly a fish shuns those of other schools."),
             {.initial = 1, .slider = {0, 4}, .allowed = {0, 100}});
    ParameterHandle metabolism =
        real("metabolism", Text::mark("Metabolism"),
             Text::mark("How quickly hunger rises from 0, sated, to 1, starving."),
             {.initial = 0.025, .slider = {0, 0.1}, .allowed = {0, 100}, .unit = "1/s"});
    ParameterHandle nourishment = real("nourishment", Text::mark("Nourishment"),
                                       Text::mark("The hunger that a unit of food takes away."),
                                       {.initial = 0.05, .slider = {0, 0.3}, .allowed = {0, 100}});
    ParameterHandle chewing =
        real("chewing", Text::mark("Time between bites"),
             Text::mark("How long a fish takes over one bite."),
             {.initial = 0.5, .slider = {0, 3}, .allowed = {0, 1e5}, .unit = "s"});
    ParameterHandle notice =
        whole("notice", Text::mark("Food worth noticing"),
              Text::mark("A fish overlooks food unless it sees at least this many "
                         "pieces, which spares the last cells of a colony."),
              {.initial = 36, .slider = {1, 60}, .allowed = {1, 1e6}});
    ParameterHandle starvation =
        real("starvation", Text::mark("Starvation"),
             Text::mark("A starving adult's chance of dying in a second."),
             {.initial = 0.04, .slider = {0, 0.5}, .allowed = {0, 1000}, .unit = "1/s"});
    ParameterHandle breeding = real(
        "breeding", Text::mark("Breeding"),
        Text::mark("A sated adult's chance of breeding in a second, in a school that is well fed."),
        {.initial = 0.08, .slider = {0, 0.3}, .allowed = {0, 1000}, .unit = "1/s"});
    ParameterHandle adultAge =
        real("adult_age", Text::mark("Age when grown"),
             Text::mark("How long the young take to grow up."),
             {.initial = 20, .slider = {1, 90}, .allowed = {0.01, 1e5}, .unit = "s"});
    ParameterHandle food =
        real("food", Text::mark("Food"), Text::mark("What an adult is worth to whoever eats it."),
             {.initial = 60, .slider = {0, 200}, .allowed = {0, 1e6}});

    Parameters()
    {
        group(Text::mark("Start"), {foundingSize, splitSize, maxCount});
        group(Text::mark("Body"), {size, adultAge, food});
        group(Text::mark("Steering"),
              {cohesion, alignment, separation, hunger, curiosity, divergence});
        group(Text::mark("Energy"), {nourishment, chewing, notice, starvation});
        varyByPlace({speed, sight, cohesion, alignment, separation, hunger, curiosity, divergence,
                     metabolism, nourishment, chewing, starvation, breeding, food});
    }
};
inline const Parameters parameter;

} // namespace biotope::fish
