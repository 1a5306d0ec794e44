#pragma once

#include "core/io/load/world_source.h"

// The plain values that pass between a Simulation and whoever drives it, beside frames.

namespace biotope {

struct Tempo {
    bool running = false;
    double speed = 1;      ///< Times real time; 0 for as fast as possible.
    bool halfRate = false; ///< At most one step for two frames, with the frames interpolated.
    int displayRate = 60;
    bool pauseAtExtinction = false;
    std::uint64_t pauseAtStep = 0; ///< 0 for none.
    std::string pauseWhen; ///< A Condition, or nothing. It pauses the world when it becomes true.
};

/// A world that has just replaced the old one.
struct Opened {
    std::string file;   ///< The snapshot that it came from, if it did.
    std::string source; ///< What was asked for; empty after a restart.
    Scenario start;
    Looks looks;
    Viewpoint viewpoint;
    std::uint64_t step = 0;
    bool restarted = false; ///< The same world again, so the view should stay as it is.
    Annotations annotations;
    EditorState editor;
    InputFiles inputs;
    std::uint64_t firstStep = 0; ///< Of its start.
};

enum class SaveAs : std::uint8_t { Snapshot, Scenario, Preset, Lesson, Recovery, Video };

} // namespace biotope
