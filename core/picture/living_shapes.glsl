// The lifelike glyphs, in the same common ground of C++ and GLSL as glyph_shapes.glsl, which comes
// first. They branch on nothing but the glyph, so that a compiler can work on many pixels at once.

const int beadGlyph = 7;
const int blobGlyph = 8;
const int plantGlyph = 9;
const int cellGlyph = 10;
const int wormGlyph = 11;
const int troutGlyph = 12;
const int pikeGlyph = 13;
const int hawkGlyph = 14;
const int birdGlyph = 15;
const int insectGlyph = 16;
const int streakGlyph = 17;
const int rippleGlyph = 18;
const int shardsGlyph = 19;
const int flashGlyph = 20;

// The light that a glyph puts on a pixel, and the share of what was there that it hides.
struct Ink {
    float own; // Of the sprite's colour.
    float white;
    float blood;
    float cover;
};

const float bloodRed = 1.0f;
const float bloodGreen = 0.2f;
const float bloodBlue = 0.22f;

// A Sprite's form, its Features from 0 to 1, and the size of a pixel in radii.
struct Shaping {
    float form;
    float phase;
    float pace;
    float gulp;
    float marking;
    float fins;
    float eyes;
    float mouth;
    float pixel;
};

// How far a glyph reaches ahead, behind and to each side.
struct Extent {
    float ahead;
    float behind;
    float aside;
};

Extent glyphExtent(int glyph, float form)
{
    switch (glyph) {
    case blobGlyph:
        return Extent(1.35f, 2.2f, 1.7f);
    case plantGlyph:
        return Extent(1.6f, 1.6f, 1.6f);
    case wormGlyph:
        return Extent(1.05f, 4.6f, 1.1f);
    case troutGlyph:
        return Extent(1.5f, 2.0f, 1.05f);
    case pikeGlyph:
        return Extent(2.0f, 2.7f, 1.15f);
    case hawkGlyph:
        return Extent(1.25f, 1.6f, 2.3f);
    case birdGlyph:
        return Extent(0.9f, 1.0f, 1.3f);
    case insectGlyph:
        return Extent(2.0f, 1.7f, 1.5f);
    case streakGlyph:
        return Extent(form, form, 1.0f);
    case beadGlyph:
    case cellGlyph:
    case rippleGlyph:
    case shardsGlyph:
    case flashGlyph:
        return Extent(1.0f, 1.0f, 1.0f);
    default:
        return Extent(glyphLength(glyph, form), glyphLength(glyph, form), glyphWidth(glyph));
    }
}

float part(float x) { return x + 64.0f - float(int(x + 64.0f)); }

float saturated(float x) { return min(max(x, 0.0f), 1.0f); }

// Nearly a sine, of an angle in turns.
float wave(float turns)
{
    float t = 1.0f - 2.0f * part(turns);
    return 4.0f * t * (1.0f - abs(t));
}

// The distance outside a tapered stroke from the origin.
float stroke(float x, float y, float toX, float toY, float first, float last)
{
    float t = saturated((x * toX + y * toY) / (toX * toX + toY * toY));
    return norm(x - t * toX, y - t * toY) - first - t * (last - first);
}

// Paint of a colour, laid over `under` on a share of the pixel.
Ink laid(Ink under, float share, float own, float white, float blood)
{
    float rest = 1.0f - share;
    return Ink(under.own * rest + own * share, under.white * rest + white * share,
               under.blood * rest + blood * share, under.cover * rest + share);
}

Ink noInk() { return Ink(0.0f, 0.0f, 0.0f, 0.0f); }

// Fine patterns fade before they would flicker.
float detail(float size, float pixel) { return saturated(size / pixel - 0.5f); }

Ink withEye(Ink under, float x, float y, float radius, float pixel)
{
    Ink ball = laid(under, coverage(norm(x, y) - radius, pixel) * saturated(2.0f * radius / pixel),
                    0.1f, 0.9f, 0.0f);
    float pupil = coverage(norm(x - 0.3f * radius, y) - 0.58f * radius, pixel);
    return laid(ball, pupil * detail(radius, pixel), 0.03f, 0.0f, 0.0f);
}

