#pragma once

#include "core/world/kind.h"

namespace biotope::ants::parameter {

inline constexpr Parameter count{.key = "count",
                                 .label = QT_TRANSLATE_NOOP("model", "Count"),
                                 .help = QT_TRANSLATE_NOOP("model", "How many ants there are."),
                                 .type = ValueType::Whole,
                                 .initial = 1000,
                                 .slider = {1, 100000},
                                 .allowed = {0, 4194304},
                                 .bytesEach = 72};
inline constexpr Parameter speed{.key = "speed",
                                 .label = QT_TRANSLATE_NOOP("model", "Speed"),
                                 .help = QT_TRANSLATE_NOOP("model", "How quickly an ant walks."),
                                 .unit = "1/s",
                                 .initial = 70,
                                 .slider = {0, 200},
                                 .allowed = {0, 1e4}};
inline constexpr Parameter deposit{
    .key = "deposit",
    .label = QT_TRANSLATE_NOOP("model", "Deposit"),
    .help = QT_TRANSLATE_NOOP("model", "The strength of the trail of an ant that has just left the "
                                       "nest or the food. With 0 ants lay nothing."),
    .initial = 1000,
    .slider = {0, 4000},
    .allowed = {0, 30000}};
inline constexpr Parameter memory{
    .key = "memory",
    .label = QT_TRANSLATE_NOOP("model", "Memory"),
    .help = QT_TRANSLATE_NOOP("model", "An ant's trail weakens as it walks, to about a third in "
                                       "this time, and so points back to where it came from."),
    .unit = "s",
    .initial = 5,
    .slider = {1, 20},
    .allowed = {0.01, 1e6}};
inline constexpr Parameter diffusion{
    .key = "diffusion",
    .label = QT_TRANSLATE_NOOP("model", "Diffusion"),
    .help = QT_TRANSLATE_NOOP("model", "How quickly the trails spread."),
    .unit = "1/s",
    .initial = 0.6,
    .slider = {0, 10},
    .allowed = {0, 1e4}};
inline constexpr Parameter decay{.key = "decay",
                                 .label = QT_TRANSLATE_NOOP("model", "Decay"),
                                 .help = QT_TRANSLATE_NOOP("model", "How quickly the trails fade."),
                                 .unit = "1/s",
                                 .initial = 0.08,
                                 .slider = {0, 1},
                                 .allowed = {0, 1e4}};
inline constexpr Parameter threshold{
    .key = "threshold",
    .label = QT_TRANSLATE_NOOP("model", "Threshold"),
    .help = QT_TRANSLATE_NOOP("model", "The faintest trail that an ant notices."),
    .initial = 2,
    .slider = {0, 50},
    .allowed = {0, 1e6}};
inline constexpr Parameter sensorDistance{
    .key = "sensor_distance",
    .label = QT_TRANSLATE_NOOP("model", "Sensor distance"),
    .help = QT_TRANSLATE_NOOP(
        "model", "How far ahead an ant reads the trail, and notices food or the nest."),
    .initial = 16,
    .slider = {2, 50},
    .allowed = {0, 1000}};
inline constexpr Parameter sensorAngle{
    .key = "sensor_angle",
    .label = QT_TRANSLATE_NOOP("model", "Sensor angle"),
    .help =
        QT_TRANSLATE_NOOP("model", "The angle between the middle sensor and those to the sides."),
    .unit = "°",
    .initial = 40,
    .slider = {0, 120},
    .allowed = {0, 180}};
inline constexpr Parameter rotation{
    .key = "rotation",
    .label = QT_TRANSLATE_NOOP("model", "Rotation"),
    .help =
        QT_TRANSLATE_NOOP("model", "How far an ant turns in a step, towards the strongest trail."),
    .unit = "°",
    .initial = 12,
    .slider = {0, 60},
    .allowed = {0, 180}};
inline constexpr Parameter wander{
    .key = "wander",
    .label = QT_TRANSLATE_NOOP("model", "Wander"),
    .help = QT_TRANSLATE_NOOP("model", "The largest random turn in a step."),
    .unit = "°",
    .initial = 12,
    .slider = {0, 60},
    .allowed = {0, 180}};
inline constexpr Parameter scouts{
    .key = "scouts",
    .label = QT_TRANSLATE_NOOP("model", "Scouts"),
    .help = QT_TRANSLATE_NOOP(
        "model", "The share of the ants that ignore the food trail, and so find new food."),
    .initial = 0.15,
    .slider = {0, 1},
    .allowed = {0, 1}};
inline constexpr Parameter patience{
    .key = "patience",
    .label = QT_TRANSLATE_NOOP("model", "Patience"),
    .help =
        QT_TRANSLATE_NOOP("model", "How long an ant searches before it goes home with nothing."),
    .unit = "s",
    .initial = 25,
    .slider = {5, 120},
    .allowed = {0, 1e5}};
inline constexpr Parameter nestX{
    .key = "nest_x",
    .label = QT_TRANSLATE_NOOP("model", "Nest across"),
    .help = QT_TRANSLATE_NOOP("model", "Where the nest is, as a share of the arena's width."),
    .initial = 0.5,
    .slider = {0, 1},
    .allowed = {0, 1}};
inline constexpr Parameter nestY{
    .key = "nest_y",
    .label = QT_TRANSLATE_NOOP("model", "Nest down"),
    .help = QT_TRANSLATE_NOOP("model", "Where the nest is, as a share of the arena's height."),
    .initial = 0.5,
    .slider = {0, 1},
    .allowed = {0, 1}};
inline constexpr Parameter nestRadius{.key = "nest_radius",
                                      .label = QT_TRANSLATE_NOOP("model", "Nest radius"),
                                      .help = QT_TRANSLATE_NOOP("model", "The size of the nest."),
                                      .initial = 20,
                                      .slider = {5, 80},
                                      .allowed = {0.1, 1e5}};
inline constexpr Parameter food{
    .key = "food",
    .label = QT_TRANSLATE_NOOP("model", "Food"),
    .help = QT_TRANSLATE_NOOP("model", "What an ant is worth to whoever eats it."),
    .initial = 3,
    .slider = {0, 50},
    .allowed = {0, 1e6}};

inline constexpr std::array all{&count,      &speed,     &deposit,        &memory,      &diffusion,
                                &decay,      &threshold, &sensorDistance, &sensorAngle, &rotation,
                                &wander,     &scouts,    &patience,       &nestX,       &nestY,
                                &nestRadius, &food,      &regrowth};

} // namespace biotope::ants::parameter
