#pragma once

#include "core/agents/kind_spec.h"
#include "core/agents/senses.h"

namespace biotope::hunters {

struct Parameters : ParameterList {
    ParameterHandle count = whole(
        "count", Text::mark("Count at the start"),
        Text::mark(
            "How many hunters the world starts with, and starts anew with after an extinction."),
        {.initial = 150, .slider = {75, 250}, .allowed = {0, 1e6}, .effect = Effect::OnRestart});
    ParameterHandle maxCount = whole("max_count", Text::mark("Largest count"),
                                     Text::mark("Nobody breeds while there are this many."),
                                     {.initial = 512, .slider = {1, 5000}, .allowed = {0, 1e6}});
    ParameterHandle mutationRate =
        real("mutation_rate", Text::mark("Mutation rate"),
             Text::mark("The chance that each body gene of a child is drawn anew."),
             {.initial = 0.1, .slider = {0, 0.5}, .allowed = {0, 1}});
    ParameterHandle reproductionRate =
        real("reproduction_rate", Text::mark("Reproduction rate"),
             Text::mark("A hunter's chance of breeding in a second."),
             {.initial = 0.25, .slider = {0, 0.5}, .allowed = {0, 1e4}, .unit = "1/s"});
    ParameterHandle size = real(
        "size", Text::mark("Size"), Text::mark("The diameter of a hunter whose size gene is 1."),
        {.initial = 40, .slider = {25, 75}, .allowed = {0.01, 1e4}, .unit = "u"});
    ParameterHandle health =
        real("health", Text::mark("Health"),
             Text::mark("The health at birth of a hunter whose size gene is 1."),
             {.initial = 100, .slider = {75, 150}, .allowed = {0.01, 1e6}});
    ParameterHandle geneMin = real("gene_min", Text::mark("Smallest gene"),
                                   Text::mark("The least value that a new gene can have."),
                                   {.initial = 0.2, .slider = {0.01, 0.5}, .allowed = {0.001, 1}});
    ParameterHandle eatGain = real("eat_gain", Text::mark("Gain from prey"),
                                   Text::mark("How many times its prey's health a hunter gains."),
                                   {.initial = 1, .slider = {1, 2}, .allowed = {0, 100}});
    ParameterHandle eatRatio = real("eat_ratio", Text::mark("Size needed to eat"),
                                    Text::mark("How many times its prey's size a hunter must be."),
                                    {.initial = 1.2, .slider = {1, 2}, .allowed = {1, 100}});
    ParameterHandle cost =
        real("cost", Text::mark("Cost of size"),
             Text::mark("The health that a hunter whose size gene is 1 loses in a second."),
             {.initial = 15, .slider = {10, 25}, .allowed = {0, 1e6}, .unit = "1/s"});
    ParameterHandle speed =
        real("speed", Text::mark("Speed"),
             Text::mark("The top speed of a hunter whose agility gene is 1."),
             {.initial = 500, .slider = {450, 550}, .allowed = {0, 1e5}, .unit = "u/s"});
    ParameterHandle turn =
        real("turn", Text::mark("Turn rate"),
             Text::mark("How quickly a hunter whose agility gene is 1 can turn."),
             {.initial = 4, .slider = {1, 8}, .allowed = {0, 1000}, .unit = "rad/s"});
    ParameterHandle sight =
        real("sight", Text::mark("Sight"),
             Text::mark("The length of the rays of a hunter whose sight gene is 1."),
             {.initial = 200, .slider = {50, 500}, .allowed = {0, 1e5}, .unit = "u"});
    ParameterHandle sightCost =
        real("sight_cost", Text::mark("Cost of sight"),
             Text::mark("The health that rays of length 150 cost in a second."),
             {.initial = 0.5, .slider = {0.1, 2}, .allowed = {0, 1e6}, .unit = "1/s"});
    ParameterHandle moveCost =
        real("move_cost", Text::mark("Cost of moving"),
             Text::mark("The health that the greatest speed costs in a second. "
                        "Half the speed costs a quarter."),
             {.initial = 0, .slider = {0, 10}, .allowed = {0, 1e6}, .unit = "1/s"});
    ParameterHandle lifespan =
        real("lifespan", Text::mark("Lifespan"),
             Text::mark("The age at which a hunter dies. With 0 none dies of age."),
             {.initial = 0, .slider = {0, 300}, .allowed = {0, 1e5}, .unit = "s"});
    ParameterHandle grazingPenalty = real(
        "grazing_penalty", Text::mark("Grazing penalty"),
        Text::mark(
            "The share of a plant's food that the largest hunters lose, so that they must hunt."),
        {.initial = 0, .slider = {0, 2}, .allowed = {0, 5}});
    ParameterHandle paidBreeding = toggle(
        "paid_breeding", Text::mark("Paid breeding"),
        Text::mark(
            "A parent needs twice its birth health, and hands one birth health to the child."),
        false);
    ParameterHandle senseGenes =
        toggle("sense_genes", Text::mark("Sense genes"),
               Text::mark("A ray tells food, prey, threats and others apart, and "
                          "reports their size and agility."),
               false, Effect::OnRestart);
    ParameterHandle eyeGenes =
        toggle("eye_genes", Text::mark("Eye genes"),
               Text::mark("Two more genes set the number of rays and their spread. "
                          "More and wider rays cost more."),
               false);
    ParameterHandle sexual =
        toggle("sexual", Text::mark("Sexual"),
               Text::mark("A parent mixes its genes and brain with those of the nearest "
                          "hunter of its species in sight, if there is one."),
               false);
    ParameterHandle cannibal =
        toggle("cannibal", Text::mark("Eat one another"),
               Text::mark("Large hunters eat the small ones of their own population."), true);
    ParameterHandle restart = toggle(
        "restart", Text::mark("Start anew"),
        Text::mark("After an extinction the population starts again from random genes."), true);
    ParameterHandle weightMutation =
        real("weight_mutation", Text::mark("Weight mutation"),
             Text::mark("The chance that each weight and bias of a child's brain changes."),
             {.initial = 0.1, .slider = {0, 0.5}, .allowed = {0, 1}});
    ParameterHandle weightStep = real("weight_step", Text::mark("Weight step"),
                                      Text::mark("The standard deviation of such a change."),
                                      {.initial = 0.4, .slider = {0, 2}, .allowed = {0, 1000}});
    ParameterHandle structureMutation =
        real("structure_mutation", Text::mark("Structure mutation"),
             Text::mark("The chance that a child's brain gains, loses or alters a "
                        "neuron, a connection or a gate."),
             {.initial = 0.3, .slider = {0, 1}, .allowed = {0, 1}});
    ParameterHandle maxHidden =
        whole("max_hidden", Text::mark("Most hidden neurons"),
              Text::mark("A brain grows no more neurons than this, and no more "
                         "than 128 connections plus 6 for each."),
              {.initial = 24, .slider = {0, 100}, .allowed = {0, 1000}});
    ParameterHandle speciesDistance =
        real("species_distance", Text::mark("Species distance"),
             Text::mark("How far a child's brain and body may be from the founder "
                        "of a species for it to belong."),
             {.initial = 1, .slider = {0.3, 3}, .allowed = {0, 1e6}});

