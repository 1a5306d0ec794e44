#include "core/picture/zone_tints.h"
#include "core/world/world.h"

namespace biotope {

namespace {

constexpr Colour rockColour = Colour::hex(0x39424f);

/// A zone that a cycle drives brightens and dims with it.
float opacityOf(const World& world, const Zone& zone)
{
    constexpr float usual = 0.16F;
    for (const Cycle& cycle : world.present().habitat.cycles) {
        if (cycle.key.ends_with('@' + zone.name)) {
            return usual * (0.3F + 1.2F * float(cycle.levelAt(double(world.steps()))));
        }
    }
    return usual;
}

} // namespace

ZoneTints::ZoneTints(const World& world, Palette palette) : m_map(*world.terrain().map())
{
    const Habitat& habitat = world.present().habitat;
    for (size_t index = 0; index < habitat.zones.size(); ++index) {
        const Zone& zone = habitat.zones[index];
        const auto solid = zone.valueOf(solidKey);
        const Colour colour = solid.value_or(0) != 0 ? zone.colour.value_or(rockColour)
                                                     : colourOfZone(habitat, index, palette);
        m_paints.push_back({colour, opacityOf(world, zone), solid});
    }
    std::vector<Layers> layers(m_map.patches().size());
    m_ofPatch.resize(layers.size());
    for (size_t index = ZoneMap::barePatch + 1; index < layers.size(); ++index) {
        const ZoneMap::Patch& patch = m_map.patches()[index];
        layers[index] = over(layers[patch.beneath], patch.zone, patch.weight,
                             (patch.holders >> patch.zone & 1) != 0);
        m_ofPatch[index] = layers[index].seen();
    }
}

ZoneTints::Layers ZoneTints::over(Layers beneath, size_t zone, float weight, bool holds) const
{
    const Paint& paint = m_paints[zone];
    const bool solid = paint.solid.value_or(0) != 0;
    if (paint.solid && holds) {
        beneath.rock = solid ? std::optional(paint.colour) : std::nullopt;
    }
    const float alpha = solid ? 0 : paint.opacity * weight;
    const Light own{float(paint.colour.red), float(paint.colour.green), float(paint.colour.blue),
                    255};
    std::ranges::transform(beneath.tint, own, beneath.tint.begin(),
                           [alpha](float old, float added) { return old + (added - old) * alpha; });
    return beneath;
}

ZoneTints::Light ZoneTints::Layers::seen() const
{
    return rock ? Light{float(rock->red), float(rock->green), float(rock->blue), 255} : tint;
}

ZoneTints::Light ZoneTints::exactlyAt(Vec2 place, float pixel) const
{
    // Twice, as if the zones were a little smaller and a little larger, which smooths their
    // borders.
    std::array<Layers, 2> layers{};
    for (size_t zone = 0; zone < m_paints.size(); ++zone) {
        const PlacedArea& area = m_map.areas()[zone];
        const bool pictured = area.area().picture != nullptr;
        const float distance = pictured ? 0 : area.distance(place);
        for (size_t sample = 0; sample < layers.size() && distance < area.area().edge + pixel;
             ++sample) {
            const float shifted = distance + (float(sample) - 0.5F) * pixel / 2;
            layers[sample] = pictured
                                 ? over(layers[sample], zone, area.weight(place), area.holds(place))
                                 : over(layers[sample], zone, area.weightAt(shifted), shifted <= 0);
        }
    }
    Light light = layers[0].seen();
    std::ranges::transform(light, layers[1].seen(), light.begin(),
                           [](float one, float other) { return (one + other) / 2; });
    return light;
}

Colour colourOfZone(const Habitat& habitat, size_t zone, Palette palette)
{
    return habitat.zones[zone].colour.value_or(palette.distinct(zone + 1));
}

SpriteLayer currentsOf(const World& world, const SceneRequest& request)
{
    SpriteLayer layer{Glyph::Wall};
    if (!world.terrain().hasCurrents() || !request.lookOf({}).visible) {
        return layer;
    }
    constexpr Id streaks = 1500;
    constexpr double lifeSeconds = 3;
    const Arena& arena = world.arena();
    const float size = std::sqrt(arena.area()) / 1500;
    for (Id streak = 0; streak < streaks; ++streak) {
        const double lives =
            (world.time() - request.lag) / lifeSeconds + double(streak) / streaks + 1;
        const auto age = float(lives - std::floor(lives));
        Random random(0, Id(lives), streak, "streak");
        const Vec2 born = arena.randomPlace(random);
        const Vec2 current = world.terrain().currentAt(born);
        const Vec2 place = born + current * (age * float(lifeSeconds));
        if (current != Vec2{} && arena.contains(place) &&
            world.terrain().currentAt(place) != Vec2{} &&
            !world.terrain().obstacles().covers(place)) {
            layer.sprites.push_back(
                lineSprite(place - capped(current * 0.4F, 30 * size), place, size,
                           Colour::hex(0xbfdcff).withOpacity(1.4F * age * (1 - age))));
        }
    }
    return layer;
}

} // namespace biotope
