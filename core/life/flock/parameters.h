#pragma once

#include "core/world/kind.h"

namespace biotope::flock::parameter {

inline constexpr Parameter count{.key = "count",
                                 .label = QT_TRANSLATE_NOOP("model", "Count"),
                                 .help = QT_TRANSLATE_NOOP("model", "How many boids there are."),
                                 .type = ValueType::Whole,
                                 .initial = 8192,
                                 .slider = {1, 4194304},
                                 .allowed = {0, 4194304},
                                 .bytesEach = 76};
inline constexpr Parameter radius{
    .key = "radius",
    .label = QT_TRANSLATE_NOOP("model", "Radius"),
    .help = QT_TRANSLATE_NOOP("model", "The farthest that a boid sees. It sees less far where that "
                                       "would show it too many neighbours."),
    .initial = 20,
    .slider = {2, 100},
    .allowed = {0.01, 1e4}};
inline constexpr Parameter neighbours{
    .key = "neighbours",
    .label = QT_TRANSLATE_NOOP("model", "Neighbours"),
    .help = QT_TRANSLATE_NOOP(
        "model", "The most boids that an evenly spread flock would have within the radius."),
    .initial = 10,
    .slider = {1, 50},
    .allowed = {0.1, 1e7}};
inline constexpr Parameter separation{
    .key = "separation",
    .label = QT_TRANSLATE_NOOP("model", "Separation"),
    .help = QT_TRANSLATE_NOOP("model", "How strongly a boid keeps its distance."),
    .initial = 1,
    .slider = {0, 4},
    .allowed = {0, 100}};
inline constexpr Parameter alignment{
    .key = "alignment",
    .label = QT_TRANSLATE_NOOP("model", "Alignment"),
    .help = QT_TRANSLATE_NOOP("model", "How strongly a boid matches its neighbours' velocity."),
    .initial = 1,
    .slider = {0, 4},
    .allowed = {0, 100}};
inline constexpr Parameter cohesion{
    .key = "cohesion",
    .label = QT_TRANSLATE_NOOP("model", "Cohesion"),
    .help = QT_TRANSLATE_NOOP("model", "How strongly a boid is drawn to its neighbours."),
    .initial = 1,
    .slider = {0, 4},
    .allowed = {0, 100}};
inline constexpr Parameter speed{
    .key = "speed",
    .label = QT_TRANSLATE_NOOP("model", "Speed"),
    .help = QT_TRANSLATE_NOOP("model", "The speed that a boid returns to."),
    .unit = "1/s",
    .initial = 90,
    .slider = {5, 400},
    .allowed = {0, 1e4}};
inline constexpr Parameter noise{
    .key = "noise",
    .label = QT_TRANSLATE_NOOP("model", "Noise"),
    .help = QT_TRANSLATE_NOOP(
        "model", "The size of a random kick in every step. Near 1 the flock becomes a gas."),
    .initial = 0.1,
    .slider = {0, 1.5},
    .allowed = {0, 100}};
inline constexpr Parameter drawSize{
    .key = "draw_size",
    .label = QT_TRANSLATE_NOOP("model", "Drawn size"),
    .help = QT_TRANSLATE_NOOP(
        "model", "How large a boid is drawn, as a share of the distance that it sees."),
    .initial = 0.2,
    .slider = {0.05, 1},
    .allowed = {0.001, 10}};
inline constexpr Parameter food{
    .key = "food",
    .label = QT_TRANSLATE_NOOP("model", "Food"),
    .help = QT_TRANSLATE_NOOP("model", "What a boid is worth to whoever eats it."),
    .initial = 10,
    .slider = {0, 100},
    .allowed = {0, 1e6}};

inline constexpr std::array all{&count, &radius, &neighbours, &separation, &alignment, &cohesion,
                                &speed, &noise,  &drawSize,   &food,       &regrowth};

} // namespace biotope::flock::parameter
