#include "core/picture/pass.h"
#include "core/body/body_part.h"
#include "core/body/portrait.h"
#include "core/picture/sprite_look.h"
#include "core/world/world.h"

namespace biotope {
namespace {

/// Tells what is in view, and notes the rows of pixels that it covers.
struct Sieve {
    Vec2 corner;
    float top = corner.y;
    float bottom = 0;

    bool shows(Vec2 pixel, float reach) const
    {
        return pixel.x >= -reach && pixel.y >= -reach && pixel.x <= corner.x + reach &&
               pixel.y <= corner.y + reach;
    }
    bool takeIn(Vec2 pixel, float reach)
    {
        if (!shows(pixel, reach)) {
            return false;
        }
        top = std::min(top, pixel.y - reach - 1);
        bottom = std::max(bottom, pixel.y + reach + 1);
        return true;
    }
};

/// Turns strips of one population into batches.
struct Gathering {
    const World& world;
    const AgentStore& agents;
    const SpriteLook& spriteLook;
    const SceneRequest& request;
    bool jointed = agents.kind().appearance.gait && !spriteLook.asDots();

    /// `wakes` may be null.
    void fill(Rows strip, SpriteBatch& batch, SpriteBatch* wakes) const;
    void addSprite(size_t row, Sprite& sprite, Sieve& sieve, SpriteBatch& batch,
                   SpriteBatch* wakes) const;
    /// Adds a jointed body in place of its sprite.
    void addLimbs(size_t row, const Sprite& whole, std::vector<Sprite>& sprites) const;
};

void Gathering::fill(Rows strip, SpriteBatch& batch, SpriteBatch* wakes) const
{
    const Camera camera = request.camera;
    const bool asDots = spriteLook.asDots();
    const float dotWeight = glyphArea(spriteLook.glyph()) * square(camera.scale) / 255;
    // No glyph reaches as far as this, so most of a large world is passed over quickly.
    const float margin = jointed || wakes != nullptr ? std::numeric_limits<float>::infinity()
                                                     : 5 * spriteLook.largestRadius() + 8;
    Sieve sieve{camera.middle() * 2};
    batch.sprites.clear();
    batch.dots.clear();
    std::array<Sprite, 256> sprites;
    for (size_t first = strip.begin; first < strip.end; first += sprites.size()) {
        const Rows rows{first, std::min(strip.end, first + sprites.size())};
        spriteLook.draw(rows, sprites.data());
        for (size_t row = rows.begin; row < rows.end; ++row) {
            Sprite& sprite = sprites[row - first];
            const Vec2 pixel = camera.toPixels(sprite.place);
            if (!asDots) {
                if (sieve.shows(pixel, margin)) {
                    addSprite(row, sprite, sieve, batch, wakes);
                }
            } else if (sieve.takeIn(pixel, 0.49F)) {
                batch.dots.push_back(
                    {pixel, dotWeight * square(sprite.radius) * float(sprite.colour.alpha),
                     sprite.colour});
            }
        }
    }
    batch.top = sieve.top;
    batch.bottom = sieve.bottom;
}

void Gathering::addSprite(size_t row, Sprite& sprite, Sieve& sieve, SpriteBatch& batch,
                          SpriteBatch* wakes) const
{
    const float scale = request.camera.scale;
    const Vec2 pixel = request.camera.toPixels(sprite.place);
    spriteLook.enliven(row, sprite);
    float reach = reachOf(sprite, spriteLook.glyph(), scale);
    if (wakes != nullptr && sieve.shows(pixel, reach + length(agents.velocity(row)) * scale)) {
        spriteLook.addWake(row, sprite, wakes->sprites);
    }
    if (jointed) {
        reach += (*bodiesOf(agents))[row].length() * scale;
    }
    if (!sieve.takeIn(pixel, reach)) {
        return;
    }
    if (jointed) {
        addLimbs(row, sprite, batch.sprites);
    } else {
        batch.sprites.push_back(sprite);
    }
}

void Gathering::addLimbs(size_t row, const Sprite& whole, std::vector<Sprite>& sprites) const
{
    const Body& body = (*bodiesOf(agents))[row];
    const float pixel = 1 / request.camera.scale;
    std::vector<Splat> splats;
    splats.reserve(64);
    portray(
        body,
        Pose(world.machine().simd, body, agents.kind().appearance.gait(agents, row, request.lag)),
        whole.colour, pixel, splats);

    for (const Splat& splat : splats) {
        // The painter would lengthen a line that it has to widen.
        const float radius = std::max(splat.radius, 1.01F * dotRadius() * pixel);
        const float fainter =
            splat.from == splat.to ? square(splat.radius / radius) : splat.radius / radius;
        sprites.push_back(
            lineSprite(whole.place + rotated(splat.from, whole.heading),
                       whole.place + rotated(splat.to, whole.heading), radius,
                       splat.colour.withOpacity(fainter * float(splat.colour.alpha) / 255)));
    }
}

void keepWakesInView(SpriteBatch& wakes, const Camera& camera)
{
    Sieve sieve{camera.middle() * 2};
    std::erase_if(wakes.sprites, [&](const Sprite& streak) {
        return !sieve.takeIn(camera.toPixels(streak.place),
                             reachOf(streak, Glyph::Streak, camera.scale));
    });
    wakes.top = sieve.top;
    wakes.bottom = sieve.bottom;
}

} // namespace

void gather(const World& world, const AgentStore& agents, const SpriteLook& spriteLook,
            const SceneRequest& request, Pass& pass, Pass& wakes)
{
    const Gathering gathering{world, agents, spriteLook, request};
    const size_t count = request.lookOf({agents.serial()}).visible ? agents.size() : 0;
    // A band of the picture tries every sprite of the batches that touch it.
    const size_t perBatch = spriteLook.asDots() ? 4096 : gathering.jointed ? 16 : 128;
    pass.glyph = gathering.jointed ? Glyph::Wall : spriteLook.glyph();
    pass.glows = agents.kind().appearance.glows;
    pass.radiance = pass.glows ? 0 : agents.grazed() ? 2.4F : 2.6F;
    pass.batches.resize(ThreadPool::stripCount(count, perBatch));
    wakes.glyph = Glyph::Streak;
    wakes.glows = true;
    wakes.radiance = 0;
    wakes.batches.resize(spriteLook.hasWakes() ? pass.batches.size() : 0);

    world.machine().pool.forStrips(count, perBatch, [&](Strip strip) {
        if (!spriteLook.hasWakes()) {
            gathering.fill(strip, pass.batches[strip.index], nullptr);
            return;
        }
        SpriteBatch& behind = wakes.batches[strip.index];
        behind.sprites.clear();
        gathering.fill(strip, pass.batches[strip.index], &behind);
        keepWakesInView(behind, request.camera);
    });

    size_t inView = 0;
    for (const SpriteBatch& batch : pass.batches) {
        inView += batch.sprites.size() + batch.dots.size();
    }
    pass.painted = inView > (spriteLook.asDots() ? 0 : request.maxSprites);
    wakes.painted = pass.painted || request.maxSprites == 0;
}

} // namespace biotope