// Bars, spots or stripes, as `marking` has it.
float markings(float x, float aside, float marking, float pixel)
{
    float along = 2.2f * part(7.0f * marking);
    float across = 2.4f - along * (0.5f + 0.6f * part(23.0f * marking));
    float pattern = wave(along * x + 0.25f) * wave(across * aside + 0.25f);
    return coverage(0.1f * (0.4f - pattern), pixel) * detail(0.3f, pixel);
}

Ink beadInk(float x, float y, Shaping it)
{
    float r = norm(x, y);
    float core = saturated(1.0f - 1.6f * r);
    return laid(noInk(), coverage(r - 1.0f, it.pixel), 1.0f - 0.35f * r * r * r - 0.5f * core * core,
                0.55f * core * core, 0.0f);
}

Ink blobInk(float x, float y, Shaping it)
{
    float stretch = 1.0f + 0.2f * it.pace - 0.15f * it.gulp;
    float u = x / stretch;
    float swing = wave(it.phase + 0.2f * u) * (0.35f + 0.65f * it.pace);
    float behind = max(0.2f - u, 0.0f);
    float v = y * stretch / (1.0f + 0.12f * it.gulp) - 0.12f * swing * behind * behind;
    float aside = abs(v);

    float root = -u - 0.65f;
    float fan = norm(root, v);
    float tail = max(0.8f * aside - 0.1f - 0.55f * root, fan - 0.5f - 0.6f * it.fins - 0.1f * aside);
    float flap = 0.2f * wave(it.phase + 0.3f);
    float reach = 0.25f + 0.6f * it.fins;
    float side = stroke(u + 0.05f, aside - 0.75f, -reach * (0.8f + flap), reach * (0.72f - flap),
                        0.26f, 0.06f);
    float ribs = wave(2.5f * v / max(fan, 0.1f)) * detail(0.12f, it.pixel);
    Ink ink = laid(noInk(), 0.6f * coverage(min(tail, side), it.pixel), 0.85f + 0.15f * ribs, 0.12f,
                   0.0f);

    float r = norm(u, v * (1.08f - 0.12f * u)) + 0.035f * wave(it.phase + 0.5f * u + 0.4f * v);
    float body = coverage(r - 1.0f, it.pixel);
    // Seen from afar it is all rim, and as bright as its colour.
    float rim = max(saturated(r * r * r), 1.0f - detail(0.3f, it.pixel));
    float marked = markings(u, aside, it.marking, it.pixel) * saturated(1.4f - 4.0f * u) *
                   saturated(7.0f - 8.0f * r);
    ink = laid(ink, body, 0.42f + 0.5f * rim + 0.45f * marked * (1.0f - rim),
               0.2f * rim * rim * rim + 0.14f * marked + 0.25f * it.gulp, 0.0f);

    float depth = u - 1.02f + 0.72f * it.mouth;
    float gape = (0.62f + 0.15f * wave(it.phase)) * (1.0f - 0.85f * it.gulp);
    float lips = 0.8f * (aside - gape * depth);
    float mouth = body * coverage(lips, it.pixel);
    float tooth = 0.22f * abs(part(4.5f * u) - 0.5f) * saturated(3.0f * it.mouth - 1.0f);
    float teeth = coverage(-lips - tooth, it.pixel) * detail(0.15f, it.pixel);
    ink = laid(ink, mouth, 0.0f, 0.95f * teeth, (0.3f + 0.4f * r * r) * (1.0f - teeth));
    return withEye(ink, u - 0.5f + 0.2f * it.mouth, aside - 0.45f - 0.1f * it.mouth,
                   0.12f + 0.19f * it.eyes, it.pixel);
}

// One whorl of leaves. `off` is 0 along a midrib, and 1 halfway to the next.
Ink withLeaves(Ink under, float r, float off, float size, float shade, float pixel)
{
    float t = r / size;
    float aside = 0.45f * r * off;
    float leaf = max(aside - 0.8f * size * t * (1.0f - t) * (0.6f + 0.6f * t), r - size);
    float rib = coverage(aside - 0.02f, pixel) * detail(0.12f, pixel);
    return laid(under, coverage(leaf, pixel), shade * (0.45f + 0.55f * t + 0.3f * rib), 0.0f, 0.0f);
}

