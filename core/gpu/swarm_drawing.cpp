#include "core/gpu/swarm_drawing.h"
#include "core/gpu/device.h"
#include "core/gpu/swarm.h"
#include "core/picture/brush.h"
#include "core/picture/scene.h"

namespace biotope {
namespace {

void drawTrail(Device& device, const Swarm& swarm, const SceneRequest& request)
{
    std::vector<Device::Rgb> colours;
    std::vector<Device::Rgb> shown;
    for (const TrailChannel& channel : swarm.plan().kind->trails.channels) {
        const Address address{swarm.plan().serial, channel.key};
        colours.push_back(Device::rgbOf(channel.colour));
        shown.push_back(request.lookOf(address).visible
                            ? Device::rgbOf(request.colourOf(address, channel.colour))
                            : Device::Rgb{-1, 0, 0});
    }
    device.set("speciesColours", colours);
    device.set("trailColours", shown);
    device.set("knee", std::max(swarm.plan().kind->trails.typical(swarm.plan().settings) *
                                    TrailField::unitsPerAmount,
                                1.F));
    device.bind({"trail"});
    device.draw("drawTrail", "ground.vert", "gpu_trail.frag",
                [] { glDrawArrays(GL_TRIANGLE_STRIP, 0, 4); });
}

void drawAgents(Device& device, const Swarm& swarm, const SceneRequest& request)
{
    const KindSpec& kind = *swarm.plan().kind;
    const bool asDots = swarm.drawnRadius() * request.camera.scale < dotRadius();
    std::vector<Device::Rgb> ramp;
    for (int stop = 0; stop <= 4; ++stop) {
        ramp.push_back(Device::rgbOf(scaleColour(float(stop) / 4)));
    }
    device.set("ramp", ramp);
    device.set("plainColour", std::vector{Device::rgbOf(request.colourOf({swarm.plan().serial},
                                                                         kind.appearance.colour))});
    device.set(
        "colourMode",
        int(indexOf(shaderColourModes,
                    request.colourModeOf(swarm.plan().serial, kind.appearance.colourModes).key)));
    device.set("glyph", int(kind.appearance.glyph));
    device.set("glows", 1);
    device.set("drawnRadius", swarm.drawnRadius());
    device.set("dotLight", asDots ? glyphArea(kind.appearance.glyph) *
                                        square(swarm.drawnRadius() * request.camera.scale)
                                  : 0.F);

    for (const GLuint attribute : {0U, 1U}) {
        glBindBuffer(GL_ARRAY_BUFFER, device.buffer(attribute == 0 ? "agents" : "extra"));
        glVertexAttribPointer(attribute, attribute == 0 ? 4 : 1, GL_FLOAT, GL_FALSE, 0, nullptr);
        glVertexAttribDivisor(attribute, asDots ? 0 : 1);
        glEnableVertexAttribArray(attribute);
    }
    glPointSize(2);
    device.draw("drawAgents", "gpu_agents.vert", asDots ? "gpu_dot.frag" : "sprite.frag", [&] {
        if (asDots) {
            glDrawArrays(GL_POINTS, 0, GLsizei(swarm.count()));
        } else {
            glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, GLsizei(swarm.count()));
        }
    });
    for (const GLuint attribute : {0U, 1U}) {
        glDisableVertexAttribArray(attribute);
    }
}

} // namespace

void drawSwarm(Device& device, const Swarm& swarm, const SceneRequest& request)
{
    device.set("centre", request.camera.centre);
    device.set("scale", request.camera.scale);
    device.set("viewport", request.camera.middle() * 2);
    if (!swarm.plan().kind->trails.channels.empty()) {
        drawTrail(device, swarm, request);
    }
    if (request.lookOf({swarm.plan().serial}).visible) {
        drawAgents(device, swarm, request);
    }
}

} // namespace biotope
