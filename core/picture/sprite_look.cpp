#include "core/picture/sprite_look.h"
#include "core/picture/brush.h"
#include "core/world/world.h"

namespace biotope {
namespace {

constexpr float gulpSeconds = 0.35F;

/// From 0 to 1, and unlike for neighbouring numbers.
float scattered(Id number)
{
    return float((number * 0x9e3779b97f4a7c15) >> 40) * 0x1p-24F;
}

/// The radius in pixels to which the members of a population may grow without filling the arena.
float roomOf(const World& world, const AgentStore& agents, const SceneRequest& request)
{
    const float spacing =
        request.camera.scale *
        std::sqrt(world.arena().width * world.arena().height / float(agents.size() + 1));
    return std::clamp(0.3F * spacing - request.pixelRatio, 0.F, 2.6F * request.pixelRatio);
}

bool eatsOnlyMeat(const World& world, Serial population)
{
    bool meat = false;
    for (const Link& link : world.scenario().links) {
        if (link.subject == population && link.verb == Verb::Eats) {
            if (world.population(link.object).grazed()) {
                return false;
            }
            meat = true;
        }
    }
    return meat;
}

float typicalSpeed(const AgentStore& agents)
{
    constexpr size_t samples = 32;
    float sum = 0;
    for (size_t sample = 0; sample < samples; ++sample) {
        sum += length(agents.velocity(sample * agents.size() / samples));
    }
    return sum / samples;
}

/// Strokes, wing beats or steps in a second.
float beatsOf(Glyph glyph)
{
    switch (glyph) {
    case Glyph::Plant:
        return 0.3F;
    case Glyph::Hawk:
        return 1.4F;
    case Glyph::Bird:
        return 4;
    default:
        return 2.2F;
    }
}

} // namespace

SpriteLook::SpriteLook(const World& world, const AgentStore& agents, const SceneRequest& request,
                       Afterglow* afterglow)
    : m_agents(agents), m_request(request),
      m_mode(request.colourModeOf(agents.serial(), agents.kind().appearance.colourModes)),
      m_style{request.colourOf({agents.serial()}, agents.kind().appearance.colour),
              float(std::fmod(world.time(), 3600)) - request.lag, request.palette},
      m_time(world.time() - request.lag),
      m_glyph(request.glyphOf(agents.serial(), agents.kind().appearance)),
      m_lively(request.ornaments.bodies && agents.kind().appearance.lifelike)
{
    const Appearance& appearance = agents.kind().appearance;
    // From afar, a few creatures are drawn larger than life, or nobody would see what they are.
    if (m_lively && m_glyph != Glyph::Bead && !appearance.glows) {
        m_least =
            roomOf(world, agents, request) / request.camera.scale * (agents.grazed() ? 0.9F : 1);
    }
    m_largest = magnified(agents.drawnRadius()) * request.camera.scale;
    m_asDots = m_largest < dotRadius();
    m_grazed = agents.grazed();
    m_eatsOnlyMeat = eatsOnlyMeat(world, agents.serial());
    if (afterglow == nullptr || m_asDots) {
        return;
    }
    // Wakes that reach far past the neighbours would only be a tangle.
    const float spacing = std::sqrt(world.arena().area() / float(agents.size() + 1));
    if (request.ornaments.wakes && !request.arrangement && agents.size() > 0 &&
        typicalSpeed(agents) * float(Afterglow::seconds) < 8 * spacing) {
        m_places = &afterglow->placesOf(agents.serial());
        // Those of a crowd add up.
        m_wakeOpacity = 0.36F * std::min(900 / float(agents.size() + 1), 1.F);
    }
    if (!request.ornaments.moments) {
        return;
    }
    for (const auto& [time, event] : afterglow->moments()) {
        if (const auto age = float(m_time - time) / gulpSeconds;
            event.type == LifeEvent::Type::Meal && event.agent.population == agents.serial() &&
            age >= 0 && age < 1) {
            m_gulps[event.agent.id] = (event.grazed ? 0.5F : 1) * std::min(5 * age + 0.4F, 1 - age);
        }
    }
}

float SpriteLook::magnified(float radius) const
{
    return m_least > 0 && radius > 0 ? radius + square(m_least) / (m_least + 0.4F * radius)
                                     : radius;
}

void SpriteLook::draw(Rows rows, Sprite* sprites) const
{
    m_agents.kind().appearance.draw(m_agents, m_style, rows, sprites);
    if (m_mode.paint) {
        m_mode.paint(m_agents, m_style, rows, sprites);
    }
    if (m_request.rearranges(m_agents.serial())) {
        for (size_t row = rows.begin; row < rows.end; ++row) {
            sprites[row - rows.begin].place = m_request.shownPlace(m_agents, row);
        }
        return;
    }
    // Going back along the velocity, and then wrapping, is right across a seam.
    for (size_t row = rows.begin; m_request.lag > 0 && row < rows.end; ++row) {
        Vec2& place = sprites[row - rows.begin].place;
        place = m_agents.arena().confined(place - m_agents.velocity(row) * m_request.lag);
    }
    if (m_request.highlightedGroup != 0 && m_request.highlightedPopulation == m_agents.serial() &&
        m_agents.membership() != nullptr) {
        for (size_t row = rows.begin; row < rows.end; ++row) {
            if ((*m_agents.membership())[row] != m_request.highlightedGroup) {
                sprites[row - rows.begin].colour.alpha /= 7;
            }
        }
    }
}

void SpriteLook::enliven(size_t row, Sprite& sprite) const
{
    if (!m_lively) {
        return;
    }
    const Id id = m_agents.idAt(row);
    const float own = scattered(id);
    const Vec2 velocity = m_agents.velocity(row);
    Features& features = sprite.features;
    const float beats = m_style.time * beatsOf(m_glyph) * (0.8F + 0.4F * own) + 9 * own + 1;
    features.phase = std::uint8_t(int(beats * 256));
    const float speed = length(velocity);
    features.pace = Colour::level(1.4F * speed / (speed + 8 * sprite.radius + 1e-6F));
    const Id group = m_agents.membership() != nullptr ? (*m_agents.membership())[row] : 0;
    features.marking = Colour::level(m_agents.kind().anatomy.rooted ? own : scattered(group + 3));
    if (m_eatsOnlyMeat) {
        features.mouth = std::max<std::uint8_t>(features.mouth, 200);
    }
    if (const auto gulp = m_gulps.find(id); gulp != m_gulps.end()) {
        features.gulp = Colour::level(gulp->second);
    }
    if (m_agents.kind().appearance.glyph == Glyph::Disc) {
        const Vec2 resting = direction(own * fullTurn);
        sprite.heading = m_grazed ? resting : unit(velocity, resting);
    } else {
        sprite.form = 0;
    }
    sprite.radius = magnified(sprite.radius);
}

void SpriteLook::addWake(size_t row, const Sprite& sprite, std::vector<Sprite>& streaks) const
{
    const float pixel = 1 / m_request.camera.scale;
    // Further than this is a jump, or the way across a seam.
    const float stride = 0.5F * length(m_agents.velocity(row)) + 2 * sprite.radius;
    const float breadth = std::min(sprite.radius, 9.F + 2 * m_least);
    Vec2 from = sprite.place;
    for (const Afterglow::Places& places : *m_places) {
        const auto young = float(1 - (m_time - places.time) / Afterglow::seconds);
        const Vec2* to = places.find(m_agents.idAt(row));
        if (to == nullptr || young <= 0 || length(*to - from) > stride) {
            return;
        }
        if (young < 1 && length(*to - from) > pixel) {
            const float width =
                std::max(breadth * (0.25F + 0.6F * young), 1.01F * dotRadius() * pixel);
            streaks.push_back(
                lineSprite(from, *to, width,
                           sprite.colour.withOpacity(m_wakeOpacity * young *
                                                     float(sprite.colour.alpha) / 255)));
            from = *to;
        }
    }
}

std::vector<SpriteLayer> momentsOf(const World& world, const SceneRequest& request,
                                   const Afterglow& afterglow)
{
    SpriteLayer births{Glyph::Ripple, true};
    SpriteLayer deaths{Glyph::Shards, true};
    SpriteLayer bites{Glyph::Flash, true};
    const Colour blood = request.palette.nearest(Colour::hex(0xff6a4d));
    for (size_t index = 0; index < world.populationCount(); ++index) {
        const AgentStore& agents = world.population(index);
        if (!request.lookOf({agents.serial()}).visible || agents.grazed()) {
            continue;
        }
        const float radius = std::min(agents.drawnRadius(), 12.F) +
                             0.5F * roomOf(world, agents, request) / request.camera.scale;
        if (radius * request.camera.scale < dotRadius()) {
            continue;
        }
        // Where they come thick and fast, only some are shown.
        const float share =
            120 / float(std::ranges::count_if(afterglow.moments(),
                                              [&](const auto& moment) {
                                                  const auto& [time, event] = moment;
                                                  return event.agent.population ==
                                                             agents.serial() &&
                                                         event.type != LifeEvent::Type::Meal;
                                              }) +
                        1);
        for (const auto& [time, event] : afterglow.moments()) {
            const auto age = float((world.time() - request.lag - time) / Afterglow::seconds);
            if (event.agent.population != agents.serial() || age < 0 || age >= 1 ||
                scattered(event.agent.id + 1) > share) {
                continue;
            }
            Sprite sprite{event.place, direction(fullTurn * scattered(event.agent.id)), 2 * radius,
                          age, Colour::hex(0xbfe6ff).withOpacity(0.55F)};
            if (event.type == LifeEvent::Type::Birth) {
                births.sprites.push_back(sprite);
            } else if (event.type == LifeEvent::Type::Death) {
                const bool violent = event.fate == Fate::Eaten || event.fate == Fate::Killed;
                sprite.colour = violent ? blood : Colour::hex(0x8d96a3).withOpacity(0.5F);
                deaths.sprites.push_back(sprite);
                if (violent && age < 0.5F) {
                    sprite.form = 2 * age;
                    bites.sprites.push_back(sprite);
                }
            }
        }
    }
    return {std::move(births), std::move(deaths), std::move(bites)};
}

} // namespace biotope
