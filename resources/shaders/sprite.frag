uniform int glyph;
uniform bool glows;

in vec2 at;
flat in vec4 colour;
flat in float form;
flat in float pixel;

out vec4 fragment;

void main()
{
    float alpha = colour.a * coverage(glyphDistance(glyph, at.x, at.y, form), pixel);
    float shine = glyphShine(glyph, at.x, at.y, form, pixel);
    vec3 light = colour.rgb * (1.0 - abs(shine)) + max(shine, 0.0);
    // Premultiplied: light with no alpha adds to what is under it.
    fragment = vec4(light, glows ? 0.0 : 1.0) * alpha;
}
