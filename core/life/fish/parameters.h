#pragma once

#include "core/world/kind.h"

namespace biotope::fish::parameter {

inline constexpr Parameter schools{
    .key = "schools",
    .label = QT_TRANSLATE_NOOP("model", "Schools at the start"),
    .help = QT_TRANSLATE_NOOP("model", "How many schools the world starts with."),
    .type = ValueType::Whole,
    .initial = 4,
    .slider = {0, 30},
    .allowed = {0, 30000},
    .effect = Effect::OnRestart,
    .bytesEach = 30 * 140};
inline constexpr Parameter foundingSize{
    .key = "school_size",
    .label = QT_TRANSLATE_NOOP("model", "Fish in a new school"),
    .help = QT_TRANSLATE_NOOP("model", "How many adults a school starts with."),
    .type = ValueType::Whole,
    .initial = 30,
    .slider = {1, 100},
    .allowed = {1, 10000}};
inline constexpr Parameter splitSize{
    .key = "split_size",
    .label = QT_TRANSLATE_NOOP("model", "Size at splitting"),
    .help = QT_TRANSLATE_NOOP("model", "A school of this many fish splits in two."),
    .type = ValueType::Whole,
    .initial = 60,
    .slider = {10, 300},
    .allowed = {2, 1e7}};
inline constexpr Parameter maxCount{
    .key = "max_count",
    .label = QT_TRANSLATE_NOOP("model", "Largest count"),
    .help = QT_TRANSLATE_NOOP("model", "Nobody breeds while there are this many."),
    .type = ValueType::Whole,
    .initial = 20000,
    .slider = {10, 20000},
    .allowed = {0, 2e6},
    .bytesEach = 140};
inline constexpr Parameter speed{
    .key = "speed",
    .label = QT_TRANSLATE_NOOP("model", "Speed"),
    .help = QT_TRANSLATE_NOOP(
        "model",
        "The cruising speed of a hungry fish. A sated one is slower, and a frightened one faster."),
    .unit = "1/s",
    .initial = 80,
    .slider = {10, 250},
    .allowed = {0, 1e4}};
inline constexpr Parameter size{.key = "size",
                                .label = QT_TRANSLATE_NOOP("model", "Size"),
                                .help =
                                    QT_TRANSLATE_NOOP("model", "The radius of an adult's body."),
                                .initial = 7,
                                .slider = {2, 15},
                                .allowed = {0.01, 1000}};
inline constexpr Parameter sight{.key = "sight",
                                 .label = QT_TRANSLATE_NOOP("model", "Sight"),
                                 .help = QT_TRANSLATE_NOOP("model", "How far a fish sees food."),
                                 .initial = 190,
                                 .slider = {10, 250},
                                 .allowed = {0, 1e5}};
inline constexpr Parameter cohesion{
    .key = "cohesion",
    .label = QT_TRANSLATE_NOOP("model", "Cohesion"),
    .help = QT_TRANSLATE_NOOP("model", "How strongly a fish is drawn to its school's centre."),
    .initial = 1,
    .slider = {0, 4},
    .allowed = {0, 100}};
inline constexpr Parameter alignment{
    .key = "alignment",
    .label = QT_TRANSLATE_NOOP("model", "Alignment"),
    .help = QT_TRANSLATE_NOOP("model", "How strongly a fish swims as its neighbours do."),
    .initial = 1,
    .slider = {0, 4},
    .allowed = {0, 100}};
inline constexpr Parameter separation{
    .key = "separation",
    .label = QT_TRANSLATE_NOOP("model", "Separation"),
    .help = QT_TRANSLATE_NOOP("model", "How strongly a fish keeps its distance."),
    .initial = 1,
    .slider = {0, 4},
    .allowed = {0, 100}};
inline constexpr Parameter hunger{
    .key = "hunger",
    .label = QT_TRANSLATE_NOOP("model", "Hunger"),
    .help = QT_TRANSLATE_NOOP("model", "How strongly a hungry fish is drawn to food."),
    .initial = 1,
    .slider = {0, 4},
    .allowed = {0, 100}};
inline constexpr Parameter curiosity{.key = "curiosity",
                                     .label = QT_TRANSLATE_NOOP("model", "Curiosity"),
                                     .help =
                                         QT_TRANSLATE_NOOP("model", "How strongly a school roams."),
                                     .initial = 1,
                                     .slider = {0, 4},
                                     .allowed = {0, 100}};
inline constexpr Parameter divergence{
    .key = "divergence",
    .label = QT_TRANSLATE_NOOP("model", "Divergence"),
    .help = QT_TRANSLATE_NOOP("model", "How strongly a fish shuns those of other schools."),
    .initial = 1,
    .slider = {0, 4},
    .allowed = {0, 100}};
inline constexpr Parameter metabolism{
    .key = "metabolism",
    .label = QT_TRANSLATE_NOOP("model", "Metabolism"),
    .help = QT_TRANSLATE_NOOP("model", "How quickly hunger rises from 0, sated, to 1, starving."),
    .unit = "1/s",
    .initial = 0.025,
    .slider = {0, 0.1},
    .allowed = {0, 100}};
inline constexpr Parameter nourishment{
    .key = "nourishment",
    .label = QT_TRANSLATE_NOOP("model", "Nourishment"),
    .help = QT_TRANSLATE_NOOP("model", "The hunger that a unit of food takes away."),
    .initial = 0.05,
    .slider = {0, 0.3},
    .allowed = {0, 100}};
inline constexpr Parameter chewing{
    .key = "chewing",
    .label = QT_TRANSLATE_NOOP("model", "Time between bites"),
    .help = QT_TRANSLATE_NOOP("model", "How long a fish takes over one bite."),
    .unit = "s",
    .initial = 0.5,
    .slider = {0, 3},
    .allowed = {0, 1e5}};
inline constexpr Parameter notice{
    .key = "notice",
    .label = QT_TRANSLATE_NOOP("model", "Food worth noticing"),
    .help = QT_TRANSLATE_NOOP("model", "A fish overlooks food unless it sees at least this many "
                                       "pieces, which spares the last cells of a colony."),
    .type = ValueType::Whole,
    .initial = 36,
    .slider = {1, 60},
    .allowed = {1, 1e6}};
inline constexpr Parameter starvation{
    .key = "starvation",
    .label = QT_TRANSLATE_NOOP("model", "Starvation"),
    .help = QT_TRANSLATE_NOOP("model", "A starving adult's chance of dying in a second."),
    .unit = "1/s",
    .initial = 0.04,
    .slider = {0, 0.5},
    .allowed = {0, 1000}};
inline constexpr Parameter breeding{
    .key = "breeding",
    .label = QT_TRANSLATE_NOOP("model", "Breeding"),
    .help = QT_TRANSLATE_NOOP(
        "model", "A sated adult's chance of breeding in a second, in a school that is well fed."),
    .unit = "1/s",
    .initial = 0.08,
    .slider = {0, 0.3},
    .allowed = {0, 1000}};
inline constexpr Parameter adultAge{
    .key = "adult_age",
    .label = QT_TRANSLATE_NOOP("model", "Age when grown"),
    .help = QT_TRANSLATE_NOOP("model", "How long the young take to grow up."),
    .unit = "s",
    .initial = 20,
    .slider = {1, 90},
    .allowed = {0.01, 1e5}};
inline constexpr Parameter food{
    .key = "food",
    .label = QT_TRANSLATE_NOOP("model", "Food"),
    .help = QT_TRANSLATE_NOOP("model", "What an adult is worth to whoever eats it."),
    .initial = 60,
    .slider = {0, 200},
    .allowed = {0, 1e6}};

inline constexpr std::array all{
    &schools,     &foundingSize, &splitSize,  &maxCount,   &speed,     &size,       &sight,
    &cohesion,    &alignment,    &separation, &hunger,     &curiosity, &divergence, &metabolism,
    &nourishment, &chewing,      &notice,     &starvation, &breeding,  &adultAge,   &food};

} // namespace biotope::fish::parameter
