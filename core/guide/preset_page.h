#pragma once

#include "core/scenario/lesson.h"
#include "core/text/text.h"

#include <optional>

namespace biotope {

/// A browser has none of the window's tools and panels to try.
enum class Front : std::uint8_t { Window, Browser };

/// What is said of a preset, beside its arena and in the gallery, in the user's language.
/// resources/pages.toml has the words.
struct PresetPage {
    std::string subject;
    std::string question;
    std::string explanation; ///< What one sees, and why it happens. It may be empty.
    Strings trials;          ///< Things to try, as Markdown. They call sliders by their labels.
    Strings sliders;         ///< The keys of those sliders, in their order.
    std::string leftOut;
    std::string source;

    /// A world is known by its title and its description, so one that is retitled has no page.
    static std::optional<PresetPage> of(const Annotations& annotations, const Scenario& scenario,
                                        Front front = Front::Window);
};

/// The world's description and any page, as Markdown.
std::string pageText(const Annotations& annotations, const Scenario& scenario,
                     Front front = Front::Window);

/// A lesson's page under its title.
std::string pageText(const Lesson::Page& page);

/// The keys that a newcomer should see first: a lesson's controls, or those of a preset's page.
Strings tellingKeys(const Annotations& annotations, const Scenario& scenario);

/// Markdown that shows this very text.
std::string asMarkdown(const std::string& text);

} // namespace biotope
