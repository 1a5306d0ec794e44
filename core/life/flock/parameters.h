#pragma once

#include "core/world/kind_spec.h"

namespace biotope::flock {

struct Parameters : ParameterList {
    ParameterHandle count =
        whole("count", QT_TRANSLATE_NOOP("model", "Count"),
              QT_TRANSLATE_NOOP("model", "How many boids there are."),
              {.initial = 8192, .slider = {1, 4194304}, .allowed = {0, 4194304}});
    ParameterHandle radius =
        real("radius", QT_TRANSLATE_NOOP("model", "Radius"),
             QT_TRANSLATE_NOOP("model", "The farthest that a boid sees. It sees less far where "
                                        "that would show it too many neighbours."),
             {.initial = 20, .slider = {2, 100}, .allowed = {0.01, 1e4}});
    ParameterHandle neighbours = real(
        "neighbours", QT_TRANSLATE_NOOP("model", "Neighbours"),
        QT_TRANSLATE_NOOP(
            "model", "The most boids that an evenly spread flock would have within the radius."),
        {.initial = 10, .slider = {1, 50}, .allowed = {0.1, 1e7}});
    ParameterHandle separation =
        real("separation", QT_TRANSLATE_NOOP("model", "Separation"),
             QT_TRANSLATE_NOOP("model", "How strongly a boid keeps its distance."),
             {.initial = 1, .slider = {0, 4}, .allowed = {0, 100}});
    ParameterHandle alignment =
        real("alignment", QT_TRANSLATE_NOOP("model", "Alignment"),
             QT_TRANSLATE_NOOP("model", "How strongly a boid matches its neighbours' velocity."),
             {.initial = 1, .slider = {0, 4}, .allowed = {0, 100}});
    ParameterHandle cohesion =
        real("cohesion", QT_TRANSLATE_NOOP("model", "Cohesion"),
             QT_TRANSLATE_NOOP("model", "How strongly a boid is drawn to its neighbours."),
             {.initial = 1, .slider = {0, 4}, .allowed = {0, 100}});
    ParameterHandle speed =
        real("speed", QT_TRANSLATE_NOOP("model", "Speed"),
             QT_TRANSLATE_NOOP("model", "The speed that a boid returns to."),
             {.initial = 90, .slider = {5, 400}, .allowed = {0, 1e4}, .unit = "1/s"});
    ParameterHandle noise = real(
        "noise", QT_TRANSLATE_NOOP("model", "Noise"),
        QT_TRANSLATE_NOOP(
            "model", "The size of a random kick in every step. Near 1 the flock becomes a gas."),
        {.initial = 0.1, .slider = {0, 1.5}, .allowed = {0, 100}});
    ParameterHandle drawSize =
        real("draw_size", QT_TRANSLATE_NOOP("model", "Drawn size"),
             QT_TRANSLATE_NOOP(
                 "model", "How large a boid is drawn, as a share of the distance that it sees."),
             {.initial = 0.2, .slider = {0.05, 1}, .allowed = {0.001, 10}});
    ParameterHandle food =
        real("food", QT_TRANSLATE_NOOP("model", "Food"),
             QT_TRANSLATE_NOOP("model", "What a boid is worth to whoever eats it."),
             {.initial = 10, .slider = {0, 100}, .allowed = {0, 1e6}});
    ParameterHandle regrowth = add(regrowthRate);
};
inline const Parameters parameter;

} // namespace biotope::flock
