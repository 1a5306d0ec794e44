#pragma once

#include "core/world/kind.h"

namespace biotope::algae::parameter {

inline constexpr Parameter colonies{
    .key = "colonies",
    .label = QT_TRANSLATE_NOOP("model", "Colonies at the start"),
    .help = QT_TRANSLATE_NOOP("model", "How many colonies the world starts with."),
    .type = ValueType::Whole,
    .initial = 20,
    .slider = {0, 100},
    .allowed = {0, 30000},
    .effect = Effect::OnRestart,
    .bytesEach = 120 * 100};
inline constexpr Parameter foundingSize{
    .key = "colony_size",
    .label = QT_TRANSLATE_NOOP("model", "Cells in a new colony"),
    .help = QT_TRANSLATE_NOOP("model", "How many cells a colony starts with."),
    .type = ValueType::Whole,
    .initial = 120,
    .slider = {1, 400},
    .allowed = {1, 10000}};
inline constexpr Parameter splitSize{
    .key = "split_size",
    .label = QT_TRANSLATE_NOOP("model", "Size at splitting"),
    .help = QT_TRANSLATE_NOOP("model", "A colony of this many cells splits in two."),
    .type = ValueType::Whole,
    .initial = 180,
    .slider = {20, 1000},
    .allowed = {2, 1e7}};
inline constexpr Parameter maxCount{
    .key = "max_count",
    .label = QT_TRANSLATE_NOOP("model", "Carrying capacity"),
    .help = QT_TRANSLATE_NOOP(
        "model",
        "The number of cells that would use up the water's nutrients. Division slows as it nears."),
    .type = ValueType::Whole,
    .initial = 5000,
    .slider = {100, 30000},
    .allowed = {0, 4e6},
    .bytesEach = 100};
inline constexpr Parameter growth{
    .key = "growth",
    .label = QT_TRANSLATE_NOOP("model", "Growth"),
    .help = QT_TRANSLATE_NOOP(
        "model", "A cell's chance of dividing in a second, in a tiny colony and rich water."),
    .unit = "1/s",
    .initial = 0.12,
    .slider = {0, 0.5},
    .allowed = {0, 100}};
inline constexpr Parameter mortality{
    .key = "mortality",
    .label = QT_TRANSLATE_NOOP("model", "Mortality"),
    .help = QT_TRANSLATE_NOOP(
        "model", "A cell's chance of dying in a second, in a colony that is about to split."),
    .unit = "1/s",
    .initial = 0.012,
    .slider = {0, 0.1},
    .allowed = {0, 100}};
inline constexpr Parameter cohesion{
    .key = "cohesion",
    .label = QT_TRANSLATE_NOOP("model", "Cohesion"),
    .help = QT_TRANSLATE_NOOP(
        "model", "How strongly a cell is drawn to its colony's centre, for each unit of distance."),
    .unit = "1/s",
    .initial = 0.25,
    .slider = {0, 2},
    .allowed = {0, 100}};
inline constexpr Parameter separation{
    .key = "separation",
    .label = QT_TRANSLATE_NOOP("model", "Separation"),
    .help = QT_TRANSLATE_NOOP("model", "How strongly the cells of a colony repel each other, by "
                                       "the inverse square of their distance."),
    .initial = 700,
    .slider = {0, 2000},
    .allowed = {0, 1e6}};
inline constexpr Parameter divergence{
    .key = "divergence",
    .label = QT_TRANSLATE_NOOP("model", "Divergence"),
    .help =
        QT_TRANSLATE_NOOP("model", "How strongly a cell is repelled by those of other colonies."),
    .unit = "1/s",
    .initial = 14,
    .slider = {0, 60},
    .allowed = {0, 1e4}};
inline constexpr Parameter drift{
    .key = "drift",
    .label = QT_TRANSLATE_NOOP("model", "Drift"),
    .help = QT_TRANSLATE_NOOP("model", "The speed at which the water carries a colony about."),
    .unit = "1/s",
    .initial = 5,
    .slider = {0, 30},
    .allowed = {0, 1e4}};
inline constexpr Parameter food{
    .key = "food",
    .label = QT_TRANSLATE_NOOP("model", "Food"),
    .help = QT_TRANSLATE_NOOP("model", "What a cell is worth to whoever eats it."),
    .initial = 1,
    .slider = {0, 20},
    .allowed = {0, 1e6}};

inline constexpr std::array all{&colonies,   &foundingSize, &splitSize, &maxCount,
                                &growth,     &mortality,    &cohesion,  &separation,
                                &divergence, &drift,        &food};

} // namespace biotope::algae::parameter
