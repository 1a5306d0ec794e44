#pragma once

#include "core/agents/inspection.h"
#include "core/agents/life_event.h"
#include "core/history/history.h"
#include "core/history/journal.h"
#include "core/history/names.h"
#include "core/history/timeline.h"
#include "core/measure/statistics.h"
#include "core/run/film.h"
#include "core/run/live/debug_view.h"
#include "core/run/queries/group_list.h"

namespace biotope {

/// What the window wants to see.
struct FrameRequest {
    SceneRequest scene;
    bool fit = true;             ///< The camera is to show the whole arena.
    bool follow = false;         ///< The camera is to centre on the pinned agent.
    std::optional<Vec2> pointer; ///< In pixels.
    struct Outline {
        Vec2 place;
        float radius;

        bool operator==(const Outline&) const = default;
    };
    std::optional<Outline> outline; ///< Where a tool will act.
    Id comparedBranch = 0;          ///< The one whose statistics the charts overlay, or 0.
    std::vector<Address> extras;    ///< The extra statistics that charts show.
    /// Like the looks, they are the window's, and are saved with the world.
    Annotations annotations;
    bool wantsGroups = false;
    bool wantsDiagnostics = false;
    DebugRequest debug;
    TraceMarks traceMarks;

    /// How many pixels from the pointer an agent may be, to be under it.
    float reach() const { return 20 * scene.pixelRatio; }
    bool operator==(const FrameRequest&) const = default;
};

/// How the pinned agent's life ended.
struct Obituary {
    Fate fate = Fate::Removed;
    std::uint64_t step = 0;
    double time = 0;
    std::optional<AgentKey> eater;
    std::string eaterPopulation; ///< Its name at the time.
};

/// What the window shows of a run's journal.
struct JournalOutline {
    struct Line {
        Id id;
        Id parent;
        std::string title;
        std::uint64_t fork;
        std::uint64_t last;
        double dt;

        bool operator==(const Line&) const = default;
    };

    std::vector<Line> branches;
    // The rest is of the present one.
    Id present = 0;
    std::vector<Timeline::Mark> marks;
    std::map<std::uint64_t, std::string> bookmarks;
    std::string undoText;
    std::string redoText;

    /// Null if there is none.
    const Line* find(Id branch) const
    {
        const auto found = std::ranges::find(branches, branch, &Line::id);
        return found != branches.end() ? &*found : nullptr;
    }
};

/// What changes less often than the picture. Each part stays the same object until it does.
struct Summary {
    std::shared_ptr<const Scenario> scenario;
    /// With the values that events have given. Cycles go on from these; see schedule.h.
    std::shared_ptr<const Scenario> present;
    std::shared_ptr<const History> history;
    std::shared_ptr<const Names> names;
    std::shared_ptr<const JournalOutline> journal;
    std::shared_ptr<const History> compared; ///< Null if no other branch is compared.
    double comparedDt = 0;
    std::shared_ptr<const std::vector<StatisticName>> statisticNames; ///< With every extra one.
    std::vector<double> statistics; ///< Recent values, if diagnostics were asked for.
    std::shared_ptr<const std::vector<GroupList>> groups;
};

/// An immutable picture of one step.
struct Frame : Summary {
    Scene scene;
    std::uint64_t step = 0;
    double time = 0;
    std::uint64_t firstStep = 0; ///< Of the timeline.
    std::uint64_t lastStep = 0;
    std::uint64_t stepsTaken = 0;        ///< In any branch, since the world was opened.
    std::vector<size_t> counts;          ///< Of each population.
    std::map<Address, double> onRestart; ///< Settings that wait for a restart.

    Strings faults; ///< What is wrong with users' rules, and stops nothing.
    std::vector<RulesFault> drawingFaults;
    std::shared_ptr<const DebugView> debug; ///< Null if there is nothing to show.

    std::optional<Vec2> pointer; ///< Where it was when `hovered` was found.
    std::optional<Inspection> hovered;
    std::optional<Inspection> pinned; ///< As last seen, if there is an obituary.
    std::optional<Obituary> obituary;
    std::string handover; ///< How the pinned agent came to be followed, if it took another's place.
    std::vector<NameTag> nameTags;
    std::vector<Inspection::Section> story; ///< Of the pinned agent: its meals and children.

    double stepsPerSecond = 0;
    double stepSeconds = 0;
    double composeSeconds = 0;
    std::optional<double>
        gpuSeconds; ///< Of a step, by the graphics card's own clock, while it steps the world.
};

using FramePointer = std::shared_ptr<const Frame>;

} // namespace biotope
