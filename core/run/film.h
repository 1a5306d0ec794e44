#pragma once

#include "core/picture/scene.h"

#include <functional>

namespace biotope {

class Painter;
class Run;

/// The name of a creature, and where to show it.
struct NameTag {
    Vec2 place;
    float radius = 0;
    std::string name;
};

/// What may be written on a picture.
struct Captions {
    const Scenario& scenario;
    const SceneRequest& view;
    double time;
    std::vector<NameTag> names;
};

/// How pictures and videos are taken.
struct Film {
    int width = 0; ///< With 0, the size is the view's.
    int height = 0;
    /// Called on the simulation's thread. The engine has no fonts of its own.
    std::function<void(Image&, const Captions&)> write;

    Image shoot(Painter& painter, const Run& run, const SceneRequest& view) const;
};

/// Of the living creatures that have names and are shown.
std::vector<NameTag> nameTagsOf(const Run& run, const SceneRequest& view);

} // namespace biotope
