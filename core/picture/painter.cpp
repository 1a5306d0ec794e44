#include "core/picture/painter.h"
#include "core/picture/sprite_look.h"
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
        if (population.kind().hasCells() && request.lookOf({population.serial()}).visible) {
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

SpriteLayer linesOf(const World& world, const SceneRequest& request)
{
    // More would only fill the picture.
    constexpr size_t most = 100'000;
    SpriteLayer layer{Glyph::Wall};
    // Under minRadius of glyph_shapes.glsl a sprite is enlarged, and a line would be too long.
    const float radius = 1.25F / request.camera.scale;
    for (size_t index = 0; index < world.populationCount(); ++index) {
        const AgentStore& agents = world.population(index);
        for (const Lines& lines : agents.kind().appearance.lines) {
            const Address address{agents.serial(), lines.key};
            const Colour colour = request.colourOf(address, lineColour);
            if (request.lookOf(address).visible) {
                lines.list(world.contextOf(index), [&](const Lines::Line& line) {
                    const Vec2 from = request.shownPlace(agents, line.from);
                    const Vec2 to = request.shownPlace(line.others, line.to);
                    // Across a torus's seam, each end shows its own half.
                    const Vec2 way = request.rearranges(agents.serial())
                                         ? to - from
                                         : world.arena().offset(from, to);
                    const bool crosses = way != to - from;
                    layer.sprites.push_back(
                        lineSprite(from, from + way * (crosses ? 0.5F : 1), radius, colour));
                    if (crosses) {
                        layer.sprites.push_back(lineSprite(to, to - way / 2, radius, colour));
                    }
                    return layer.sprites.size() < most;
                });
            }
        }
    }
    // The more of the arena they would cover, the fainter they are.
    float covered = 0;
    for (const Sprite& sprite : layer.sprites) {
        covered += 4 * sprite.form * square(radius) / world.arena().area();
    }
    const float opacity = std::clamp(0.12F / (covered + 0.01F), 0.04F, 0.7F);
    for (Sprite& sprite : layer.sprites) {
        sprite.colour = sprite.colour.withOpacity(opacity);
    }
    return layer;
}

Pass passOf(SpriteLayer layer, const SceneRequest& request)
{
    return {.glyph = layer.glyph,
            .glows = layer.glows,
            .painted = request.maxSprites == 0,
            .batches = {SpriteBatch{.sprites = std::move(layer.sprites),
                                    .bottom = float(request.camera.height)}}};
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
    if (m_afterglow != nullptr && request.ornaments.moments && !request.arrangement) {
        const std::vector<SpriteLayer> moments = momentsOf(world, request, *m_afterglow);
        marks.insert(marks.begin(), moments.begin(), moments.end());
    }
    m_passes.resize(1 + 2 * order.size() + marks.size());
    m_passes[0] = passOf(linesOf(world, request), request);

    float largestRadius = 0;
    for (size_t place = 0; place < order.size(); ++place) {
        const AgentStore& agents = world.population(order[place]);
        const SpriteLook spriteLook(world, agents, request, m_afterglow);
        gather(world, agents, spriteLook, request, m_passes[2 * place + 2],
               m_passes[2 * place + 1]);
        largestRadius = std::max(largestRadius, spriteLook.largestRadius());
    }
    for (size_t mark = 0; mark < marks.size(); ++mark) {
        m_passes[1 + 2 * order.size() + mark] = passOf(std::move(marks[mark]), request);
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
        for (const SpriteBatch& batch : pass.batches) {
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
            for (const SpriteBatch& batch : pass.batches) {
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
