// Lengths are in pixels from the middle of the view.
uniform vec2 arenaCentre;
uniform vec2 arenaHalfSize;
uniform bool circular;
uniform vec3 surround;
uniform vec3 edge;
uniform vec3 ground;
uniform bool hasFloor;
uniform sampler2D floorImage;
uniform float floorCell;
uniform bool hasImage;
uniform sampler2D image;
uniform vec2 imageCorner;
uniform vec2 imageSize;

in vec2 fromMiddle;

out vec4 fragment;

void main()
{
    vec2 offset = fromMiddle - arenaCentre;
    vec2 beyond = abs(offset) - arenaHalfSize;
    float outside = circular ? length(offset) - min(arenaHalfSize.x, arenaHalfSize.y)
                             : max(beyond.x, beyond.y);
    vec3 light = mix(surround, edge, coverage(outside - 1.0, 1.0));
    vec2 node = (fromMiddle - imageCorner) / floorCell + 0.5;
    vec3 bed = hasFloor ? texture(floorImage, node / vec2(textureSize(floorImage, 0))).rgb : ground;
    light = mix(light, bed, coverage(outside, 1.0));
    if (hasImage) {
        vec2 place = (fromMiddle - imageCorner) / imageSize;
        vec4 painted = texture(image, place) * float(place == clamp(place, 0.0, 1.0));
        light = light * (1.0 - painted.a) + painted.rgb;
    }
    fragment = vec4(light, 1.0);
}
