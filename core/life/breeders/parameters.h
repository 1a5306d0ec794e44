#pragma once

#include "core/world/kind.h"

namespace biotope::breeders::parameter {

inline constexpr std::array inheritanceNames{QT_TRANSLATE_NOOP("model", "crossover"),
                                             QT_TRANSLATE_NOOP("model", "blend"),
                                             QT_TRANSLATE_NOOP("model", "one_parent")};

inline constexpr Parameter count{
    .key = "count",
    .label = QT_TRANSLATE_NOOP("model", "Count at the start"),
    .help = QT_TRANSLATE_NOOP("model", "How many small creatures the world starts with. With 0 it "
                                       "starts empty, for placing clusters by hand."),
    .type = ValueType::Whole,
    .initial = 1500,
    .slider = {0, 10000},
    .allowed = {0, 2e6},
    .effect = Effect::OnRestart,
    .bytesEach = 200};
inline constexpr Parameter species{
    .key = "species",
    .label = QT_TRANSLATE_NOOP("model", "Species at the start"),
    .help = QT_TRANSLATE_NOOP(
        "model", "How many random species they belong to. Each starts in a homeland of its own."),
    .type = ValueType::Whole,
    .initial = 8,
    .slider = {1, 50},
    .allowed = {1, 1e5},
    .effect = Effect::OnRestart};
inline constexpr Parameter minMass{
    .key = "newborn_mass",
    .label = QT_TRANSLATE_NOOP("model", "Least newborn mass"),
    .help = QT_TRANSLATE_NOOP("model",
                              "The mass of the lightest child. A parent must have twice this."),
    .type = ValueType::Whole,
    .initial = 20,
    .slider = {2, 100},
    .allowed = {1, 1e6}};
inline constexpr Parameter size{
    .key = "size",
    .label = QT_TRANSLATE_NOOP("model", "Size"),
    .help = QT_TRANSLATE_NOOP(
        "model", "The radius of a creature of the least newborn mass. Area grows with mass."),
    .initial = 3,
    .slider = {1, 8},
    .allowed = {0.01, 1000}};
inline constexpr Parameter view{
    .key = "view",
    .label = QT_TRANSLATE_NOOP("model", "View"),
    .help = QT_TRANSLATE_NOOP("model", "The view distance that middling genes give."),
    .initial = 60,
    .slider = {10, 200},
    .allowed = {0, 1e5}};
inline constexpr Parameter acceleration{
    .key = "acceleration",
    .label = QT_TRANSLATE_NOOP("model", "Acceleration"),
    .help = QT_TRANSLATE_NOOP("model",
                              "The greatest acceleration of a creature of the least newborn mass."),
    .unit = "1/s²",
    .initial = 260,
    .slider = {20, 1000},
    .allowed = {0, 1e5}};
inline constexpr Parameter friction{
    .key = "friction",
    .label = QT_TRANSLATE_NOOP("model", "Friction"),
    .help = QT_TRANSLATE_NOOP(
        "model", "How quickly such a creature loses speed. Heavier ones lose it faster."),
    .unit = "1/s",
    .initial = 2.5,
    .slider = {0.2, 10},
    .allowed = {0.01, 1000}};
inline constexpr Parameter fatigue{
    .key = "fatigue",
    .label = QT_TRANSLATE_NOOP("model", "Fatigue"),
    .help = QT_TRANSLATE_NOOP(
        "model",
        "The share of its stamina that a creature spends in a second at full acceleration."),
    .unit = "1/s",
    .initial = 1.3,
    .slider = {0, 2},
    .allowed = {0, 1000}};
inline constexpr Parameter recovery{
    .key = "recovery",
    .label = QT_TRANSLATE_NOOP("model", "Recovery"),
    .help = QT_TRANSLATE_NOOP("model", "The stamina that a second of rest restores. A creature's "
                                       "greatest stamina is a tenth of its mass."),
    .unit = "1/s",
    .initial = 0.6,
    .slider = {0, 5},
    .allowed = {0, 1e6}};
inline constexpr Parameter spoils{
    .key = "spoils",
    .label = QT_TRANSLATE_NOOP("model", "Spoils"),
    .help = QT_TRANSLATE_NOOP(
        "model", "The share of its victim's mass that a killer takes. The rest lies as a cadaver."),
    .initial = 0.5,
    .slider = {0, 1},
    .allowed = {0, 1}};
inline constexpr Parameter virginityAge{
    .key = "virginity_age",
    .label = QT_TRANSLATE_NOOP("model", "Virginity age"),
    .help = QT_TRANSLATE_NOOP("model", "The age from which a creature can mate."),
    .unit = "s",
    .initial = 2,
    .slider = {0, 20},
    .allowed = {0, 1e5}};
inline constexpr Parameter matingPause{
    .key = "mating_pause",
    .label = QT_TRANSLATE_NOOP("model", "Pause after mating"),
    .help = QT_TRANSLATE_NOOP("model", "How long parents wait before they can mate again."),
    .unit = "s",
    .initial = 0.5,
    .slider = {0, 10},
    .allowed = {0, 1e5}};
inline constexpr Parameter incest{
    .key = "incest",
    .label = QT_TRANSLATE_NOOP("model", "Incest"),
    .help = QT_TRANSLATE_NOOP("model", "Two with identical individual genes can mate."),
    .type = ValueType::Switch};
inline constexpr Parameter mortal{
    .key = "mortal",
    .label = QT_TRANSLATE_NOOP("model", "Mortal"),
    .help = QT_TRANSLATE_NOOP("model", "A creature becomes a cadaver after its lifespan and a "
                                       "random part of up to half as much again."),
    .type = ValueType::Switch,
    .initial = 1};
inline constexpr Parameter lifespan{
    .key = "lifespan",
    .label = QT_TRANSLATE_NOOP("model", "Lifespan"),
    .help = QT_TRANSLATE_NOOP("model", "The least age at which a mortal creature dies."),
    .unit = "s",
    .initial = 30,
    .slider = {5, 200},
    .allowed = {0, 1e5}};
inline constexpr Parameter inheritance{
    .key = "inheritance",
    .label = QT_TRANSLATE_NOOP("model", "Inheritance"),
    .help = QT_TRANSLATE_NOOP("model", "A child takes each individual gene from either parent, or "
                                       "their mean, or all from one parent."),
    .type = ValueType::Choice,
    .choices = inheritanceNames};
inline constexpr Parameter mutationRate{
    .key = "mutation_rate",
    .label = QT_TRANSLATE_NOOP("model", "Mutation rate"),
    .help = QT_TRANSLATE_NOOP("model",
                              "The chance that one of a child's individual genes moves by one."),
    .initial = 0.3,
    .slider = {0, 1},
    .allowed = {0, 1}};
inline constexpr Parameter speciesMutationRate{
    .key = "species_mutation_rate",
    .label = QT_TRANSLATE_NOOP("model", "Species mutation rate"),
    .help = QT_TRANSLATE_NOOP("model", "The chance that one of a child's species genes does, which "
                                       "makes it a stranger to its parents."),
    .initial = 0.1,
    .slider = {0, 0.3},
    .allowed = {0, 1}};
inline constexpr Parameter mutationSpell{
    .key = "mutation_spell",
    .label = QT_TRANSLATE_NOOP("model", "Mutation spell"),
    .help = QT_TRANSLATE_NOOP("model", "How long a species keeps producing the same mutant, so "
                                       "that mutants can find mates. With 0 each is drawn anew."),
    .unit = "s",
    .initial = 60,
    .slider = {0, 300},
    .allowed = {0, 1e9}};
inline constexpr Parameter speciesFactor{
    .key = "species_factor",
    .label = QT_TRANSLATE_NOOP("model", "Species factor"),
    .help = QT_TRANSLATE_NOOP("model", "How much the species' genes count in a trait."),
    .initial = 0.7,
    .slider = {0, 2},
    .allowed = {0, 10}};
inline constexpr Parameter individualFactor{
    .key = "individual_factor",
    .label = QT_TRANSLATE_NOOP("model", "Individual factor"),
    .help = QT_TRANSLATE_NOOP("model", "How much the individual's genes count in a trait."),
    .initial = 0.3,
    .slider = {0, 2},
    .allowed = {0, 10}};
inline constexpr Parameter food{
    .key = "food",
    .label = QT_TRANSLATE_NOOP("model", "Food in a unit of mass"),
    .help = QT_TRANSLATE_NOOP(
        "model", "The rate of exchange when breeders eat, or are eaten by, another population."),
    .initial = 1,
    .slider = {0.1, 10},
    .allowed = {0.001, 1000}};

inline constexpr std::array all{&count,         &species,       &minMass,
                                &size,          &view,          &acceleration,
                                &friction,      &fatigue,       &recovery,
                                &spoils,        &virginityAge,  &matingPause,
                                &incest,        &mortal,        &lifespan,
                                &inheritance,   &mutationRate,  &speciesMutationRate,
                                &mutationSpell, &speciesFactor, &individualFactor,
                                &food};

} // namespace biotope::breeders::parameter
