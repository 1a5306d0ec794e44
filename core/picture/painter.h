#pragma once

#include "core/picture/canvas.h"
#include "core/picture/floor.h"
#include "core/picture/pass.h"

namespace biotope {

class Afterglow;
class SpriteLook;
class World;

/// Turns a world into a Scene on the world's own workers. It keeps its buffers between scenes.
class Painter {
public:
    /// Without an afterglow, there are no wakes and no moments.
    explicit Painter(Afterglow* afterglow = nullptr) : m_afterglow(afterglow) {}

    /// `marks` lie over everything else.
    void compose(const World& world, const SceneRequest& request, Scene& scene,
                 std::vector<SpriteLayer> marks = {});

    /// A scene with nothing on the ground but the walls.
    static Scene backdrop(const World& world, const SceneRequest& request);
    /// The width and height of a picture that an arena fills.
    static std::pair<int, int> sizeFor(const Arena& arena, int longerSide);
    /// The whole arena as a finished picture.
    Image picture(const World& world, const Looks& looks, int width, int height);
    /// A finished picture of whatever is asked for.
    Image picture(const World& world, SceneRequest request);
    /// The same, where an accelerator has drawn the agents and trails.
    Image picture(const World& world, const SceneRequest& request, Image light);

private:
    void layFloor(const World& world, const SceneRequest& request, float largestRadius,
                  Scene& scene);
    void paint(const World& world, const SceneRequest& request, Scene& scene);

    Afterglow* m_afterglow;
    std::vector<Pass> m_passes;
    Floor m_floor;
    PerWorker<Canvas> m_canvases;
};

} // namespace biotope
