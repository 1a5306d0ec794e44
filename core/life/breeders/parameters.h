#pragma once

#include "core/agents/kind_spec.h"

namespace biotope::breeders {

struct Parameters : ParameterList {
    ParameterHandle count = whole(
        "count", Text::mark("Count at the start"),
        Text::mark("How many small creatures the world starts with. With 0 it "
                   "starts empty, for placing clusters by hand."),
        {.initial = 1500, .slider = {0, 10000}, .allowed = {0, 2e6}, .effect = Effect::OnRestart});
    ParameterHandle species = whole(
        "species", Text::mark("Species at the start"),
        Text::mark("How many random species they belong to. Each starts in a homeland of its own."),
        {.initial = 8, .slider = {1, 50}, .allowed = {1, 1e5}, .effect = Effect::OnRestart});
    ParameterHandle minMass =
        whole("newborn_mass", Text::mark("Least newborn mass"),
              Text::mark("The mass of the lightest child. A parent must have twice this."),
              {.initial = 20, .slider = {2, 100}, .allowed = {1, 1e6}});
    ParameterHandle size = real(
        "size", Text::mark("Size"),
        Text::mark("The radius of a creature of the least newborn mass. Area grows with mass."),
        {.initial = 3, .slider = {1, 8}, .allowed = {0.01, 1000}, .unit = "u"});
    ParameterHandle view =
        real("view", Text::mark("View"), Text::mark("The view distance that middling genes give."),
             {.initial = 60, .slider = {10, 200}, .allowed = {0, 1e5}, .unit = "u"});
    ParameterHandle acceleration =
        real("acceleration", Text::mark("Acceleration"),
             Text::mark("The greatest acceleration of a creature of the least newborn mass."),
             {.initial = 260, .slider = {20, 1000}, .allowed = {0, 1e5}, .unit = "u/s²"});
    ParameterHandle friction =
        real("friction", Text::mark("Friction"),
             Text::mark("How quickly such a creature loses speed. Heavier ones lose it faster."),
             {.initial = 2.5, .slider = {0.2, 10}, .allowed = {0.01, 1000}, .unit = "1/s"});
    ParameterHandle fatigue = real(
        "fatigue", Text::mark("Fatigue"),
        Text::mark(
            "The share of its stamina that a creature spends in a second at full acceleration."),
        {.initial = 1.3, .slider = {0, 2}, .allowed = {0, 1000}, .unit = "1/s"});
    ParameterHandle recovery =
        real("recovery", Text::mark("Recovery"),
             Text::mark("The stamina that a second of rest restores. A creature's "
                        "greatest stamina is a tenth of its mass."),
             {.initial = 0.6, .slider = {0, 5}, .allowed = {0, 1e6}, .unit = "1/s"});
    ParameterHandle spoils =
        real("spoils", Text::mark("Spoils"),
             Text::mark(
                 "The share of its victim's mass that a killer takes. The rest lies as a cadaver."),
             {.initial = 0.5, .slider = {0, 1}, .allowed = {0, 1}});
    ParameterHandle virginityAge =
        real("virginity_age", Text::mark("Virginity age"),
             Text::mark("The age from which a creature can mate."),
             {.initial = 2, .slider = {0, 20}, .allowed = {0, 1e5}, .unit = "s"});
    ParameterHandle matingPause =
        real("mating_pause", Text::mark("Pause after mating"),
             Text::mark("How long parents wait before they can mate again."),
             {.initial = 0.5, .slider = {0, 10}, .allowed = {0, 1e5}, .unit = "s"});
    ParameterHandle incest =
        toggle("incest", Text::mark("Incest"),
               Text::mark("Two with identical individual genes can mate."), false);
    ParameterHandle mortal =
        toggle("mortal", Text::mark("Mortal"),
               Text::mark("A creature becomes a cadaver after its lifespan and a "
                          "random part of up to half as much again."),
               true);
    ParameterHandle lifespan =
        real("lifespan", Text::mark("Lifespan"),
             Text::mark("The least age at which a mortal creature dies."),
             {.initial = 30, .slider = {5, 200}, .allowed = {0, 1e5}, .unit = "s"});
    ParameterHandle inheritance =
        choice("inheritance", Text::mark("Inheritance"),
               Text::mark("A child takes each individual gene from either parent, "
                          "or their mean, or all from one parent."),
               {Text::mark("crossover"), Text::mark("blend"), Text::mark("one_parent")});
    ParameterHandle mutationRate =
        real("mutation_rate", Text::mark("Mutation rate"),
             Text::mark("The chance that one of a child's individual genes moves by one."),
             {.initial = 0.3, .slider = {0, 1}, .allowed = {0, 1}});
    ParameterHandle speciesMutationRate =
        real("species_mutation_rate", Text::mark("Species mutation rate"),
             Text::mark("The chance that one of a child's species genes does, "
                        "which makes it a stranger to its parents."),
             {.initial = 0.1, .slider = {0, 0.3}, .allowed = {0, 1}});
    ParameterHandle mutationSpell =
        real("mutation_spell", Text::mark("Mutation spell"),
             Text::mark("How long a species keeps producing the same mutant, so "
                        "that mutants can find mates. With 0 each is drawn anew."),
             {.initial = 60, .slider = {0, 300}, .allowed = {0, 1e9}, .unit = "s"});
    ParameterHandle speciesFactor =
        real("species_factor", Text::mark("Species factor"),
             Text::mark("How much the species' genes count in a trait."),
             {.initial = 0.7, .slider = {0, 2}, .allowed = {0, 10}});
    ParameterHandle individualFactor =
        real("individual_factor", Text::mark("Individual factor"),
             Text::mark("How much the individual's genes count in a trait."),
             {.initial = 0.3, .slider = {0, 2}, .allowed = {0, 10}});
    ParameterHandle food = real(
        "food", Text::mark("Food in a unit of mass"),
        Text::mark("The rate of exchange when breeders eat, or are eaten by, another population."),
        {.initial = 1, .slider = {0.1, 10}, .allowed = {0.001, 1000}});

    Parameters()
    {
        group(Text::mark("Body"), {minMass, size, view, food});
        group(Text::mark("Movement"), {acceleration, friction, fatigue, recovery});
        group(Text::mark("Breeding"), {virginityAge, matingPause, incest, mortal});
        group(Text::mark("Evolution"),
              {inheritance, speciesMutationRate, mutationSpell, speciesFactor, individualFactor});
        varyByPlace({count, view, acceleration, friction, fatigue, recovery, spoils, matingPause,
                     lifespan, mutationRate, speciesMutationRate});
    }
};
inline const Parameters parameter;

} // namespace biotope::breeders
