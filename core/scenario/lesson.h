#pragma once

#include "core/text/text.h"

#include <cstdint>
#include <vector>

namespace biotope {

struct Scenario;

/// What a teacher hands out with a world. Like the looks, it never affects a step.
struct Lesson {
    static constexpr size_t maxControls = 12;
    static constexpr size_t maxCharts = 6;
    static constexpr size_t maxCurves = 8; ///< In one chart.
    static constexpr size_t maxPages = 100;
    static constexpr size_t maxTitleLetters = 120;
    static constexpr size_t maxTextLetters = 20000; ///< Of one page.

    struct Control {
        std::string key;   ///< Of any number, or "POPULATION.METHOD" for a button of written rules.
        std::string label; ///< Empty for the usual one.

        bool operator==(const Control&) const = default;
    };

    struct Chart {
        Strings curves; ///< The keys of statistics, or that of one histogram.
        std::string title;

        bool operator==(const Chart&) const = default;
    };

    struct Page {
        std::string title;
        std::string text;        ///< Markdown
        std::uint64_t until = 0; ///< The world pauses at this step, unless it is 0.

        bool operator==(const Page&) const = default;
    };

    std::vector<Control> controls;
    std::vector<Chart> charts;
    std::vector<Page> pages;

    bool empty() const { return controls.empty() && charts.empty() && pages.empty(); }

    /// Rewrites its keys for the populations, zones, events and cycles that have other names in
    /// `after` than in `before`. Keys of what has gone stay, for it may come back with an undo.
    void followRenames(const Scenario& before, const Scenario& after);

    bool operator==(const Lesson&) const = default;
};

/// What a world's author says of it. An editor keeps these apart from the run, so that going back
/// in time takes none of them away.
struct Annotations {
    std::string title;
    std::string description;
    std::string notes;
    Lesson lesson;

    static Annotations of(const Scenario& scenario);
    void giveTo(Scenario& scenario) const;

    bool operator==(const Annotations&) const = default;
};

} // namespace biotope
