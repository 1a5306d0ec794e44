#include "core/picture/painter.h"

#include "core/body/portrait.h"
#include "core/picture/zone_tints.h"
#include "core/world/world.h"

#include <numeric>

namespace biotope {
namespace {

constexpr size_t agentsPerBatch = 4096;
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
        const float radius = std::max(daub.radius, 1.01F * Canvas::dotRadius() * pixel);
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

} // namespace

void Painter::compose(const World& world, const SceneRequest& request, Scene& scene,
                      std::vector<SpriteLayer> marks)
{
    // What is grazed lies under what moves, and walls lie over both.
    std::vector<size_t> order(world.populationCount());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_partition(
        order, [&](size_t index) { return world.population(index).bodies().grazed; });
    marks.insert(marks.begin(),
                 {currentsOf(world, request), wallsOf(world.scenario()), landmarksOf(world)});
    m_passes.resize(order.size() + marks.size());
    for (size_t pass = 0; pass < order.size(); ++pass) {
        gather(world, order[pass], request, m_passes[pass]);
    }
    for (size_t mark = 0; mark < marks.size(); ++mark) {
        m_passes[order.size() + mark] = {
            .glyph = marks[mark].glyph,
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
    paint(world, request, scene);
}

Scene Painter::backdrop(const World& world, const SceneRequest& request)
{
    return {.arena = world.arena(),
            .camera = request.camera,
            .ground = groundOf(request),
            .layers = {wallsOf(world.scenario())}};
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
    Scene scene;
    compose(world,
            {.camera = Camera{.width = width, .height = height}.fitted(world.arena(), 0),
             .looks = looks},
            scene);
    return std::move(scene.image);
}

void Painter::gather(const World& world, size_t index, const SceneRequest& request, Pass& pass)
{
    const AgentStore& population = world.population(index);
    const Appearance& appearance = population.kind().appearance;
    const Look look = request.lookOf({population.serial()});
    const ColourMode& mode = request.colourModeOf(population.serial(), appearance.colourModes);
    const Style style{request.colourOf({population.serial()}, appearance.colour),
                      float(std::fmod(world.time(), 3600)) - request.lag, request.palette};
    const Column<Id>* membership =
        request.highlightedGroup != 0 && request.highlightedPopulation == population.serial()
            ? population.membership()
            : nullptr;
    const bool asDots = population.drawnRadius() * request.camera.scale < Canvas::dotRadius();
    const float dotWeight =
        asDots ? Canvas::glyphArea(appearance.glyph) * square(request.camera.scale) / 255 : 0;
    const size_t count = look.visible ? population.size() : 0;
    const bool jointed = appearance.gait && !asDots;
    pass.glyph = jointed ? Glyph::Wall : appearance.glyph;
    pass.glows = appearance.glows;
    pass.batches.resize(ThreadPool::stripCount(count, agentsPerBatch));

    world.machine().pool.forStrips(count, agentsPerBatch, [&](Strip strip) {
        const Camera camera = request.camera;
        const Vec2 corner = camera.middle() * 2;
        Batch& batch = pass.batches[strip.index];
        batch.sprites.clear();
        batch.dots.clear();
        float top = corner.y;
        float bottom = 0;
        std::array<Sprite, 256> sprites;
        for (size_t first = strip.begin; first < strip.end; first += sprites.size()) {
            const Rows rows{first, std::min(strip.end, first + sprites.size())};
            appearance.draw(population, style, rows, sprites.data());
            if (mode.paint) {
                mode.paint(population, style, rows, sprites.data());
            }
            for (size_t row = rows.begin; row < rows.end; ++row) {
                Sprite& sprite = sprites[row - first];
                // Going back along the velocity, and then wrapping, is right across a seam.
                if (request.lag > 0) {
                    sprite.place = world.arena().confined(sprite.place -
                                                          population.velocity(row) * request.lag);
                }
                if (membership != nullptr && (*membership)[row] != request.highlightedGroup) {
                    sprite.colour.alpha /= 7;
                }
                const Vec2 pixel = camera.toPixels(sprite.place);
                float reach =
                    asDots ? 0.49F : Canvas::reach(sprite, appearance.glyph, camera.scale);
                if (jointed) {
                    reach +=
                        population[*population.kind().genetics.body][row].length() * camera.scale;
                }
                if (pixel.x < -reach || pixel.y < -reach || pixel.x > corner.x + reach ||
                    pixel.y > corner.y + reach) {
                    continue;
                }
                top = std::min(top, pixel.y - reach - 1);
                bottom = std::max(bottom, pixel.y + reach + 1);
                if (asDots) {
                    batch.dots.push_back(
                        {pixel, dotWeight * square(sprite.radius) * float(sprite.colour.alpha),
                         sprite.colour});
                } else if (jointed) {
                    addLimbs(world, population, row, sprite, request, batch.sprites);
                } else {
                    batch.sprites.push_back(sprite);
                }
            }
        }
        batch.top = top;
        batch.bottom = bottom;
    });

    size_t inView = 0;
    for (const Batch& batch : pass.batches) {
        inView += batch.sprites.size() + batch.dots.size();
    }
    pass.painted = inView > (asDots ? 0 : request.maxSprites);
}

void Painter::paint(const World& world, const SceneRequest& request, Scene& scene)
{
    const std::vector<TrailLayer> trails = visibleTrails(world, request);
    const std::vector<const AgentStore*> fields = visibleFields(world, request);
    std::optional<ZoneTints> tints;
    if (world.terrain().map() != nullptr && request.lookOf({}).visible) {
        tints.emplace(world, request.palette);
    }
    scene.hasImage = tints || !trails.empty() || !fields.empty() ||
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
        canvas.begin(camera, band);
        if (request.maxSprites == 0) {
            canvas.paintGround(scene.arena, scene.ground);
        }
        for (const AgentStore* field : fields) {
            canvas.paintField(
                *field, {request.colourOf({field->serial()}, field->kind().appearance.colour)});
        }
        if (tints) {
            canvas.paintZones(*tints);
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
                    canvas.paintSprites(batch.sprites, pass.glyph, pass.glows);
                }
            }
        }
        canvas.finish(scene.image);
    });
}

} // namespace biotope