Ink plantInk(float x, float y, Shaping it)
{
    float r = norm(x, y) + 0.001f;
    float curl = (0.25f * it.marking - 0.1f + 0.06f * wave(it.phase)) * r;
    float c = (x + curl * y) / (r * norm(1.0f, curl));
    float c2 = c * c;
    float fivefold = c * (5.0f + c2 * (16.0f * c2 - 20.0f));
    Ink ink = withLeaves(noInk(), r, sqrt(saturated(0.5f - 0.5f * fivefold)), 1.55f, 0.95f, it.pixel);
    ink = withLeaves(ink, r, sqrt(saturated(0.5f + 0.5f * fivefold)), 0.8f + 0.4f * it.marking,
                     1.3f, it.pixel);
    return laid(ink, coverage(r - 0.13f, it.pixel) * detail(0.3f, it.pixel), 1.0f, 0.2f, 0.15f);
}

Ink cellInk(float x, float y, Shaping it)
{
    float r = norm(x, y);
    float grains = saturated(2.5f * wave(0.9f * x + it.marking) * wave(0.9f * y + 0.4f * x * x)) *
                   saturated(6.0f - 8.0f * r) * detail(0.4f, it.pixel);
    float wall = max(saturated(r * r * r * r), 0.8f - 0.8f * detail(0.4f, it.pixel));
    return laid(noInk(), 0.9f * coverage(r - 1.0f, it.pixel), 0.35f + 0.65f * max(wall, grains),
                0.12f * wall * wall, 0.0f);
}

// With a form of 1 it is a cadaver, of which only the bones are left.
Ink wormInk(float x, float y, Shaping it)
{
    float alive = 1.0f - it.form;
    float behind = max(-x, 0.0f);
    float size = 2.6f + alive * (0.9f + 1.1f * it.pace);
    float t = min(behind / size, 1.0f);
    float v = y - 0.8f * t * (1.2f - 0.4f * t) * wave(alive * it.phase - 0.3f * behind);
    float girth = (1.0f - t * t) * (1.0f - 0.55f * t);
    float rings = wave(1.3f * behind + 0.3f * v * v) * detail(0.3f, it.pixel) * saturated(behind);
    float across = norm(max(x, 0.0f), v);
    float body = coverage(max(0.9f * (across - girth * (0.96f + 0.04f * rings)), behind - size),
                          it.pixel);
    float ridge = saturated(1.0f - across / (girth + 0.05f));
    float bones = max(coverage(abs(v) - 0.1f, it.pixel),
                      max(saturated(3.0f * rings), coverage(norm(x, y) - 0.7f, it.pixel)));
    Ink ink = laid(noInk(), body * (alive + it.form * 0.55f * bones),
                   0.62f + 0.38f * ridge + 0.14f * rings * it.marking - 0.15f * t,
                   (0.3f * ridge * ridge * (1.0f - t) + 0.4f * it.gulp) * alive, 0.0f);
    return withEye(ink, x - 0.42f, abs(y) - 0.42f, 0.25f * alive + 0.0001f, it.pixel);
}

// From above. The body runs from `nose` back to `-waist`, where the tail's fin begins.
Ink fishInk(float x, float y, Shaping it, float nose, float waist, float girth, float snout)
{
    float t = (nose - x) / (nose + waist);
    float v = y - (0.12f + 0.2f * it.pace) * t * t * wave(it.phase - 0.6f * t);
    float aside = abs(v);
    float along = saturated(t);
    float plump = 2.6f * sqrt(along) * (1.0f - along) + 0.22f * along;
    float lean = min(0.35f * sqrt(along) + 3.2f * along, 1.0f) * min(1.0f, 2.5f - 2.25f * along);
    float width = girth * (plump + snout * (lean - plump)) * (1.0f + 0.2f * it.gulp);

    float root = -x - waist + 0.15f;
    float tail = max(0.8f * aside - 0.06f - 0.55f * root, 0.7f * (root - 0.45f - 0.7f * aside));
    tail = max(tail, root - 0.8f);
    float flap = 0.08f * wave(it.phase + 0.25f);
    float fins = stroke(x - 0.35f * nose, aside - 0.7f * girth, -0.5f - flap, 0.42f - flap, 0.16f, 0.04f);
    fins = min(fins, stroke(x + 0.5f * waist, aside - 0.5f * girth, -0.4f, 0.22f + 0.15f * snout,
                            0.1f + 0.08f * snout, 0.03f));
    Ink ink = laid(noInk(), 0.65f * coverage(min(tail, fins), it.pixel), 0.9f - 0.35f * snout, 0.08f,
                   0.35f * snout);

    float flank = saturated(aside / (width + 0.01f));
    float spots = markings(1.3f * x, 2.2f * aside, it.marking, 2.0f * it.pixel) * saturated(8.0f * t - 2.0f);
    float gill = coverage(abs(t - 0.27f + 0.06f * flank * flank) - 0.004f, it.pixel) * detail(0.1f, it.pixel);
    float body = coverage(max(0.9f * (aside - width), max(x - nose, -x - waist)), it.pixel);
    ink = laid(ink, body, 0.62f + 0.36f * flank - 0.3f * gill + 0.2f * spots,
               0.28f * flank * flank * (1.0f - gill) + 0.22f * spots + 0.25f * it.gulp, 0.0f);
    return withEye(ink, x - nose + 0.35f + 0.4f * snout, aside - 0.56f * girth, 0.1f, it.pixel);
}

