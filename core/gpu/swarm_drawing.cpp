#include "core/gpu/swarm_drawing.h"

#include "core/gpu/device.h"
#include "core/gpu/swarm.h"
#include "core/picture/brush.h"
#include "core/picture/scene.h"

namespace biotope {
namespace {

void drawTrail(Device& device, const Swarm& swarm, const SceneRequest& request)
{
    QList<QVector3D> colours;
    QList<QVector3D> shown;
    for (const TrailChannel& channel : swarm.plan().kind->trails.channels) {
        const Address address{swarm.plan().serial, channel.key};
        colours << uniformOf(channel.colour);
        shown << (request.lookOf(address).visible
                      ? uniformOf(request.colourOf(address, channel.colour))
                      : QVector3D(-1, 0, 0));
    }
    device.set("speciesColours", colours);
    device.set("trailColours", shown);
    device.set("knee", std::max(swarm.plan().kind->trails.typical(swarm.plan().settings) *
                                    TrailField::unitsPerAmount,
                                1.F));
    device.bind({"trail"});
    device.use("ground.vert", "gpu_trail.frag");
    device.gl().glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

void drawAgents(Device& device, const Swarm& swarm, const SceneRequest& request)
{
    const KindSpec& kind = *swarm.plan().kind;
    const bool asDots = swarm.drawnRadius() * request.camera.scale < dotRadius();
    QList<QVector3D> ramp;
    for (int stop = 0; stop <= 4; ++stop) {
        ramp << uniformOf(scaleColour(float(stop) / 4));
    }
    device.set("ramp", ramp);
    device.set("plainColour",
               uniformOf(request.colourOf({swarm.plan().serial}, kind.appearance.colour)));
    device.set("colourMode",
               int(shaderColourModes.indexOf(
                   request.colourModeOf(swarm.plan().serial, kind.appearance.colourModes).key)));
    device.set("glyph", int(kind.appearance.glyph));
    device.set("glows", 1);
    device.set("drawnRadius", swarm.drawnRadius());
    device.set("dotLight", asDots ? glyphArea(kind.appearance.glyph) *
                                        square(swarm.drawnRadius() * request.camera.scale)
                                  : 0.F);
    device.use("gpu_agents.vert", asDots ? "gpu_dot.frag" : "sprite.frag");

    auto& gl = device.gl();
    for (const GLuint attribute : {0U, 1U}) {
        gl.glBindBuffer(GL_ARRAY_BUFFER, device.buffer(attribute == 0 ? "agents" : "extra"));
        gl.glVertexAttribPointer(attribute, attribute == 0 ? 4 : 1, GL_FLOAT, GL_FALSE, 0, nullptr);
        gl.glVertexAttribDivisor(attribute, asDots ? 0 : 1);
        gl.glEnableVertexAttribArray(attribute);
    }
    gl.glPointSize(2);
    if (asDots) {
        gl.glDrawArrays(GL_POINTS, 0, GLsizei(swarm.count()));
    } else {
        gl.glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, GLsizei(swarm.count()));
    }
    for (const GLuint attribute : {0U, 1U}) {
        gl.glDisableVertexAttribArray(attribute);
    }
}

} // namespace

void drawSwarm(Device& device, const Swarm& swarm, const SceneRequest& request)
{
    device.set("centre", uniformOf(request.camera.centre));
    device.set("scale", request.camera.scale);
    device.set("viewport", uniformOf(request.camera.middle() * 2));
    if (!swarm.plan().kind->trails.channels.empty()) {
        drawTrail(device, swarm, request);
    }
    if (request.lookOf({swarm.plan().serial}).visible) {
        drawAgents(device, swarm, request);
    }
}

} // namespace biotope
