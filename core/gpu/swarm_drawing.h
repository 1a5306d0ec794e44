#pragma once

namespace biotope {

class Device;
class Swarm;
struct SceneRequest;

/// Draws from the buffers that step the swarm, into the framebuffer that is bound. Its first row is
/// the top one.
void drawSwarm(Device& device, const Swarm& swarm, const SceneRequest& request);

} // namespace biotope
