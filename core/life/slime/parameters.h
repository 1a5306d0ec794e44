#pragma once

#include "core/world/kind.h"

namespace biotope::slime::parameter {

enum class Start : std::uint8_t { Random, Point, Disc, RingIn, RingOut, Separate };
inline constexpr std::array startNames{
    QT_TRANSLATE_NOOP("model", "random"),   QT_TRANSLATE_NOOP("model", "point"),
    QT_TRANSLATE_NOOP("model", "disc"),     QT_TRANSLATE_NOOP("model", "ring_in"),
    QT_TRANSLATE_NOOP("model", "ring_out"), QT_TRANSLATE_NOOP("model", "separate")};

inline constexpr Parameter count{.key = "count",
                                 .label = QT_TRANSLATE_NOOP("model", "Count"),
                                 .help =
                                     QT_TRANSLATE_NOOP("model", "How many particles there are."),
                                 .type = ValueType::Whole,
                                 .initial = 100000,
                                 .slider = {1, 4194304},
                                 .allowed = {0, 4194304},
                                 .bytesEach = 62};
inline constexpr Parameter species{
    .key = "species",
    .label = QT_TRANSLATE_NOOP("model", "Species"),
    .help = QT_TRANSLATE_NOOP(
        "model", "The number of species, which are of equal size and each have their own trail."),
    .type = ValueType::Whole,
    .initial = 1,
    .slider = {1, 4},
    .allowed = {1, 4},
    .effect = Effect::OnRestart};
inline constexpr Parameter start{
    .key = "start",
    .label = QT_TRANSLATE_NOOP("model", "Start"),
    .help = QT_TRANSLATE_NOOP("model", "How the particles are arranged at the start."),
    .type = ValueType::Choice,
    .choices = startNames,
    .effect = Effect::OnRestart};
inline constexpr Parameter sensorDistance{
    .key = "sensor_distance",
    .label = QT_TRANSLATE_NOOP("model", "Sensor distance"),
    .help = QT_TRANSLATE_NOOP(
        "model", "How far ahead a particle reads the trail. It sets the scale of the network."),
    .initial = 9,
    .slider = {1, 50},
    .allowed = {0, 1000}};
inline constexpr Parameter sensorAngle{
    .key = "sensor_angle",
    .label = QT_TRANSLATE_NOOP("model", "Sensor angle"),
    .help =
        QT_TRANSLATE_NOOP("model", "The angle between the middle sensor and those to the sides."),
    .unit = "°",
    .initial = 22.5,
    .slider = {0, 120},
    .allowed = {0, 180}};
inline constexpr Parameter rotation{
    .key = "rotation",
    .label = QT_TRANSLATE_NOOP("model", "Rotation"),
    .help = QT_TRANSLATE_NOOP("model",
                              "How far a particle turns in a step, towards the strongest trail."),
    .unit = "°",
    .initial = 45,
    .slider = {0, 120},
    .allowed = {0, 180}};
inline constexpr Parameter speed{.key = "speed",
                                 .label = QT_TRANSLATE_NOOP("model", "Speed"),
                                 .help =
                                     QT_TRANSLATE_NOOP("model", "How quickly a particle moves."),
                                 .unit = "1/s",
                                 .initial = 60,
                                 .slider = {0, 240},
                                 .allowed = {0, 1e4}};
inline constexpr Parameter deposit{
    .key = "deposit",
    .label = QT_TRANSLATE_NOOP("model", "Deposit"),
    .help = QT_TRANSLATE_NOOP("model", "The trail that a moving particle lays in a second."),
    .unit = "1/s",
    .initial = 300,
    .slider = {0, 1200},
    .allowed = {0, 1e6}};
inline constexpr Parameter diffusion{
    .key = "diffusion",
    .label = QT_TRANSLATE_NOOP("model", "Diffusion"),
    .help =
        QT_TRANSLATE_NOOP("model", "How quickly the trail spreads. At one over the time step, a "
                                   "cell becomes the mean of its 3 by 3 block in every step."),
    .unit = "1/s",
    .initial = 60,
    .slider = {0, 60},
    .allowed = {0, 1e4}};
inline constexpr Parameter decay{
    .key = "decay",
    .label = QT_TRANSLATE_NOOP("model", "Decay"),
    .help = QT_TRANSLATE_NOOP(
        "model", "How quickly the trail fades. At 6, a tenth goes in a step of 1/60 s."),
    .unit = "1/s",
    .initial = 6,
    .slider = {0, 30},
    .allowed = {0, 1e4}};
inline constexpr Parameter crowding{
    .key = "crowding",
    .label = QT_TRANSLATE_NOOP("model", "Crowding"),
    .help = QT_TRANSLATE_NOOP("model",
                              "A particle cannot enter a cell that holds this many others. With 0 "
                              "there is no limit, and the network collapses into ropes."),
    .type = ValueType::Whole,
    .initial = 1,
    .slider = {0, 10},
    .allowed = {0, 250}};
inline constexpr Parameter avoidance{
    .key = "avoidance",
    .label = QT_TRANSLATE_NOOP("model", "Avoidance"),
    .help =
        QT_TRANSLATE_NOOP("model", "How strongly a particle shuns the trails of other species."),
    .initial = 1,
    .slider = {-1, 4},
    .allowed = {-1000, 1000}};
inline constexpr Parameter food{
    .key = "food",
    .label = QT_TRANSLATE_NOOP("model", "Food"),
    .help = QT_TRANSLATE_NOOP("model", "What a particle is worth to whoever eats it."),
    .initial = 0.1,
    .slider = {0, 5},
    .allowed = {0, 1e6}};

inline constexpr std::array all{&count,    &species,   &start,   &sensorDistance, &sensorAngle,
                                &rotation, &speed,     &deposit, &diffusion,      &decay,
                                &crowding, &avoidance, &food,    &regrowth};

} // namespace biotope::slime::parameter
