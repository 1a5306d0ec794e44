#include "app/web/page_run.h"
#include "app/web/views.h"
#include "core/base/version.h"
#include "core/guide/colour_key.h"
#include "core/guide/preset_page.h"
#include "core/guide/zone_names.h"
#include "core/scenario/keys.h"

#include <nlohmann/json.hpp>

namespace biotope {

namespace {

Json controlView(const ShownControl& control, const Trials& trials)
{
    Json view{{"key", control.key}, {"label", control.label}, {"help", control.help}};
    if (!control.number) {
        return view;
    }
    const Parameter& parameter = *control.number->parameter;
    const auto chosen = trials.next().values.find(control.key);
    const double value =
        chosen != trials.next().values.end() ? chosen->second : control.number->value;
    const Range slider = sliderAround(parameter, control.number->value);
    Json choices = Json::array();
    for (size_t index = 0; index < parameter.choices.size(); ++index) {
        choices.push_back(
            {{"word", parameter.choices[index]}, {"label", shownValue(parameter, double(index))}});
    }
    constexpr std::array types{"real", "whole", "switch", "choice"};
    view["number"] = {{"type", types[size_t(parameter.type)]},
                      {"unit", translated(parameter.unit)},
                      {"value", value},
                      {"original", parameter.text(control.number->value)},
                      {"isChanged", value != control.number->value},
                      {"low", std::min(slider.low, value)},
                      {"high", std::max(slider.high, value)},
                      {"choices", choices}};
    return view;
}

/// For a world without a lesson: the telling ones first, and then the rest.
std::array<std::vector<ShownControl>, 2> usualControls(const PageRun& page)
{
    const WorldState& start = *page.trials().next().start;
    const Scenario& scenario = start.scenario;
    const Strings telling = tellingKeys(page.annotations(), scenario);
    Strings keys = telling;
    for (const Scenario::Entry& entry : allEntries(scenario)) {
        // A replayed run may have thousands of events.
        if (constexpr size_t most = 400; keys.size() < most) {
            keys.push_back(entry.key());
        }
    }
    removeDuplicates(keys);
    std::array<std::vector<ShownControl>, 2> controls{ShownControl::buttonsOf(scenario)};
    for (const std::string& key : keys) {
        const ShownControl control = ShownControl::of(scenario, {key});
        const Scenario::Entry entry = scenario.entry(key);
        if (scenario.habitat.cycleOf(key) == nullptr &&
            (start.tables.empty() || entry.parameter->effect == Effect::Live)) {
            const bool isFirst = telling.empty()
                                     ? entry.population != noPopulation &&
                                           entry.parameter->group.empty() && controls[0].size() < 5
                                     : contains(telling, key);
            controls[isFirst ? 0 : 1].push_back(control);
        }
    }
    return controls;
}

void addControls(Json& view, const PageRun& page)
{
    const Lesson& lesson = page.annotations().lesson;
    std::array<std::vector<ShownControl>, 2> controls;
    if (lesson.empty()) {
        controls = usualControls(page);
    }
    std::ranges::copy_if(page.trials().controls(), std::back_inserter(controls[0]),
                         [&](const ShownControl& control) {
                             return std::ranges::count(lesson.controls, control.key,
                                                       &Lesson::Control::key) > 0;
                         });
    for (const auto& [name, list] :
         {std::pair{"controls", controls[0]}, {"moreControls", controls[1]}}) {
        view[name] = Json::array();
        for (const ShownControl& control : list) {
            view[name].push_back(controlView(control, page.trials()));
        }
    }
}

Json legendView(const Scenario& scenario, const SceneRequest& view)
{
    Json lines = Json::array();
    for (const KeyLine& line : colourKeyOf(scenario, view)) {
        Strings colours;
        std::ranges::transform(line.colours, std::back_inserter(colours), hexOf);
        lines.push_back({{"before", line.before}, {"colours", colours}, {"after", line.after}});
    }
    return lines;
}

Json zonesView(const Scenario& scenario)
{
    Json zones = Json::array();
    const auto places = placesOfZoneNames(scenario);
    for (size_t zone = 0; zone < places.size(); ++zone) {
        if (const std::optional<Vec2> place = places[zone]) {
            zones.push_back({{"name", shownName(scenario.habitat.zones[zone].name)},
                             {"x", place->x},
                             {"y", place->y}});
        }
    }
    return zones;
}

} // namespace

Json worldView(const PageRun& page)
{
    const Scenario& scenario = page.run().world().scenario();
    const Annotations& annotations = page.annotations();
    const TrialStart& next = page.trials().next();
    Json view{{"title", translatedContent(annotations.title)},
              {"notes", annotations.notes},
              {"isLesson", !annotations.lesson.empty()},
              {"pages", Json::array()},
              {"legend", legendView(scenario, page.request().scene)},
              {"zones", zonesView(scenario)},
              {"rules", Json::array()},
              {"aspect", scenario.arena().shape == Shape::Circle
                             ? 1
                             : scenario.arena().width / scenario.arena().height},
              {"seed", toText(next.seed)},
              {"changes", Json::object()},
              {"waits", page.trials().waits()},
              {"version", buildVersion()}};
    for (const Lesson::Page& each : annotations.lesson.pages) {
        view["pages"].push_back({{"text", pageText(each)}, {"until", each.until}});
    }
    if (annotations.lesson.pages.empty()) {
        view["pages"].push_back(
            {{"text", pageText(annotations, scenario, Front::Browser)}, {"until", 0}});
    }
    for (const RulesFile& file :
         scenario.rules ? scenario.rules->files() : std::vector<RulesFile>()) {
        view["rules"].push_back({{"name", file.name}, {"text", file.text}});
    }
    for (const auto& [key, value] : next.values) {
        view["changes"][key] = next.start->scenario.entry(key).parameter->text(value);
    }
    addControls(view, page);
    return view;
}

Json frameView(const PageRun& page, const Frame& frame)
{
    const Camera& camera = frame.scene.camera;
    Strings trials;
    std::ranges::transform(page.trials().earlier(), std::back_inserter(trials),
                           &LessonTrial::label);
    return {{"step", frame.step},
            {"clock", clockOf(frame.time)},
            {"running", page.tempo().running},
            {"halt", page.hasFaulted() ? std::string() : page.halt()},
            {"faults", frame.faults},
            {"repeating", page.isRepeating()},
            {"trials", trials},

            {"hasCreature", frame.pinned.has_value()},
            {"camera",
             {{"x", camera.centre.x},
              {"y", camera.centre.y},
              {"scale", camera.scale},
              {"width", camera.width},
              {"height", camera.height}}}};
}

} // namespace biotope
