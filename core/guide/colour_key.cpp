#include "core/guide/colour_key.h"
#include "core/picture/scene.h"
#include "core/scenario/scenario.h"

namespace biotope {

namespace {

std::vector<Colour> scaleOf(ColourMode::Legend legend, Palette palette)
{
    constexpr int samples = 24;
    std::vector<Colour> colours;
    for (int sample = 0; sample < samples; ++sample) {
        const float share = (float(sample) + 0.5F) / samples;
        colours.push_back(legend == ColourMode::Legend::Scale  ? scaleColour(share)
                          : legend == ColourMode::Legend::Heat ? heatColour(share)
                          : legend == ColourMode::Legend::Wheel
                              ? wheelColour(direction(share * fullTurn))
                              : palette.distinct(1 + std::uint64_t(share * 6)));
    }
    return colours;
}

KeyLine lineOf(const std::string& name, const ColourMode& mode, Colour plain, Palette palette)
{
    if (mode.legend == ColourMode::Legend::Plain) {
        return {name, {plain}};
    }
    // Rules that colour their agents and have no legend leave nothing to say.
    if (mode.legend == ColourMode::Legend::Note && mode.low.empty()) {
        return {name};
    }
    return {name + " · " + translated(mode.label) + ": " + translated(mode.low),
            mode.legend == ColourMode::Legend::Note ? std::vector<Colour>()
                                                    : scaleOf(mode.legend, palette),
            translated(mode.high)};
}

} // namespace

std::vector<KeyLine> colourKeyOf(const Scenario& scenario, const SceneRequest& view)
{
    std::vector<KeyLine> lines;
    for (const PopulationPlan& plan : scenario.populations) {
        if (!view.lookOf({plan.serial}).visible ||
            plan.kind->topology.form == Topology::Form::Single) {
            continue;
        }
        const Appearance& appearance = plan.kind->appearance;
        const std::string name = shownName(plan.name);
        const ColourMode& mode = view.colourModeOf(plan.serial, appearance.colourModes);
        if (appearance.legend.empty() || &mode != &appearance.colourModes.front()) {
            lines.push_back(
                lineOf(name, mode, view.colourOf({plan.serial}, appearance.colour), view.palette));
        } else {
            for (const auto& [meaning, colour] : appearance.legend) {
                lines.push_back({name + " · " + translatedContent(meaning), {colour}});
            }
        }
        for (const TrailChannel& trail : plan.kind->trails.inUse(plan.settings)) {
            if (const Address own{plan.serial, trail.key}; view.lookOf(own).visible) {
                lines.push_back(
                    {name + " · " + translated(trail.label), {view.colourOf(own, trail.colour)}});
            }
        }
    }
    return lines;
}

} // namespace biotope
