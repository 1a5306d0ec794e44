#include "core/scenario/drawables.h"

namespace biotope {

std::vector<Drawable> drawablesOf(const Scenario& scenario)
{
    std::vector<Drawable> all(1);
    all[0].key = "background";
    all[0].label = Text::tr("Background");
    all[0].colour = groundColour;
    for (const PopulationPlan& plan : scenario.populations) {
        all.push_back({{plan.serial},
                       plan.name,
                       shownName(plan.name),
                       plan.kind->appearance.colour,
                       plan.kind->appearance.colourModes,
                       plan.kind->appearance.lifelike});
        for (const Statistic& statistic : plan.kind->statistics) {
            all.back().charts.push_back(statistic.key);
        }
        for (const ExtraStatistic& extra : plan.kind->extras) {
            all.back().charts.push_back(extra.declared.key);
        }
        for (const HistogramSpec& histogram : plan.kind->histograms) {
            all.back().charts.push_back(histogram.key);
        }
        for (const Gene& gene : plan.kind->genetics.genes) {
            all.back().charts.push_back(gene.key);
        }
        for (const ChromosomeSpec& chromosome : plan.kind->genetics.chromosomes) {
            all.back().charts.push_back(chromosome.key);
        }
        for (const Lines& lines : plan.kind->appearance.lines) {
            all.push_back({{plan.serial, lines.key},
                           plan.name + '.' + lines.key,
                           shownName(plan.name) + ": " + lines.label,
                           lineColour});
        }
        for (const TrailChannel& trail : plan.kind->trails.inUse(plan.settings)) {
            all.push_back({{plan.serial, trail.key},
                           plan.name + '.' + trail.key,
                           shownName(plan.name) + ": " + translated(trail.label),
                           trail.colour});
        }
    }
    return all;
}

void giveOwnColours(Scenario& scenario)
{
    const auto& populations = scenario.populations;
    Looks& looks = scenario.looks;
    for (auto plan = populations.begin(); plan != populations.end(); ++plan) {
        const bool follows =
            std::ranges::find(populations, plan->kind, &PopulationPlan::kind) != plan;
        if (!follows || looks[{plan->serial}].colour) {
            continue;
        }
        Look& look = looks[{plan->serial}];
        const auto unused = [&] {
            std::vector<Colour> taken;
            for (const Drawable& drawable : drawablesOf(scenario)) {
                const auto chosen = looks.find(drawable.address);
                taken.push_back(chosen != looks.end()
                                    ? chosen->second.colour.value_or(drawable.colour)
                                    : drawable.colour);
            }
            return colourUnlike(taken);
        };
        look.colour = unused();
        // The other modes would paint over it.
        if (look.colourMode.empty() && std::ranges::count(plan->kind->appearance.colourModes,
                                                          oneColour.key, &ColourMode::key) > 0) {
            look.colourMode = oneColour.key;
        }

        for (const TrailChannel& trail : plan->kind->trails.inUse(plan->settings)) {
            std::optional<Colour>& colour = looks[{plan->serial, trail.key}].colour;
            colour = colour.value_or(unused());
        }
    }
}

} // namespace biotope
