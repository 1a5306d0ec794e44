#pragma once

#include "core/picture/canvas.h"
#include "core/picture/floor.h"

namespace biotope {

class Afterglow;
class Costume;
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
    /// What is in view of a strip of agents. They are sorted by place, so it spans few rows.
    struct alignas(128) Batch {
        std::vector<Sprite> sprites;
        std::vector<Dot> dots;
        float top = 0;
        float bottom = 0;
    };

    struct Pass {
        Glyph glyph = Glyph::Disc;
        bool glows = false;
        bool painted = false; ///< Into the image, and not handed on as a layer.
        float radiance = 0;   ///< How strongly its sprites light the floor.
        std::vector<Batch> batches;
    };

    /// Fills in a population's own pass, and that of its wakes.
    static void gather(const World& world, const AgentStore& agents, const Costume& costume,
                       const SceneRequest& request, Pass& pass, Pass& wakes);

    void layFloor(const World& world, const SceneRequest& request, float largestRadius,
                  Scene& scene);
    void paint(const World& world, const SceneRequest& request, Scene& scene);

    Afterglow* m_afterglow;
    std::vector<Pass> m_passes;
    Floor m_floor;
    PerWorker<Canvas> m_canvases;
};

} // namespace biotope
