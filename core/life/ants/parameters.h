#pragma once

#include "core/agents/kind_spec.h"

namespace biotope::ants {

struct Parameters : ParameterList {
    ParameterHandle count =
        whole("count", Text::mark("Count"), Text::mark("How many ants there are."),
              {.initial = 1000, .slider = {1, 100000}, .allowed = {0, 4194304}});
    ParameterHandle speed =
        real("speed", Text::mark("Speed"), Text::mark("How quickly an ant walks."),
             {.initial = 70, .slider = {0, 200}, .allowed = {0, 1e4}, .unit = "u/s"});
    ParameterHandle deposit =
        real("deposit", Text::mark("Deposit"),
             Text::mark("The strength of the trail of an ant that has just left "
                        "the nest or the food. With 0 ants lay nothing."),
             {.initial = 1000, .slider = {0, 4000}, .allowed = {0, 30000}});
    ParameterHandle memory =
        real("memory", Text::mark("Memory"),
             Text::mark("An ant's trail weakens as it walks, to about a third in "
                        "this time, and so points back to where it came from."),
             {.initial = 5, .slider = {1, 20}, .allowed = {0.01, 1e6}, .unit = "s"});
    ParameterHandle diffusion =
        real("diffusion", Text::mark("Diffusion"), Text::mark("How quickly the trails spread."),
             {.initial = 0.6, .slider = {0, 10}, .allowed = {0, 1e4}, .unit = "1/s"});
    ParameterHandle decay =
        real("decay", Text::mark("Decay"), Text::mark("How quickly the trails fade."),
             {.initial = 0.08, .slider = {0, 1}, .allowed = {0, 1e4}, .unit = "1/s"});
    ParameterHandle threshold = real("threshold", Text::mark("Threshold"),
                                     Text::mark("The faintest trail that an ant notices."),
                                     {.initial = 2, .slider = {0, 50}, .allowed = {0, 1e6}});
    ParameterHandle sensorDistance =
        real("sensor_distance", Text::mark("Sensor distance"),
             Text::mark("How far ahead an ant reads the trail, and notices food or the nest."),
             {.initial = 16, .slider = {2, 50}, .allowed = {0, 1000}, .unit = "u"});
    ParameterHandle sensorAngle =
        real("sensor_angle", Text::mark("Sensor angle"),
             Text::mark("The angle between the middle sensor and those to the sides."),
             {.initial = 40, .slider = {0, 120}, .allowed = {0, 180}, .unit = "°"});
    ParameterHandle rotation =
        real("rotation", Text::mark("Rotation"),
             Text::mark("How far an ant turns in a step, towards the strongest trail."),
             {.initial = 12, .slider = {0, 60}, .allowed = {0, 180}, .unit = "°"});
    ParameterHandle wander =
        real("wander", Text::mark("Wander"), Text::mark("The largest random turn in a step."),
             {.initial = 12, .slider = {0, 60}, .allowed = {0, 180}, .unit = "°"});
    ParameterHandle scouts =
        real("scouts", Text::mark("Scouts"),
             Text::mark("The share of the ants that ignore the food trail, and so find new food."),
             {.initial = 0.15, .slider = {0, 1}, .allowed = {0, 1}});
    ParameterHandle patience =
        real("patience", Text::mark("Patience"),
             Text::mark("How long an ant searches before it goes home with nothing."),
             {.initial = 25, .slider = {5, 120}, .allowed = {0, 1e5}, .unit = "s"});
    ParameterHandle nestX = real("nest_x", Text::mark("Nest across"),
                                 Text::mark("Where the nest is, as a share of the arena's width."),
                                 {.initial = 0.5, .slider = {0, 1}, .allowed = {0, 1}});
    ParameterHandle nestY = real("nest_y", Text::mark("Nest down"),
                                 Text::mark("Where the nest is, as a share of the arena's height."),
                                 {.initial = 0.5, .slider = {0, 1}, .allowed = {0, 1}});
    ParameterHandle nestRadius =
        real("nest_radius", Text::mark("Nest radius"), Text::mark("The size of the nest."),
             {.initial = 20, .slider = {5, 80}, .allowed = {0.1, 1e5}, .unit = "u"});
    ParameterHandle food =
        real("food", Text::mark("Food"), Text::mark("What an ant is worth to whoever eats it."),
             {.initial = 3, .slider = {0, 50}, .allowed = {0, 1e6}});
    ParameterHandle regrowth = add(regrowthRate);

    Parameters()
    {
        group(Text::mark("Trail"), {memory, diffusion, threshold});
        group(Text::mark("Steering"),
              {speed, sensorDistance, sensorAngle, rotation, wander, patience});
        group(Text::mark("Start"), {nestX, nestY, nestRadius});
        group(Text::mark("As food"), {food, regrowth});
        varyByPlace({count, speed, deposit, memory, diffusion, decay, threshold, sensorDistance,
                     sensorAngle, rotation, wander, patience, food, regrowth});
    }
};
inline const Parameters parameter;

} // namespace biotope::ants
