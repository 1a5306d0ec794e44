#pragma once

#include "core/agents/senses.h"

namespace biotope::swimmers {

struct Parameters : ParameterList {
    ParameterHandle count = whole(
        "count", Text::mark("Count at the start"),
        Text::mark("How many swimmers with random bodies the world starts with."),
        {.initial = 300, .slider = {10, 1000}, .allowed = {0, 1e6}, .effect = Effect::OnRestart});
    ParameterHandle maxCount = whole("max_count", Text::mark("Largest count"),
                                     Text::mark("Nobody breeds while there are this many."),
                                     {.initial = 3000, .slider = {1, 5000}, .allowed = {0, 1e6}});
    ParameterHandle mutationRate =
        real("mutation_rate", Text::mark("Mutation rate"),
             Text::mark("The chance that each number of a child's body changes a little."),
             {.initial = 0.15, .slider = {0, 0.5}, .allowed = {0, 1}});
    ParameterHandle limbMutation = real("limb_mutation", Text::mark("Limb mutation"),
                                        Text::mark("The chance that a child gains or loses a limb, "
                                                   "or that one becomes or stops being a pair."),
                                        {.initial = 0.14, .slider = {0, 0.5}, .allowed = {0, 1}});
    ParameterHandle thickness = real("thickness", Text::mark("Thickness of the water"),
                                     Text::mark("Thick water makes the same stroke cost more. It "
                                                "does not change how far the stroke leads."),
                                     {.initial = 1, .slider = {0, 10}, .allowed = {0, 1e4}});
    ParameterHandle grip = real("grip", Text::mark("Grip of the water"),
                                Text::mark("How many times a limb's drag along itself its drag "
                                           "sideways is. At 1, nothing can swim."),
                                {.initial = 20, .slider = {1, 40}, .allowed = {1, 1000}});
    ParameterHandle cost =
        real("cost", Text::mark("Cost of living"),
             Text::mark("The energy that any swimmer loses in a second."),
             {.initial = 0.3, .slider = {0, 2}, .allowed = {0, 1e6}, .unit = "1/s"});
    ParameterHandle lengthCost =
        real("length_cost", Text::mark("Cost of length"),
             Text::mark("The energy that each unit of length of its limbs costs in a second."),
             {.initial = 0.012, .slider = {0, 0.05}, .allowed = {0, 1e4}, .unit = "1/s"});
    ParameterHandle strokeCost =
        real("stroke_cost", Text::mark("Cost of strokes"),
             Text::mark("The energy that a million units of work against the water cost."),
             {.initial = 2, .slider = {0, 10}, .allowed = {0, 1e6}});
    ParameterHandle eatGain = real(
        "eat_gain", Text::mark("Gain from prey"),
        Text::mark(
            "How many times its prey's food a swimmer gains. Plants and algae give all of theirs."),
        {.initial = 0.5, .slider = {0, 2}, .allowed = {0, 100}});
    ParameterHandle energy =
        real("energy", Text::mark("Energy at birth"),
             Text::mark("What a parent hands to a child, as soon as it has twice this."),
             {.initial = 50, .slider = {10, 200}, .allowed = {0.01, 1e6}});
    ParameterHandle lifespan =
        real("lifespan", Text::mark("Lifespan"),
             Text::mark("The age at which a swimmer dies. With 0 none dies of age."),
             {.initial = 120, .slider = {0, 300}, .allowed = {0, 1e5}, .unit = "s"});
    ParameterHandle restart = toggle(
        "restart", Text::mark("Start anew"),
        Text::mark("After an extinction the population starts again from random genes."), true);
    ParameterHandle mouth = real(
        "mouth", Text::mark("Mouth"),
        Text::mark("The radius of the head, with which a swimmer eats and by which it is caught."),
        {.initial = 5, .slider = {1, 20}, .allowed = {0.01, 1000}, .unit = "u"});
    ParameterHandle headFirst = toggle(
        "head_first", Text::mark("Eat head first"),
        Text::mark(
            "A swimmer eats only while it makes headway, so none gains by swimming tail first."),
        true);
    ParameterHandle sight =
        real("sight", Text::mark("Sight"),
             Text::mark("How far a swimmer senses food, threats and walls."),
             {.initial = 160, .slider = {20, 400}, .allowed = {0, 1e5}, .unit = "u"});
    ParameterHandle blind = add(blindness);
    ParameterHandle weightMutation =
        real("weight_mutation", Text::mark("Weight mutation"),
             Text::mark("The chance that each weight and bias of a child's brain changes."),
             {.initial = 0.15, .slider = {0, 0.5}, .allowed = {0, 1}});
    ParameterHandle weightStep = real("weight_step", Text::mark("Weight step"),
                                      Text::mark("The standard deviation of such a change."),
                                      {.initial = 0.4, .slider = {0, 2}, .allowed = {0, 1000}});
    ParameterHandle structureMutation =
        real("structure_mutation", Text::mark("Structure mutation"),
             Text::mark("The chance that a child's brain gains, loses or alters a neuron, a "
                        "connection or a gate."),
             {.initial = 0.15, .slider = {0, 1}, .allowed = {0, 1}});
    ParameterHandle maxHidden = whole("max_hidden", Text::mark("Most hidden neurons"),
                                      Text::mark("A brain grows no more neurons than this, and no "
                                                 "more than 128 connections plus 6 for each."),
                                      {.initial = 12, .slider = {0, 100}, .allowed = {0, 1000}});
    ParameterHandle speciesDistance = real(
        "species_distance", Text::mark("Species distance"),
        Text::mark("How far a child's body may be from the founder of a species for it to belong."),
        {.initial = 1.5, .slider = {0.3, 4}, .allowed = {0, 1e6}});

    Parameters()
    {
        group(Text::mark("Energy"), {cost, lengthCost, strokeCost, eatGain, energy});
        group(Text::mark("Body"), {lifespan, mouth, headFirst});
        group(Text::mark("Senses"), {sight, blind});
        group(Text::mark("Breeding"), {maxCount, restart});
        group(Text::mark("Evolution"),
              {weightMutation, weightStep, structureMutation, maxHidden, speciesDistance});
        varyByPlace({count, mutationRate, limbMutation, thickness, grip, cost, lengthCost,
                     strokeCost, lifespan, sight});
    }
};
inline const Parameters parameter;

} // namespace biotope::swimmers
