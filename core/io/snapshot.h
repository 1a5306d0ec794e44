#pragma once

#include "core/history/ancestry.h"
#include "core/history/history.h"
#include "core/history/journal.h"
#include "core/history/names.h"
#include "core/io/input_files.h"
#include "core/life/registry.h"
#include "core/world/world.h"

namespace biotope {

inline constexpr std::uint32_t snapshotFormat = 2;

/// Where the viewer was looking.
struct Viewpoint {
    Vec2 centre;
    float width = 0; ///< Of what was in view; 0 for the whole arena.
    std::optional<AgentKey> selected;
};

struct Snapshot {
    WorldState world;
    WorldState start; ///< How the run began.
    History history;
    Viewpoint viewpoint;
    Ancestry ancestry;
    Names names;
    Journal journal;   ///< It has no branches if the run could not go back.
    Place place;       ///< Of `world` in it.
    InputFiles inputs; ///< Those that were read to make it. They are not stored.
};

/// Whether the bytes begin as a snapshot does.
bool looksLikeSnapshot(QByteArrayView bytes);

QByteArray encodeSnapshot(const Snapshot& snapshot, ThreadPool& pool);
/// Checks the container. The World that is built from the result checks the contents.
Snapshot decodeSnapshot(QByteArrayView bytes, ThreadPool& pool,
                        const KindRegistry& kinds = builtInKinds());

} // namespace biotope
