#pragma once

#include "core/agents/kind_spec.h"

namespace biotope::slime {

enum class Start : std::uint8_t { Random, Point, Disc, RingIn, RingOut, Separate };

struct Parameters : ParameterList {
    ParameterHandle count =
        whole("count", Text::mark("Count"), Text::mark("How many particles there are."),
              {.initial = 100000, .slider = {1, 4194304}, .allowed = {0, 4194304}});
    ParameterHandle species = whole(
        "species", Text::mark("Number of species"),
        Text::mark("The number of species, which are of equal size and each have their own trail."),
        {.initial = 1, .slider = {1, 4}, .allowed = {1, 4}, .effect = Effect::OnRestart});
    ParameterHandle start = choice(
        "start", Text::mark("Start"), Text::mark("How the particles are arranged at the start."),
        {Text::mark("random"), Text::mark("point"), Text::mark("disc"), Text::mark("ring_in"),
         Text::mark("ring_out"), Text::mark("separate")},
        Effect::OnRestart);
    ParameterHandle sensorDistance = real(
        "sensor_distance", Text::mark("Sensor distance"),
        Text::mark("How far ahead a particle reads the trail. It sets the scale of the network."),
        {.initial = 9, .slider = {1, 50}, .allowed = {0, 1000}, .unit = "u"});
    ParameterHandle sensorAngle =
        real("sensor_angle", Text::mark("Sensor angle"),
             Text::mark("The angle between the middle sensor and those to the sides."),
             {.initial = 22.5, .slider = {0, 120}, .allowed = {0, 180}, .unit = "°"});
    ParameterHandle rotation =
        real("rotation", Text::mark("Rotation"),
             Text::mark("How far a particle turns in a step, towards the strongest trail."),
             {.initial = 45, .slider = {0, 120}, .allowed = {0, 180}, .unit = "°"});
    ParameterHandle speed =
        real("speed", Text::mark("Speed"), Text::mark("How quickly a particle moves."),
             {.initial = 60, .slider = {0, 240}, .allowed = {0, 1e4}, .unit = "u/s"});
    ParameterHandle deposit =
        real("deposit", Text::mark("Deposit"),
             Text::mark("The trail that a moving particle lays in a second."),
             {.initial = 300, .slider = {0, 1200}, .allowed = {0, 1e6}, .unit = "1/s"});
    ParameterHandle diffusion =
        real("diffusion", Text::mark("Diffusion"),
             Text::mark("How quickly the trail spreads. At one over the time step, a "
                        "cell becomes the mean of its 3 by 3 block in every step."),
             {.initial = 60, .slider = {0, 60}, .allowed = {0, 1e4}, .unit = "1/s"});
    ParameterHandle decay =
        real("decay", Text::mark("Decay"),
             Text::mark("How quickly the trail fades. At 6, a tenth goes in a step of 1/60 s."),
             {.initial = 6, .slider = {0, 30}, .allowed = {0, 1e4}, .unit = "1/s"});
    ParameterHandle crowding =
        whole("crowding", Text::mark("Crowding"),
              Text::mark("A particle cannot enter a cell that holds this many others. With "
                         "0 there is no limit, and the network collapses into ropes."),
              {.initial = 1, .slider = {0, 10}, .allowed = {0, 250}});
    ParameterHandle avoidance =
        real("avoidance", Text::mark("Avoidance"),
             Text::mark("How strongly a particle shuns the trails of other species."),
             {.initial = 1, .slider = {-1, 4}, .allowed = {-1000, 1000}});
    ParameterHandle food =
        real("food", Text::mark("Food"), Text::mark("What a particle is worth to whoever eats it."),
             {.initial = 0.1, .slider = {0, 5}, .allowed = {0, 1e6}});
    ParameterHandle regrowth = add(regrowthRate);

    Parameters()
    {
        group(Text::mark("Start"), {species, start});
        group(Text::mark("Movement"), {speed, crowding, avoidance});
        group(Text::mark("Trail"), {deposit, diffusion});
        group(Text::mark("As food"), {food, regrowth});
        varyByPlace({count, sensorDistance, sensorAngle, rotation, speed, deposit, diffusion, decay,
                     food, regrowth});
    }
};
inline const Parameters parameter;

} // namespace biotope::slime
