#pragma once

#include "core/picture/scene.h"
#include "core/world/world.h"

namespace biotope {

/// Whether a graphics driver of this name does its work on the processor.
inline bool isSoftwareDriver(const std::string& driver)
{
    const Strings software{"llvmpipe", "softpipe", "swrast", "SwiftShader", "Basic Render"};
    return std::ranges::any_of(software, [&](const std::string& name) {
        return contains(caseFolded(driver), caseFolded(name));
    });
}

inline std::string softwareWarning(const std::string& driver)
{
    return filled(Text::tr("%1 is a software driver and no graphics card, so it is slower than the "
                           "processor's own steps"),
                  driver);
}

/// Something other than the processor that can step some worlds, and draw them from where it keeps
/// them. Its results are close to the processor's, and not the same bits. It lives on the
/// simulation's thread. Any call may throw an Error that says why it cannot go on.
class Accelerator {
public:
    virtual ~Accelerator() = default;

    /// Takes a copy of the world.
    virtual void load(const World& world) = 0;
    virtual void step() = 0;
    /// The copy as it is now.
    virtual WorldState fetch() = 0;
    /// Where the agent is now that was in this row when the world was loaded.
    virtual Vec2 placeOf(size_t row) = 0;
    /// Draws the copy into a texture, for Scene::texture.
    virtual std::shared_ptr<SharedTexture> draw(const SceneRequest& request) = 0;
    /// The same in pixels: light to add to the ground.
    virtual Image picture(const SceneRequest& request) = 0;
    /// As its driver gives it.
    virtual std::string name() = 0;
    /// Of a recent step, by its own clock.
    virtual double stepSeconds() const = 0;
};

} // namespace biotope