Ink hawkInk(float x, float y, Shaping it)
{
    float aside = abs(y);
    float beat = wave(it.phase);
    float outward = aside / (2.0f + 0.25f * beat);
    float lead = 0.42f + outward * (0.75f - outward * (1.0f + 0.55f * it.pace - 0.12f * beat));
    float feather = abs(part(4.5f * aside + 1.6f * outward * (x - lead)) - 0.5f) * detail(0.15f, it.pixel);
    float chord = 0.92f * (1.0f - outward * outward * outward * outward) - (0.14f + 0.6f * outward * outward) * feather;
    float back = (lead - x) / max(chord, 0.01f);
    float wing = coverage(max(0.8f * max(x - lead, lead - chord - x), outward - 1.0f), it.pixel);
    float quills = saturated(8.0f * back - 3.5f);
    float fan = norm(x + 0.2f, y);
    float tail = coverage(max(0.9f * aside + 0.36f * (x + 0.05f), fan - 1.35f), it.pixel);
    Ink ink = laid(noInk(), tail, 0.7f + 0.22f * wave(4.0f * fan) * detail(0.15f, it.pixel), 0.08f, 0.0f);
    ink = laid(ink, wing, 0.95f - quills * (0.2f + 0.6f * feather) - 0.3f * outward * outward,
               0.2f * saturated(1.0f - 4.0f * back), 0.0f);
    ink = laid(ink, coverage(stroke(x - 0.3f, y, -0.95f, 0.0f, 0.3f, 0.14f), it.pixel), 0.72f,
               0.1f + 0.3f * it.gulp, 0.0f);
    ink = laid(ink, coverage(stroke(x - 0.9f, y, 0.27f, 0.0f, 0.1f, 0.01f), it.pixel), 0.7f, 0.3f, 0.0f);
    ink = laid(ink, coverage(norm(0.85f * (x - 0.72f), y) - 0.22f, it.pixel), 0.3f, 0.68f, 0.0f);
    return laid(ink, coverage(norm(x - 0.82f, aside - 0.13f) - 0.045f, it.pixel) * detail(0.1f, it.pixel),
                0.0f, 0.0f, 0.0f);
}

Ink birdInk(float x, float y, Shaping it)
{
    float aside = abs(y);
    float outward = aside / (1.0f + 0.28f * wave(it.phase));
    float lead = 0.4f + outward * (0.3f - 1.1f * outward);
    float wing = max(0.7f * max(x - lead, lead - 0.65f * (1.0f - outward) - x), outward - 1.0f);
    float body = max(aside - 0.2f + 0.22f * x * abs(x), max(x - 0.9f, -0.95f - x));
    return laid(noInk(), coverage(min(wing, body), it.pixel), 1.0f, 0.0f, 0.0f);
}

// A leg with a knee, whose foot swings by `stride`.
float leg(float x, float aside, float lean, float stride)
{
    float knee = 0.5f * lean + 0.5f * stride;
    return min(stroke(x, aside, knee, 0.75f, 0.07f, 0.055f),
               stroke(x - knee, aside - 0.75f, 0.7f * lean + 0.5f * stride, 0.6f, 0.055f, 0.03f));
}

