uniform int glyph;
uniform bool glows;

in vec2 at;
flat in vec4 colour;
flat in vec4 pose;
flat in vec4 build;
flat in float form;
flat in float pixel;

out vec4 fragment;

void main()
{
    Ink ink = glyphInk(glyph, at.x, at.y,
                       Shaping(form, pose.x, pose.y, pose.z, pose.w, build.x, build.y, build.z, pixel));
    vec3 light = colour.rgb * ink.own + ink.white + vec3(bloodRed, bloodGreen, bloodBlue) * ink.blood;
    // Premultiplied: light with no alpha adds to what is under it.
    fragment = vec4(light, glows ? 0.0 : ink.cover) * colour.a;
}
