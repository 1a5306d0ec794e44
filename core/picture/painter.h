#pragma once

#include "core/picture/canvas.h"

namespace biotope {

class World;
struct Arena;

/// Turns a world into a Scene on the world's own workers. It keeps its buffers between scenes.
class Painter {
public:
    /// `marks` lie over everything else.
    void compose(const World& world, const SceneRequest& request, Scene& scene,
                 std::vector<SpriteLayer> marks = {});

    /// A scene with nothing on the ground but the walls.
    static Scene backdrop(const World& world, const SceneRequest& request);
    /// The width and height of a picture that an arena fills.
    static std::pair<int, int> sizeFor(const Arena& arena, int longerSide);
    /// The whole arena as a finished picture.
    Image picture(const World& world, const Looks& looks, int width, int height);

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
        std::vector<Batch> batches;
    };

    static void gather(const World& world, size_t index, const SceneRequest& request, Pass& pass);

    void paint(const World& world, const SceneRequest& request, Scene& scene);

    std::vector<Pass> m_passes;
    PerWorker<Canvas> m_canvases;
};

} // namespace biotope