Ink insectInk(float x, float y, Shaping it)
{
    float aside = abs(y);
    // Three legs stand while three swing.
    float stride = 0.35f * wave(2.0f * it.phase) * it.pace * (y < 0.0f ? -1.0f : 1.0f);
    float limbs = min(leg(x - 0.3f, aside, 0.65f, stride),
                      min(leg(x - 0.15f, aside, -0.1f, -stride), leg(x, aside, -1.0f, stride)));
    limbs = min(limbs, min(stroke(x - 1.0f, aside - 0.15f, 0.3f, 0.45f, 0.04f, 0.04f),
                           stroke(x - 1.3f, aside - 0.6f, 0.6f, -0.1f + 0.4f * stride, 0.04f, 0.03f)));
    Ink ink = laid(noInk(), coverage(limbs, it.pixel) * saturated(0.18f / it.pixel), 0.5f, 0.0f, 0.0f);
    float body = glyphDistance(antGlyph, x, y, 0.0f);
    float gloss = saturated(-2.4f * body);
    float far = 1.0f - detail(0.3f, it.pixel);
    return laid(ink, coverage(body, it.pixel), 0.25f + 0.75f * max(gloss, far), 0.25f * gloss * gloss * gloss, 0.0f);
}

// The rest are light alone. The form of a ripple, of shards or of a flash is its age, from 0 to 1.
Ink streakInk(float x, float y, Shaping it)
{
    float across = saturated(1.0f - y * y);
    return Ink(across * across * coverage(abs(x) - it.form, it.pixel), 0.0f, 0.0f, 0.0f);
}

Ink rippleInk(float x, float y, Shaping it)
{
    float young = 1.0f - it.form;
    float ring = saturated(1.0f - abs(norm(x, y) - 0.9f + 0.6f * young * young) / (0.05f + it.pixel));
    return Ink(0.8f * ring * young, 0.3f * ring * young, 0.0f, 0.0f);
}

// The cosine of seven times the direction.
float sevenfold(float x, float r)
{
    float c = x / (r + 0.0001f);
    float c2 = c * c;
    return c * (-7.0f + c2 * (56.0f + c2 * (64.0f * c2 - 112.0f)));
}

Ink shardsInk(float x, float y, Shaping it)
{
    float young = 1.0f - it.form;
    float r = norm(x, y);
    float aside = 0.29f * r * sqrt(saturated(0.5f - 0.5f * sevenfold(x, r)));
    float flown = (0.85f - 0.6f * young * young) * (0.85f + 0.15f * wave(1.5f * y / (r + 0.01f)));
    float shard = coverage(norm(r - flown, 1.4f * aside) - 0.03f - 0.11f * young, it.pixel);
    return Ink(shard * young, 0.15f * shard * young, 0.0f, 0.0f);
}

Ink flashInk(float x, float y, Shaping it)
{
    float young = 1.0f - it.form;
    float r = norm(x, y);
    float ray = saturated(sevenfold(x, r));
    float light = saturated(1.0f - r / ((0.6f + 0.4f * ray * ray) * (1.0f - 0.5f * young * young))) * young;
    return Ink(1.4f * light, 1.2f * light * light * light, 0.0f, 0.0f);
}

Ink glyphInk(int glyph, float x, float y, Shaping it)
{
    switch (glyph) {
    case beadGlyph:
        return beadInk(x, y, it);
    case blobGlyph:
        return blobInk(x, y, it);
    case plantGlyph:
        return plantInk(x, y, it);
    case cellGlyph:
        return cellInk(x, y, it);
    case wormGlyph:
        return wormInk(x, y, it);
    case troutGlyph:
        return fishInk(x, y, it, 1.45f, 1.25f, 0.48f, 0.0f);
    case pikeGlyph:
        return fishInk(x, y, it, 1.95f, 1.95f, 0.4f, 1.0f);
    case hawkGlyph:
        return hawkInk(x, y, it);
    case birdGlyph:
        return birdInk(x, y, it);
    case insectGlyph:
        return insectInk(x, y, it);
    case streakGlyph:
        return streakInk(x, y, it);
    case rippleGlyph:
        return rippleInk(x, y, it);
    case shardsGlyph:
        return shardsInk(x, y, it);
    case flashGlyph:
        return flashInk(x, y, it);
    default:
        break;
    }
    float shine = glyphShine(glyph, x, y, it.form, it.pixel);
    return laid(noInk(), coverage(glyphDistance(glyph, x, y, it.form), it.pixel), 1.0f - abs(shine),
                max(shine, 0.0f), 0.0f);
}
