layout(location = 0) in vec4 placeAndHeading;
layout(location = 1) in vec2 radiusAndForm;
layout(location = 2) in vec4 spriteColour;
layout(location = 3) in vec4 spritePose;
layout(location = 4) in vec4 spriteBuild;

uniform vec2 centre;
uniform float scale;
uniform vec2 viewport;
uniform int glyph;

out vec2 at;
flat out vec4 colour;
flat out vec4 pose;
flat out vec4 build;
flat out float form;
flat out float pixel;

void main()
{
    float radius = max(radiusAndForm.x * scale, minRadius);
    form = radiusAndForm.y;
    pose = spritePose;
    build = spriteBuild;
    pixel = 1.0 / radius;
    float shrunk = radiusAndForm.x * scale * pixel;
    colour = vec4(spriteColour.rgb, spriteColour.a * shrunk * shrunk);

    // Half a pixel of margin leaves room for the antialiased edge.
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    Extent extent = glyphExtent(glyph, form);
    at = corner * (vec2(corner.x > 0.0 ? extent.ahead : extent.behind, extent.aside) + 0.5 * pixel);
    vec2 heading = placeAndHeading.zw;
    vec2 offset = (at.x * heading + at.y * vec2(-heading.y, heading.x)) * radius;
    vec2 fromMiddle = (placeAndHeading.xy - centre) * scale + offset;
    gl_Position = vec4(vec2(2.0, -2.0) * fromMiddle / viewport, 0.0, 1.0);
}
