#pragma once

#include "core/picture/brush.h"
#include "core/picture/scene.h"

namespace biotope {

/// The ground with depth: mottled, darker towards its edges, and lit by what lives on it. All of
/// that is smooth, so it is worked out on a coarse grid and stretched over the picture.
class Floor {
public:
    /// `spread` is how many pixels the light of a sprite carries.
    void begin(const SceneRequest& request, float spread);
    void light(std::span<const Sprite> sprites, float strength);
    /// Fills in the scene's floor. Light plays on the bed of water.
    void finish(Scene& scene, bool water, float time, ThreadPool& pool);

private:
    void blur();

    Camera m_camera;
    float m_cell = 1;
    float m_spread = 0;
    size_t m_columns = 0;
    size_t m_rows = 0;
    bool m_lit = false;
    std::vector<Light> m_light;
};

} // namespace biotope
