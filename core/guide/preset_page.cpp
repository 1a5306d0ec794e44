#include "core/guide/preset_page.h"
#include "core/io/codecs/toml_walker.h"
#include "core/io/scenario/scenario_file.h"
#include "core/measure/lesson_keys.h"
#include "core/platform/files.h"

namespace biotope {

namespace {

toml::table builtInTable(const std::string& path)
{
    return toml::parse(readFile(":/" + path + ".toml", maxScenarioBytes));
}

/// By the titles and the descriptions of their presets.
const std::map<std::pair<std::string, std::string>, toml::table>& builtInPages()
{
    static const auto pages = [] {
        std::map<std::pair<std::string, std::string>, toml::table> all;
        for (const auto& [name, page] : builtInTable("pages")) {
            const toml::table preset = builtInTable("presets/" + std::string(name.str()));
            all[{preset["title"].value_or(""), preset["description"].value_or("")}] =
                *page.as_table();
        }
        return all;
    }();
    return pages;
}

/// Replaces each {KEY} with its slider's label, so that no translation can use another word.
std::string withLabels(const std::string& sentence, const Scenario& scenario, Strings& keys)
{
    const Strings parts = split(sentence, '{');
    std::string text = parts.front();
    for (const std::string& part : std::span(parts).subspan(1)) {
        const std::string key = before(part, '}');
        const bool exists = !mended({.controls = {{key}}}, scenario).empty();
        const std::optional<Scenario::Entry> entry =
            exists ? std::optional(scenario.entry(key)) : std::nullopt;
        text +=
            "**" +
            asMarkdown(entry ? translated(entry->parameter->label) : labelOf(afterLast(key, '.'))) +
            "**" + after(part, '}');
        if (entry) {
            keys.push_back(entry->key());
        }
    }
    return text;
}

} // namespace

std::optional<PresetPage> PresetPage::of(const Annotations& annotations, const Scenario& scenario,
                                         Front front)
{
    const auto found = builtInPages().find({annotations.title, annotations.description});
    if (found == builtInPages().end()) {
        return std::nullopt;
    }
    const toml::table& words = found->second;
    const auto text = [&](const char* key) { return translatedContent(words[key].value_or("")); };
    PresetPage page{.subject = text("subject"),
                    .question = text("question"),
                    .explanation = text("explanation"),
                    .leftOut = text("left_out"),
                    .source = words["source"].value_or("")};
    for (const toml::node& trial : *words["try"].as_array()) {
        page.trials.push_back(
            withLabels(translatedContent(trial.value_or("")), scenario, page.sliders));
    }
    if (const toml::array* places = words["needs_window"].as_array();
        places != nullptr && front == Front::Browser) {
        for (const toml::node& place : *places) {
            page.trials.at(place.value_or(0U)).clear();
        }
        std::erase(page.trials, std::string());
    }
    removeDuplicates(page.sliders);
    return page;
}

std::string pageText(const Annotations& annotations, const Scenario& scenario, Front front)
{
    const std::string description = asMarkdown(translatedContent(annotations.description));
    const std::optional<PresetPage> page = PresetPage::of(annotations, scenario, front);
    if (!page) {
        return description;
    }
    Strings parts{'*' + page->question + '*', description, page->explanation};
    if (!page->trials.empty()) {
        parts.push_back("**" + Text::tr("Things to try") + "**");
    }
    for (const std::string& trial : page->trials) {
        parts.push_back("1. " + trial);
    }
    for (const auto& [heading, text] : {std::pair{Text::tr("What it leaves out"), page->leftOut},
                                        {Text::tr("Source"), asMarkdown(page->source)}}) {
        if (!text.empty()) {
            append(parts, {"**" + heading + "**", text});
        }
    }
    return joined(parts, "\n\n");
}

std::string pageText(const Lesson::Page& page)
{
    const std::string title = simplified(translatedContent(page.title));
    return (title.empty() ? title : "### " + asMarkdown(title) + "\n\n") +
           translatedContent(page.text);
}

Strings tellingKeys(const Annotations& annotations, const Scenario& scenario)
{
    Strings keys;
    for (const Lesson::Control& control : mended(annotations.lesson, scenario).controls) {
        if (ShownControl::of(scenario, control).number) {
            keys.push_back(control.key);
        }
    }
    const std::optional<PresetPage> page = PresetPage::of(annotations, scenario);
    return keys.empty() && page ? page->sliders : keys;
}

std::string asMarkdown(const std::string& text)
{
    std::string escaped;
    for (const char letter : text) {
        escaped += contains(R"(\`*_{}[]()<>#+-.!|~&=:)", letter) ? std::string{'\\', letter}
                                                                 : std::string{letter};
    }
    return escaped;
}

} // namespace biotope
