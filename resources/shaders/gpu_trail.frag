layout(std430, binding = 0) readonly buffer Trail { int trail[]; };

uniform vec2 centre;
uniform float scale;
uniform vec2 viewport;
uniform vec2 arenaSize;
uniform int columns;
uniform int rows;
uniform vec2 cellsPerUnit;
uniform int channels;
uniform vec3 trailColours[maxChannels]; // Negative where a trail is hidden.
uniform float knee;

out vec4 fragment;

float toneAt(int channel, ivec2 cell)
{
    cell = min(cell, ivec2(columns, rows) - 1);
    float units = float(trail[(channel * rows + cell.y) * columns + cell.x]);
    return units / (units + knee);
}

void main()
{
    vec2 place = (gl_FragCoord.xy - 0.5 * viewport) / scale + centre;
    if (place != clamp(place, vec2(0.0), arenaSize)) {
        discard;
    }
    vec2 at = max(place * cellsPerUnit - 0.5, 0.0);
    ivec2 cell = ivec2(at);
    vec3 light = vec3(0.0);
    for (int channel = 0; channel < channels; ++channel) {
        float above = mix(toneAt(channel, cell), toneAt(channel, cell + ivec2(1, 0)), fract(at.x));
        float below = mix(toneAt(channel, cell + ivec2(0, 1)), toneAt(channel, cell + 1), fract(at.x));
        float tone = mix(above, below, fract(at.y));
        vec3 hue = trailColours[channel];
        light += hue.r < 0.0 ? vec3(0.0) : hue * tone + (1.0 - hue) * pow(max(tone, 1e-4), 8.0);
    }
    fragment = vec4(light, 0.0);
}
