#pragma once

#include "core/agents/kind_spec.h"

namespace biotope::flock {

struct Parameters : ParameterList {
    ParameterHandle count =
        whole("count", Text::mark("Count"), Text::mark("How many boids there are."),
              {.initial = 8192, .slider = {1, 4194304}, .allowed = {0, 4194304}});
    ParameterHandle radius =
        real("radius", Text::mark("Radius"),
             Text::mark("The farthest that a boid sees. It sees less far where "
                        "that would show it too many neighbours."),
             {.initial = 20, .slider = {2, 100}, .allowed = {0.01, 1e4}, .unit = "u"});
    ParameterHandle neighbours =
        real("neighbours", Text::mark("Neighbours"),
             Text::mark("The most boids that an evenly spread flock would have within the radius."),
             {.initial = 10, .slider = {1, 50}, .allowed = {0.1, 1e7}});
    ParameterHandle separation = real("separation", Text::mark("Separation"),
                                      Text::mark("How strongly a boid keeps its distance."),
                                      {.initial = 1, .slider = {0, 4}, .allowed = {0, 100}});
    ParameterHandle alignment =
        real("alignment", Text::mark("Alignment"),
             Text::mark("How strongly a boid matches its neighbours' velocity."),
             {.initial = 1, .slider = {0, 4}, .allowed = {0, 100}});
    ParameterHandle cohesion = real("cohesion", Text::mark("Cohesion"),
                                    Text::mark("How strongly a boid is drawn to its neighbours."),
                                    {.initial = 1, .slider = {0, 4}, .allowed = {0, 100}});
    ParameterHandle speed =
        real("speed", Text::mark("Speed"), Text::mark("The speed that a boid returns to."),
             {.initial = 90, .slider = {5, 400}, .allowed = {0, 1e4}, .unit = "u/s"});
    ParameterHandle noise =
        real("noise", Text::mark("Noise"),
             Text::mark("The size of a random kick in every step. Near 1 the flock becomes a gas."),
             {.initial = 0.1, .slider = {0, 1.5}, .allowed = {0, 100}});
    ParameterHandle drawSize =
        real("draw_size", Text::mark("Drawn size"),
             Text::mark("How large a boid is drawn, as a share of the distance that it sees."),
             {.initial = 0.2, .slider = {0.05, 1}, .allowed = {0.001, 10}});
    ParameterHandle food =
        real("food", Text::mark("Food"), Text::mark("What a boid is worth to whoever eats it."),
             {.initial = 10, .slider = {0, 100}, .allowed = {0, 1e6}});
    ParameterHandle regrowth = add(regrowthRate);

    Parameters()
    {
        group(Text::mark("Senses"), {radius, neighbours});
        group(Text::mark("Movement"), {speed});
        group(Text::mark("As food"), {food, regrowth});
        group(Text::mark("Drawing"), {drawSize});
        varyByPlace({count, separation, alignment, cohesion, speed, noise, food, regrowth});
    }
};
inline const Parameters parameter;

} // namespace biotope::flock
