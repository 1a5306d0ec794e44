// The shapes of the glyphs, written in what C++ and GLSL have in common, so that the window's
// shader and the painter draw the same thing. x points forward, and lengths are in radii.

const int discGlyph = 0;
const int creatureGlyph = 1;
const int arrowGlyph = 2;
const int fishGlyph = 3;
const int antGlyph = 4;
const int wallGlyph = 5;
const int ringGlyph = 6;

// Smaller glyphs are drawn this many pixels in radius and fainter, so that they do not flicker.
const float minRadius = 1.25f;

float norm(float x, float y) { return sqrt(x * x + y * y); }

// How much of a pixel of size `pixel` is covered, at a distance outside an outline.
float coverage(float outside, float pixel) { return clamp(0.5f - outside / pixel, 0.0f, 1.0f); }

float glyphLength(int glyph, float form)
{
    return glyph == wallGlyph ? 1.0f + form : (glyph == discGlyph || glyph == ringGlyph ? 1.0f : 1.5f);
}

float glyphWidth(int glyph) { return glyph == arrowGlyph ? 0.7f : 1.0f; }

float fishAside(float x, float y, float swing)
{
    float behind = max(0.6f - x, 0.0f);
    return abs(y - 0.12f * swing * behind * behind);
}

// The distance outside the outline; negative inside.
float glyphDistance(int glyph, float x, float y, float form)
{
    float aside = abs(y);
    if (glyph == arrowGlyph) {
        return max(-0.9f - x, 0.959f * aside - 0.283f * (1.3f - x));
    }
    if (glyph == creatureGlyph) {
        float snout = max(0.69f * x + 0.724f * aside - 1.0f, 0.69f - x);
        return min(norm(x, y) - 1.0f, snout);
    }
    if (glyph == fishGlyph) {
        aside = fishAside(x, y, form);
        float body = norm(x - 0.3f, aside + 1.2f) - 1.64f;
        float tail = max(0.86f * aside + 0.5f * (x + 0.6f), -1.2f - x - 0.5f * aside);
        float fins = max(0.7f * aside + 0.7f * (x - 0.95f), 0.3f - x - 0.1f * aside);
        return min(body, min(max(tail, -1.45f - x), fins));
    }
    if (glyph == antGlyph) {
        float abdomen = norm((x + 0.75f) * 0.75f, y) - 0.48f;
        return min(abdomen, min(norm((x - 0.15f) * 0.7f, y) - 0.26f, norm(x - 0.85f, y) - 0.38f));
    }
    if (glyph == wallGlyph) {
        return norm(max(abs(x) - form, 0.0f), y) - 1.0f;
    }
    float disc = norm(x, y) - 1.0f;
    if (glyph == ringGlyph) {
        return max(disc, -disc - form);
    }
    float crossedRing = min(-disc - 0.22f, 0.707f * abs(abs(x) - aside) - 0.11f);
    return form > 0.0f ? max(disc, crossedRing) : disc;
}

// From -1, black, through 0, the sprite's own colour, to 1, white.
float glyphShine(int glyph, float x, float y, float form, float pixel)
{
    if (glyph == creatureGlyph) {
        float rim = 1.0f - coverage(glyphDistance(glyph, x, y, form) + 0.14f, pixel);
        float eye = coverage(norm(x - 0.5f, abs(y) - 0.36f) - 0.24f, pixel);
        float pupil = coverage(norm(x - 0.58f, abs(y) - 0.35f) - 0.12f, pixel);
        return max(0.4f * rim + 0.1f * x, 1.9f * eye - 1.0f) - 1.8f * pupil;
    }
    if (glyph == fishGlyph) {
        float aside = fishAside(x, y, form);
        float eye = coverage(norm(x - 0.95f, aside - 0.15f) - 0.075f, pixel);
        return 0.28f - 0.9f * min(aside, 0.5f) - 0.8f * eye;
    }
    return 0.0f;
}