    ParameterHandle eyes =
        choice("eyes", Text::mark("Eyes"),
               Text::mark("A ray meets only what lies on it. A sector takes in all that lies in "
                          "its direction, with a channel for each class of thing."),
               {Text::mark("rays"), Text::mark("sectors")});
    ParameterHandle symmetric =
        toggle("symmetric", Text::mark("Symmetric"),
               Text::mark("The brain also runs on the mirror image of what it sees, so what it "
                          "learns for one side holds for both."),
               false);
    ParameterHandle blind = add(blindness);

    Parameters()
    {
        markAdded({eyes, symmetric, blind});
        group(Text::mark("Body"), {size, health, geneMin, turn, lifespan});
        group(Text::mark("Senses"), {sight, senseGenes, eyeGenes, eyes, symmetric, blind});
        group(Text::mark("Energy"),
              {eatGain, eatRatio, sightCost, moveCost, grazingPenalty, cannibal});
        group(Text::mark("Breeding"), {maxCount, paidBreeding, sexual, restart});
        group(Text::mark("Evolution"),
              {weightMutation, weightStep, structureMutation, maxHidden, speciesDistance});
        varyByPlace({count, mutationRate, reproductionRate, eatGain, cost, speed, turn, sight,
                     sightCost, moveCost, lifespan, grazingPenalty, weightMutation, weightStep,
                     structureMutation});
    }
};
inline const Parameters parameter;

} // namespace biotope::hunters
