#pragma once

#include "core/picture/scene.h"

namespace biotope {

class Run;

/// A creature that is worth a look.
struct Notable {
    AgentKey key;
    std::string distinction; ///< Such as "The oldest".
    std::string name;
    Image portrait;
};

/// Each has a square portrait of `pixels` a side, in the view's colours.
std::vector<Notable> notablesOf(const Run& run, const SceneRequest& view, int pixels);

/// "Velora minax #12", with the creature's own name in place of its species', or its population's
/// if it has neither.
std::string titleOf(const Run& run, const AgentKey& key);

} // namespace biotope
