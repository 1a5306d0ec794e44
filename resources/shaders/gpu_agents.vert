// Draws boids and slime particles from the buffers that step them, as points or as glyphs.

layout(location = 0) in vec4 agent;
layout(location = 1) in float extra;

uniform vec2 centre;
uniform float scale;
uniform vec2 viewport;
uniform int glyph;
uniform float drawnRadius;
uniform float dotLight; // 0 where they are large enough to have a shape.
uniform int colourMode;
uniform vec3 plainColour;
uniform vec3 ramp[5];
uniform vec3 speciesColours[maxChannels];
uniform float speed;
uniform float neighbours;

out vec2 at;
flat out vec4 colour;
flat out vec4 pose;
flat out vec4 build;
flat out float form;
flat out float pixel;
flat out vec2 middle;

vec3 scaleColour(float share)
{
    float place = clamp(share, 0.0, 0.9999) * 4.0;
    return mix(ramp[int(place)], ramp[int(place) + 1], fract(place));
}

vec4 colourOf(vec2 heading)
{
    switch (colourMode) {
    case speciesMode:
        return vec4(speciesColours[int(agent.w)], speciesOpacity);
    case headingMode:
        return vec4(0.608 + 0.388 * (heading * mat3x2(1.0, 0.0, -0.5, 0.866, -0.5, -0.866)), boidOpacity);
    case speedMode:
        return vec4(scaleColour(speedContrast * length(agent.zw) / max(speed, 1e-6) - 1.0), boidOpacity);
    case densityMode:
        return vec4(scaleColour(densityContrast * extra / (extra + neighbours)), boidOpacity);
    }
    return vec4(plainColour, glyph == arrowGlyph ? boidOpacity : plainOpacity);
}

void main()
{
    vec2 heading = glyph == arrowGlyph && agent.zw != vec2(0.0) ? normalize(agent.zw) : vec2(1.0, 0.0);
    colour = colourOf(heading);
    pose = vec4(0.0);
    build = vec4(0.0);
    form = 0.0;
    pixel = 1.0 / (drawnRadius * scale);
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) * 2.0 - 1.0;
    at = dotLight > 0.0 ? vec2(0.0)
                        : corner * (vec2(glyphLength(glyph, form), glyphWidth(glyph)) + 0.5 * pixel);
    vec2 fromMiddle = (agent.xy - centre) * scale + (at.x * heading + at.y * vec2(-heading.y, heading.x)) / pixel;
    middle = fromMiddle + 0.5 * viewport;
    gl_Position = vec4(2.0 * fromMiddle / viewport, 0.0, 1.0);
}
