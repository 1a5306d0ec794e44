#pragma once

#include "core/picture/canvas.h"

namespace biotope {

class AgentStore;
class SpriteLook;
class World;

/// What is in view of a strip of agents. They are sorted by place, so it spans few rows.
struct alignas(128) SpriteBatch {
    std::vector<Sprite> sprites;
    std::vector<Dot> dots;
    float top = 0;
    float bottom = 0;
};

/// Sprites of one glyph, which are drawn together.
struct Pass {
    Glyph glyph = Glyph::Disc;
    bool glows = false;
    bool painted = false; ///< Into the image, and not handed on as a layer.
    float radiance = 0;   ///< How strongly its sprites light the floor.
    std::vector<SpriteBatch> batches;
};

/// Fills in a population's own pass, and that of its wakes.
void gather(const World& world, const AgentStore& agents, const SpriteLook& spriteLook,
            const SceneRequest& request, Pass& pass, Pass& wakes);

} // namespace biotope
