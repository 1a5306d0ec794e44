#pragma once

#include "core/base/parameter.h"

#include <QtGlobal>

#include <array>

namespace biotope::hunters::parameter {

inline constexpr Parameter count{
    .key = "count",
    .label = QT_TRANSLATE_NOOP("model", "Count at the start"),
    .help = QT_TRANSLATE_NOOP(
        "model",
        "How many hunters the world starts with, and starts anew with after an extinction."),
    .type = ValueType::Whole,
    .initial = 150,
    .slider = {75, 250},
    .allowed = {0, 1e6},
    .effect = Effect::OnRestart,
    .bytesEach = 3000};
inline constexpr Parameter maxCount{
    .key = "max_count",
    .label = QT_TRANSLATE_NOOP("model", "Largest count"),
    .help = QT_TRANSLATE_NOOP("model", "Nobody breeds while there are this many."),
    .type = ValueType::Whole,
    .initial = 512,
    .slider = {1, 5000},
    .allowed = {0, 1e6},
    .bytesEach = 3000};
inline constexpr Parameter mutationRate{
    .key = "mutation_rate",
    .label = QT_TRANSLATE_NOOP("model", "Mutation rate"),
    .help = QT_TRANSLATE_NOOP("model", "The chance that each body gene of a child is drawn anew."),
    .initial = 0.1,
    .slider = {0, 0.5},
    .allowed = {0, 1}};
inline constexpr Parameter reproductionRate{
    .key = "reproduction_rate",
    .label = QT_TRANSLATE_NOOP("model", "Reproduction rate"),
    .help = QT_TRANSLATE_NOOP("model", "A hunter's chance of breeding in a second."),
    .unit = "1/s",
    .initial = 0.25,
    .slider = {0, 0.5},
    .allowed = {0, 1e4}};
inline constexpr Parameter size{
    .key = "size",
    .label = QT_TRANSLATE_NOOP("model", "Size"),
    .help = QT_TRANSLATE_NOOP("model", "The diameter of a hunter whose size gene is 1."),
    .initial = 40,
    .slider = {25, 75},
    .allowed = {0.01, 1e4}};
inline constexpr Parameter health{
    .key = "health",
    .label = QT_TRANSLATE_NOOP("model", "Health"),
    .help = QT_TRANSLATE_NOOP("model", "The health at birth of a hunter whose size gene is 1."),
    .initial = 100,
    .slider = {75, 150},
    .allowed = {0.01, 1e6}};
inline constexpr Parameter geneMin{
    .key = "gene_min",
    .label = QT_TRANSLATE_NOOP("model", "Smallest gene"),
    .help = QT_TRANSLATE_NOOP("model", "The least value that a new gene can have."),
    .initial = 0.2,
    .slider = {0.01, 0.5},
    .allowed = {0.001, 1}};
inline constexpr Parameter eatGain{
    .key = "eat_gain",
    .label = QT_TRANSLATE_NOOP("model", "Gain from prey"),
    .help = QT_TRANSLATE_NOOP("model", "How many times its prey's health a hunter gains."),
    .initial = 1,
    .slider = {1, 2},
    .allowed = {0, 100}};
inline constexpr Parameter eatRatio{
    .key = "eat_ratio",
    .label = QT_TRANSLATE_NOOP("model", "Size needed to eat"),
    .help = QT_TRANSLATE_NOOP("model", "How many times its prey's size a hunter must be."),
    .initial = 1.2,
    .slider = {1, 2},
    .allowed = {1, 100}};
inline constexpr Parameter cost{
    .key = "cost",
    .label = QT_TRANSLATE_NOOP("model", "Cost of size"),
    .help = QT_TRANSLATE_NOOP("model",
                              "The health that a hunter whose size gene is 1 loses in a second."),
    .unit = "1/s",
    .initial = 15,
    .slider = {10, 25},
    .allowed = {0, 1e6}};
inline constexpr Parameter speed{
    .key = "speed",
    .label = QT_TRANSLATE_NOOP("model", "Speed"),
    .help = QT_TRANSLATE_NOOP("model", "The top speed of a hunter whose agility gene is 1."),
    .unit = "1/s",
    .initial = 500,
    .slider = {450, 550},
    .allowed = {0, 1e5}};
inline constexpr Parameter turn{
    .key = "turn",
    .label = QT_TRANSLATE_NOOP("model", "Turn rate"),
    .help = QT_TRANSLATE_NOOP("model", "How quickly a hunter whose agility gene is 1 can turn."),
    .unit = "rad/s",
    .initial = 4,
    .slider = {1, 8},
    .allowed = {0, 1000}};
inline constexpr Parameter sight{
    .key = "sight",
    .label = QT_TRANSLATE_NOOP("model", "Sight"),
    .help = QT_TRANSLATE_NOOP("model", "The length of the rays of a hunter whose sight gene is 1."),
    .initial = 200,
    .slider = {50, 500},
    .allowed = {0, 1e5}};
inline constexpr Parameter sightCost{
    .key = "sight_cost",
    .label = QT_TRANSLATE_NOOP("model", "Cost of sight"),
    .help = QT_TRANSLATE_NOOP("model", "The health that rays of length 150 cost in a second."),
    .unit = "1/s",
    .initial = 0.5,
    .slider = {0.1, 2},
    .allowed = {0, 1e6}};
inline constexpr Parameter moveCost{
    .key = "move_cost",
    .label = QT_TRANSLATE_NOOP("model", "Cost of moving"),
    .help = QT_TRANSLATE_NOOP(
        "model",
        "The health that the greatest speed costs in a second. Half the speed costs a quarter."),
    .unit = "1/s",
    .initial = 0,
    .slider = {0, 10},
    .allowed = {0, 1e6}};
inline constexpr Parameter lifespan{
    .key = "lifespan",
    .label = QT_TRANSLATE_NOOP("model", "Lifespan"),
    .help = QT_TRANSLATE_NOOP("model", "The age at which a hunter dies. With 0 none dies of age."),
    .unit = "s",
    .initial = 0,
    .slider = {0, 300},
    .allowed = {0, 1e5}};
inline constexpr Parameter grazingPenalty{
    .key = "grazing_penalty",
    .label = QT_TRANSLATE_NOOP("model", "Grazing penalty"),
    .help = QT_TRANSLATE_NOOP(
        "model",
        "The share of a plant's food that the largest hunters lose, so that they must hunt."),
    .initial = 0,
    .slider = {0, 1},
    .allowed = {0, 1}};
inline constexpr Parameter paidBreeding{
    .key = "paid_breeding",
    .label = QT_TRANSLATE_NOOP("model", "Paid breeding"),
    .help = QT_TRANSLATE_NOOP(
        "model", "A parent needs twice its birth health, and hands one birth health to the child."),
    .type = ValueType::Switch};
inline constexpr Parameter senseGenes{
    .key = "sense_genes",
    .label = QT_TRANSLATE_NOOP("model", "Sense genes"),
    .help = QT_TRANSLATE_NOOP(
        "model",
        "A ray tells food, prey, threats and others apart, and reports their size and agility."),
    .type = ValueType::Switch,
    .effect = Effect::OnRestart};
inline constexpr Parameter eyeGenes{
    .key = "eye_genes",
    .label = QT_TRANSLATE_NOOP("model", "Eye genes"),
    .help = QT_TRANSLATE_NOOP(
        "model",
        "Two more genes set the number of rays and their spread. More and wider rays cost more."),
    .type = ValueType::Switch};
inline constexpr Parameter sexual{
    .key = "sexual",
    .label = QT_TRANSLATE_NOOP("model", "Sexual"),
    .help = QT_TRANSLATE_NOOP("model", "A parent mixes its genes and brain with those of the "
                                       "nearest hunter of its species in sight, if there is one."),
    .type = ValueType::Switch};
inline constexpr Parameter cannibal{
    .key = "cannibal",
    .label = QT_TRANSLATE_NOOP("model", "Eat one another"),
    .help = QT_TRANSLATE_NOOP("model", "Large hunters eat the small ones of their own population."),
    .type = ValueType::Switch,
    .initial = 1};
inline constexpr Parameter restart{
    .key = "restart",
    .label = QT_TRANSLATE_NOOP("model", "Start anew"),
    .help = QT_TRANSLATE_NOOP("model",
                              "After an extinction the population starts again from random genes."),
    .type = ValueType::Switch,
    .initial = 1};
inline constexpr Parameter weightMutation{
    .key = "weight_mutation",
    .label = QT_TRANSLATE_NOOP("model", "Weight mutation"),
    .help = QT_TRANSLATE_NOOP("model",
                              "The chance that each weight and bias of a child's brain changes."),
    .initial = 0.1,
    .slider = {0, 0.5},
    .allowed = {0, 1}};
inline constexpr Parameter weightStep{
    .key = "weight_step",
    .label = QT_TRANSLATE_NOOP("model", "Weight step"),
    .help = QT_TRANSLATE_NOOP("model", "The standard deviation of such a change."),
    .initial = 0.4,
    .slider = {0, 2},
    .allowed = {0, 1000}};
inline constexpr Parameter structureMutation{
    .key = "structure_mutation",
    .label = QT_TRANSLATE_NOOP("model", "Structure mutation"),
    .help = QT_TRANSLATE_NOOP(
        "model",
        "The chance that a child's brain gains, loses or alters a neuron, a connection or a gate."),
    .initial = 0.3,
    .slider = {0, 1},
    .allowed = {0, 1}};
inline constexpr Parameter maxHidden{
    .key = "max_hidden",
    .label = QT_TRANSLATE_NOOP("model", "Most hidden neurons"),
    .help = QT_TRANSLATE_NOOP("model", "A brain grows no more neurons than this, and no more than "
                                       "128 connections plus 6 for each."),
    .type = ValueType::Whole,
    .initial = 24,
    .slider = {0, 100},
    .allowed = {0, 1000}};
inline constexpr Parameter speciesDistance{
    .key = "species_distance",
    .label = QT_TRANSLATE_NOOP("model", "Species distance"),
    .help = QT_TRANSLATE_NOOP(
        "model",
        "How far a child's brain and body may be from the founder of a species for it to belong."),
    .initial = 1,
    .slider = {0.3, 3},
    .allowed = {0, 1e6}};

inline constexpr std::array all{&count,          &maxCount,
                                &mutationRate,   &reproductionRate,
                                &size,           &health,
                                &geneMin,        &eatGain,
                                &eatRatio,       &cost,
                                &speed,          &turn,
                                &sight,          &sightCost,
                                &moveCost,       &lifespan,
                                &grazingPenalty, &paidBreeding,
                                &senseGenes,     &eyeGenes,
                                &sexual,         &cannibal,
                                &restart,        &weightMutation,
                                &weightStep,     &structureMutation,
                                &maxHidden,      &speciesDistance};

} // namespace biotope::hunters::parameter
