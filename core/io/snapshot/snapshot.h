#pragma once

#include "core/history/ancestry.h"
#include "core/history/history.h"
#include "core/history/journal.h"
#include "core/history/names.h"
#include "core/io/scenario/input_files.h"
#include "core/life/registry.h"
#include "core/scenario/rulebook.h"
#include "core/world/world.h"

namespace biotope {

inline constexpr std::uint32_t snapshotFormat = 3;

/// Where the viewer was looking.
struct Viewpoint {
    Vec2 centre;
    float width = 0; ///< Of what was in view; 0 for the whole arena.
    std::optional<AgentKey> selected;
};

/// What the window holds beside the world.
struct EditorState {
    std::vector<RulesFile> drafts; ///< Rules that were typed and not applied.
    std::string documentPath;      ///< In a file for recovery, the one that the user saves to.
};

struct Snapshot {
    static constexpr size_t maxFiles = 256;

    WorldState world;
    WorldState start; ///< How the run began.
    History history;
    Viewpoint viewpoint;
    Ancestry ancestry;
    Names names;
    Journal journal;       ///< It has no branches if the run could not go back.
    JournalPosition place; ///< Of `world` in it.
    std::vector<FileMark> files;
    EditorState editor;
    InputFiles inputs; ///< Those that were read to make it. They are not stored.
};

/// Whether the bytes begin as a snapshot does.

std::string encodeSnapshot(const Snapshot& snapshot, ThreadPool& pool);
/// Checks the container. The World that is built from the result checks the contents.
Snapshot decodeSnapshot(std::string_view bytes, ThreadPool& pool,
                        const KindRegistry& kinds = builtInKinds());

} // namespace biotope
