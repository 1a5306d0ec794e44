#pragma once
#include "core/history/names.h"
#include "core/picture/scene.h"
#include "core/run/queries/group_list.h"

namespace biotope {

class World;

// Questions that the window asks of a world.

/// The agent nearest to a place and within `reach` of it, among the populations that are shown.
std::optional<AgentKey> pick(const World& world, const SceneRequest& view, Vec2 place, float reach);

std::vector<GroupList> listGroups(const World& world, const Names& names, Palette palette = {});

enum class Extreme : std::uint8_t { Oldest, Largest, MostProlific };

/// Of the `preferred` population if it keeps such a figure, and otherwise of all that do.
std::optional<AgentKey> findExtreme(const World& world, Extreme wanted, Serial preferred);

/// The member of a group that has lived longest.
std::optional<AgentKey> findElder(const World& world, Serial population, Id group);

/// The cell under a place, of the topmost field that is shown.
std::optional<AgentKey> pickCell(const World& world, const SceneRequest& view, Vec2 place);

/// A sentence for each thing that is wrong with users' rules, and has stopped nothing.
Strings faultsOf(const World& world);
/// Those of `colour` and `radius`, since the last command.
std::vector<RulesFault> drawingFaultsOf(const World& world);

} // namespace biotope
