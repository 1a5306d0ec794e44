#pragma once

#include "core/picture/scene.h"

namespace biotope {

/// The textures that the graphics card draws into. Its context must be current whenever it is made,
/// used or destroyed.
class Screen {
public:
    Screen();
    ~Screen();
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    /// Directs drawing to a cleared texture that no scene holds and no context still reads.
    std::shared_ptr<SharedTexture> begin(const Camera& camera);
    /// What has been drawn since then.
    static Image read(const Camera& camera);

private:
    struct Slot {
        std::shared_ptr<SharedTexture> texture = std::make_shared<SharedTexture>();
        std::pair<int, int> size;
    };

    std::vector<Slot> m_slots;
};

} // namespace biotope
