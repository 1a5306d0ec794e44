#pragma once

#include "core/world/kind_spec.h"

namespace biotope::slime {

enum class Start : std::uint8_t { Random, Point, Disc, RingIn, RingOut, Separate };

struct Parameters : ParameterList {
    ParameterHandle count =
        whole("count", QT_TRANSLATE_NOOP("model", "Count"),
              QT_TRANSLATE_NOOP("model", "How many particles there are."),
              {.initial = 100000, .slider = {1, 4194304}, .allowed = {0, 4194304}});
    ParameterHandle species =
        whole("species", QT_TRANSLATE_NOOP("model", "Species"),
              QT_TRANSLATE_NOOP(
                  "model",
                  "The number of species, which are of equal size and each have their own trail."),
              {.initial = 1, .slider = {1, 4}, .allowed = {1, 4}, .effect = Effect::OnRestart});
    ParameterHandle start =
        choice("start", QT_TRANSLATE_NOOP("model", "Start"),
               QT_TRANSLATE_NOOP("model", "How the particles are arranged at the start."),
               {QT_TRANSLATE_NOOP("model", "random"), QT_TRANSLATE_NOOP("model", "point"),
                QT_TRANSLATE_NOOP("model", "disc"), QT_TRANSLATE_NOOP("model", "ring_in"),
                QT_TRANSLATE_NOOP("model", "ring_out"), QT_TRANSLATE_NOOP("model", "separate")},
               Effect::OnRestart);
    ParameterHandle sensorDistance = real(
        "sensor_distance", QT_TRANSLATE_NOOP("model", "Sensor distance"),
        QT_TRANSLATE_NOOP(
            "model", "How far ahead a particle reads the trail. It sets the scale of the network."),
        {.initial = 9, .slider = {1, 50}, .allowed = {0, 1000}});
    ParameterHandle sensorAngle = real(
        "sensor_angle", QT_TRANSLATE_NOOP("model", "Sensor angle"),
        QT_TRANSLATE_NOOP("model", "The angle between the middle sensor and those to the sides."),
        {.initial = 22.5, .slider = {0, 120}, .allowed = {0, 180}, .unit = "°"});
    ParameterHandle rotation =
        real("rotation", QT_TRANSLATE_NOOP("model", "Rotation"),
             QT_TRANSLATE_NOOP("model",
                               "How far a particle turns in a step, towards the strongest trail."),
             {.initial = 45, .slider = {0, 120}, .allowed = {0, 180}, .unit = "°"});
    ParameterHandle speed =
        real("speed", QT_TRANSLATE_NOOP("model", "Speed"),
             QT_TRANSLATE_NOOP("model", "How quickly a particle moves."),
             {.initial = 60, .slider = {0, 240}, .allowed = {0, 1e4}, .unit = "1/s"});
    ParameterHandle deposit =
        real("deposit", QT_TRANSLATE_NOOP("model", "Deposit"),
             QT_TRANSLATE_NOOP("model", "The trail that a moving particle lays in a second."),
             {.initial = 300, .slider = {0, 1200}, .allowed = {0, 1e6}, .unit = "1/s"});
    ParameterHandle diffusion = real(
        "diffusion", QT_TRANSLATE_NOOP("model", "Diffusion"),
        QT_TRANSLATE_NOOP("model", "How quickly the trail spreads. At one over the time step, a "
                                   "cell becomes the mean of its 3 by 3 block in every step."),
        {.initial = 60, .slider = {0, 60}, .allowed = {0, 1e4}, .unit = "1/s"});
    ParameterHandle decay =
        real("decay", QT_TRANSLATE_NOOP("model", "Decay"),
             QT_TRANSLATE_NOOP(
                 "model", "How quickly the trail fades. At 6, a tenth goes in a step of 1/60 s."),
             {.initial = 6, .slider = {0, 30}, .allowed = {0, 1e4}, .unit = "1/s"});
    ParameterHandle crowding =
        whole("crowding", QT_TRANSLATE_NOOP("model", "Crowding"),
              QT_TRANSLATE_NOOP("model",
                                "A particle cannot enter a cell that holds this many others. With "
                                "0 there is no limit, and the network collapses into ropes."),
              {.initial = 1, .slider = {0, 10}, .allowed = {0, 250}});
    ParameterHandle avoidance = real(
        "avoidance", QT_TRANSLATE_NOOP("model", "Avoidance"),
        QT_TRANSLATE_NOOP("model", "How strongly a particle shuns the trails of other species."),
        {.initial = 1, .slider = {-1, 4}, .allowed = {-1000, 1000}});
    ParameterHandle food =
        real("food", QT_TRANSLATE_NOOP("model", "Food"),
             QT_TRANSLATE_NOOP("model", "What a particle is worth to whoever eats it."),
             {.initial = 0.1, .slider = {0, 5}, .allowed = {0, 1e6}});
    ParameterHandle regrowth = add(regrowthRate);
};
inline const Parameters parameter;

} // namespace biotope::slime
