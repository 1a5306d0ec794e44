#include "core/picture/painter.h"

#include "core/body/portrait.h"
#include "core/picture/costume.h"
#include "core/picture/zone_tints.h"
#include "core/world/world.h"

#include <numeric>

namespace biotope {
namespace {

constexpr size_t rowsPerBand = 16;
constexpr Colour wallColour = Colour::hex(0x6b7686);

struct TrailLayer {
    const TrailField* field;
    size_t channel;
    Colour colour;
    float typical;
};

std::vector<TrailLayer> visibleTrails(const World& world, const SceneRequest& request)
{
    std::vector<TrailLayer> trails;
    for (size_t index = 0; index < world.populationCount(); ++index) {
        const AgentStore& population = world.population(index);
        for (size_t channel = 0;
             population.trail() != nullptr && channel < population.trail()->channels(); ++channel) {
            const TrailChannel& declared = population.kind().trails.channels[channel];
            if (const Address address{population.serial(), declared.key};
                request.lookOf(address).visible) {
                trails.push_back({population.trail(), channel,
                                  request.colourOf(address, declared.colour),
                                  population.kind().trails.typical(population.settings())});
            }
        }
    }
    return trails;
}

std::vector<const AgentStore*> visibleFields(const World& world, const SceneRequest& request)
{
    std::vector<const AgentStore*> fields;
    for (size_t index = 0; index < world.populationCount(); ++index) {
        const AgentStore& population = world.population(index);
        if (population.kind().cellSide && request.lookOf({population.serial()}).visible) {
            fields.push_back(&population);
        }
    }
    return fields;
}

Colour groundOf(const SceneRequest& request)
{
    const Look background = request.lookOf({});
    return background.visible ? background.colour.value_or(groundColour) : Colour{};
}

SpriteLayer landmarksOf(const World& world)
{
    SpriteLayer layer{Glyph::Ring};
    for (size_t index = 0; index < world.populationCount(); ++index) {
        if (const auto& landmarks = world.population(index).kind().appearance.landmarks) {
            std::ranges::copy(landmarks(world.population(index)),
                              std::back_inserter(layer.sprites));
        }
    }
    return layer;
}

/// Adds a jointed body in place of its sprite.
void addLimbs(const World& world, const AgentStore& agents, size_t row, const Sprite& whole,
              const SceneRequest& request, std::vector<Sprite>& sprites)
{
    const Body& body = agents[*agents.kind().genetics.body][row];
    const float pixel = 1 / request.camera.scale;
    std::vector<Daub> daubs;
    daubs.reserve(64);
    portray(
        body,
        Pose(world.machine().simd, body, agents.kind().appearance.gait(agents, row, request.lag)),
        whole.colour, pixel, daubs);

    for (const Daub& daub : daubs) {
        // The painter would lengthen a line that it has to widen.
        const float radius = std::max(daub.radius, 1.01F * dotRadius() * pixel);
        const float fainter =
            daub.from == daub.to ? square(daub.radius / radius) : daub.radius / radius;
        sprites.push_back(
            lineSprite(whole.place + rotated(daub.from, whole.heading),
                       whole.place + rotated(daub.to, whole.heading), radius,
                       daub.colour.withOpacity(fainter * float(daub.colour.alpha) / 255)));
    }
}

SpriteLayer wallsOf(const Scenario& scenario)
{
    SpriteLayer layer{Glyph::Wall};
    for (const Obstacle& wall : scenario.obstacles) {
        layer.sprites.push_back(lineSprite(wall.from, wall.to, wall.radius, wallColour));
    }
    return layer;
}

bool isWater(const World& world, const SceneRequest& request)
{
    return std::ranges::any_of(world.scenario().populations, [&](const PopulationPlan& plan) {
        const Glyph glyph = request.glyphOf(plan.serial, plan.kind->appearance);
        return glyph == Glyph::Trout || glyph == Glyph::Pike || glyph == Glyph::Cell ||
               plan.kind->appearance.gait;
    });
}

bool hasFloor(const SceneRequest& request)
{
    return request.ornaments.depth && request.lookOf({}).visible;
}

float secondsOf(const World& world, const SceneRequest& request)
{
    return float(std::fmod(world.time(), 3600)) - request.lag;
}

} // namespace

void Painter::compose(const World& world, const SceneRequest& request, Scene& scene,
                      std::vector<SpriteLayer> marks)
{
    // What is grazed lies under what moves, and walls lie over both.
    std::vector<size_t> order(world.populationCount());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_partition(order,
                                  [&](size_t index) { return world.population(index).grazed(); });
    marks.insert(marks.begin(),
                 {currentsOf(world, request), wallsOf(world.scenario()), landmarksOf(world)});
    if (m_afterglow != nullptr && request.ornaments.moments) {
        const std::vector<SpriteLayer> moments = momentsOf(world, request, *m_afterglow);
        marks.insert(marks.begin(), moments.begin(), moments.end());
    }
    m_passes.resize(2 * order.size() + marks.size());
    float largestRadius = 0;
    for (size_t place = 0; place < order.size(); ++place) {
        const AgentStore& agents = world.population(order[place]);
        const Costume costume(world, agents, request, m_afterglow);
        gather(world, agents, costume, request, m_passes[2 * place + 1], m_passes[2 * place]);
        largestRadius = std::max(largestRadius, costume.largestRadius());
    }
    for (size_t mark = 0; mark < marks.size(); ++mark) {
        m_passes[2 * order.size() + mark] = {
            .glyph = marks[mark].glyph,
            .glows = marks[mark].glows,
            .painted = request.maxSprites == 0,
            .batches = {Batch{.sprites = std::move(marks[mark].sprites),
                              .bottom = float(request.camera.height)}}};
    }

    scene.arena = world.arena();
    scene.camera = request.camera;
    scene.ground = groundOf(request);
    scene.layers.resize(m_passes.size());
    for (size_t index = 0; index < m_passes.size(); ++index) {
        const Pass& pass = m_passes[index];
        SpriteLayer& layer = scene.layers[index];
        layer.glyph = pass.glyph;
        layer.glows = pass.glows;
        layer.sprites.clear();
        for (const Batch& batch : pass.batches) {
            if (!pass.painted) {
                layer.sprites.insert(layer.sprites.end(), batch.sprites.begin(),
                                     batch.sprites.end());
            }
        }
    }
    layFloor(world, request, largestRadius, scene);
    paint(world, request, scene);
}

void Painter::layFloor(const World& world, const SceneRequest& request, float largestRadius,
                       Scene& scene)
{
    if (!hasFloor(request)) {
        scene.floor = {};
        return;
    }
    m_floor.begin(request, 1.1F * std::min(largestRadius, 16 * request.camera.scale));
    for (const Pass& pass : m_passes) {
        for (size_t batch = 0; pass.radiance > 0 && batch < pass.batches.size(); ++batch) {
            m_floor.light(pass.batches[batch].sprites, pass.radiance);
        }
    }
    m_floor.finish(scene, isWater(world, request), secondsOf(world, request), world.machine().pool);
}

Scene Painter::backdrop(const World& world, const SceneRequest& request)
{
    Scene scene{.arena = world.arena(),
                .camera = request.camera,
                .ground = groundOf(request),
                .layers = {wallsOf(world.scenario())}};
    Painter().layFloor(world, request, 0, scene);
    return scene;
}

std::pair<int, int> Painter::sizeFor(const Arena& arena, int longerSide)
{
    const Vec2 size = arena.shape == Shape::Circle ? Vec2{1, 1} : Vec2{arena.width, arena.height};
    const auto side = [&](float length) {
        return std::max(int(std::lround(float(longerSide) * length / std::max(size.x, size.y))), 1);
    };
    return {side(size.x), side(size.y)};
}

Image Painter::picture(const World& world, const Looks& looks, int width, int height)
{
    return picture(world, SceneRequest::ofWhole(world.arena(), looks, width, height));
}

Image Painter::picture(const World& world, SceneRequest request)
{
    Scene scene;
    request.maxSprites = 0;
    compose(world, request, scene);
    return std::move(scene.image);
}

Image Painter::picture(const World& world, const SceneRequest& request, Image light)
{
    const Scene scene = backdrop(world, request);
    ThreadPool& pool = world.machine().pool;
    m_canvases.fit(pool);
    pool.forStrips(size_t(light.height), rowsPerBand, [&](Strip band) {
        Canvas& canvas = m_canvases[band];
        canvas.begin(scene, band, true);
        canvas.addLight(light);
        for (const SpriteLayer& layer : scene.layers) {
            canvas.paintSprites(world.machine().simd, layer.sprites, layer.glyph, layer.glows);
        }
        canvas.finish(light);
    });
    return light;
}

void Painter::gather(const World& world, const AgentStore& agents, const Costume& costume,
                     const SceneRequest& request, Pass& pass, Pass& wakes)
{
    const Appearance& appearance = agents.kind().appearance;
    const bool asDots = costume.asDots();
    const float dotWeight = glyphArea(costume.glyph()) * square(request.camera.scale) / 255;
    const size_t count = request.lookOf({agents.serial()}).visible ? agents.size() : 0;
    const bool jointed = appearance.gait && !asDots;
    // A band of the picture tries every sprite of the batches that touch it.
    const size_t perBatch = asDots ? 4096 : jointed ? 16 : 128;
    pass.glyph = jointed ? Glyph::Wall : costume.glyph();
    pass.glows = appearance.glows;
    pass.radiance = appearance.glows ? 0 : agents.grazed() ? 2.4F : 2.6F;
    pass.batches.resize(ThreadPool::stripCount(count, perBatch));
    wakes.glyph = Glyph::Streak;
    wakes.glows = true;
    wakes.radiance = 0;
    wakes.batches.resize(costume.hasWakes() ? pass.batches.size() : 0);

    world.machine().pool.forStrips(count, perBatch, [&](Strip strip) {
        const Camera camera = request.camera;
        const Vec2 corner = camera.middle() * 2;
        Batch& batch = pass.batches[strip.index];
        batch.sprites.clear();
        batch.dots.clear();
        Batch* wake = costume.hasWakes() ? &wakes.batches[strip.index] : nullptr;
        if (wake != nullptr) {
            wake->sprites.clear();
        }
        float top = corner.y;
        float bottom = 0;
        const auto inView = [&](Vec2 pixel, float reach) {
            return pixel.x >= -reach && pixel.y >= -reach && pixel.x <= corner.x + reach &&
                   pixel.y <= corner.y + reach;
        };
        const auto takeIn = [&](Vec2 pixel, float reach) {
            if (!inView(pixel, reach)) {
                return false;
            }
            top = std::min(top, pixel.y - reach - 1);
            bottom = std::max(bottom, pixel.y + reach + 1);
            return true;
        };
        const auto addSprite = [&](size_t row, Sprite& sprite, Vec2 pixel) {
            costume.enliven(row, sprite);
            float reach = reachOf(sprite, costume.glyph(), camera.scale);
            if (wake != nullptr &&
                inView(pixel, reach + length(agents.velocity(row)) * camera.scale)) {
                costume.addWake(row, sprite, wake->sprites);
            }
            if (jointed) {
                reach += agents[*agents.kind().genetics.body][row].length() * camera.scale;
            }
            if (!takeIn(pixel, reach)) {
                return;
            }
            if (jointed) {
                addLimbs(world, agents, row, sprite, request, batch.sprites);
            } else {
                batch.sprites.push_back(sprite);
            }
        };
        // No glyph reaches as far as this, so most of a large world is passed over quickly.
        const float margin = jointed || wake != nullptr ? std::numeric_limits<float>::infinity()
                                                        : 5 * costume.largestRadius() + 8;
        std::array<Sprite, 256> sprites;
        for (size_t first = strip.begin; first < strip.end; first += sprites.size()) {
            const Rows rows{first, std::min(strip.end, first + sprites.size())};
            costume.draw(rows, sprites.data());
            for (size_t row = rows.begin; row < rows.end; ++row) {
                Sprite& sprite = sprites[row - first];
                const Vec2 pixel = camera.toPixels(sprite.place);
                if (!asDots) {
                    if (inView(pixel, margin)) {
                        addSprite(row, sprite, pixel);
                    }
                } else if (takeIn(pixel, 0.49F)) {
                    batch.dots.push_back(
                        {pixel, dotWeight * square(sprite.radius) * float(sprite.colour.alpha),
                         sprite.colour});
                }
            }
        }
        batch.top = top;
        batch.bottom = bottom;
        if (wake != nullptr) {
            top = corner.y;
            bottom = 0;
            std::erase_if(wake->sprites, [&](const Sprite& streak) {
                return !takeIn(camera.toPixels(streak.place),
                               reachOf(streak, Glyph::Streak, camera.scale));
            });
            wake->top = top;
            wake->bottom = bottom;
        }
    });

    size_t inView = 0;
    for (const Batch& batch : pass.batches) {
        inView += batch.sprites.size() + batch.dots.size();
    }
    pass.painted = inView > (asDots ? 0 : request.maxSprites);
    wakes.painted = pass.painted || request.maxSprites == 0;
}

void Painter::paint(const World& world, const SceneRequest& request, Scene& scene)
{
    const std::vector<TrailLayer> trails = visibleTrails(world, request);
    const std::vector<const AgentStore*> fields = visibleFields(world, request);
    std::optional<ZoneTints> tints;
    if (world.terrain().map() != nullptr && request.lookOf({}).visible) {
        tints.emplace(world, request.palette);
    }
    scene.hasImage = request.maxSprites == 0 || tints || !trails.empty() || !fields.empty() ||
                     std::ranges::any_of(m_passes, &Pass::painted);
    if (!scene.hasImage) {
        return;
    }
    const Camera& camera = request.camera;
    scene.image.width = camera.width;
    scene.image.height = camera.height;
    scene.image.pixels.resize(size_t(camera.width) * size_t(camera.height));
    ThreadPool& pool = world.machine().pool;
    m_canvases.fit(pool);
    pool.forStrips(size_t(camera.height), rowsPerBand, [&](Strip band) {
        Canvas& canvas = m_canvases[band];
        canvas.begin(scene, band, request.maxSprites == 0);
        for (const AgentStore* field : fields) {
            canvas.paintField(
                *field, {request.colourOf({field->serial()}, field->kind().appearance.colour)});
        }
        if (tints) {
            canvas.paintZones(*tints, scene);
        }
        for (const TrailLayer& trail : trails) {
            canvas.paintTrail(scene.arena, *trail.field, trail.channel, trail.colour,
                              trail.typical);
        }
        for (const Pass& pass : m_passes) {
            for (const Batch& batch : pass.batches) {
                if (pass.painted && batch.bottom > float(band.begin) &&
                    batch.top < float(band.end)) {
                    canvas.paintDots(batch.dots);
                    canvas.paintSprites(world.machine().simd, batch.sprites, pass.glyph,
                                        pass.glows);
                }
            }
        }
        canvas.finish(scene.image);
    });
}

} // namespace biotope
