#pragma once

#include "core/picture/afterglow.h"
#include "core/picture/scene.h"

#include <unordered_map>

namespace biotope {

class AgentStore;

/// How one population is drawn in one picture: its glyph, and what brings each sprite to life.
class SpriteLook {
public:
    /// `afterglow` may be null.
    SpriteLook(const World& world, const AgentStore& agents, const SceneRequest& request,
               Afterglow* afterglow);

    Glyph glyph() const { return m_glyph; }
    /// Whether its members are too small to have shapes.
    bool asDots() const { return m_asDots; }
    /// Of its largest member as it is drawn, in pixels.
    float largestRadius() const { return m_largest; }
    bool hasWakes() const { return m_places != nullptr && !m_places->empty(); }

    /// The sprites of these rows, with their colours and in their places.
    void draw(Rows rows, Sprite* sprites) const;
    /// Gives one of them its size, its features and its pose.
    void enliven(size_t row, Sprite& sprite) const;
    /// Of Glyph::Streak.
    void addWake(size_t row, const Sprite& sprite, std::vector<Sprite>& streaks) const;

private:
    float magnified(float radius) const;

    const AgentStore& m_agents;
    const SceneRequest& m_request;
    const ColourMode& m_mode;
    Style m_style;
    double m_time;
    Glyph m_glyph;
    bool m_lively;
    float m_least = 0; ///< No member is drawn with a smaller radius than this.
    float m_largest;
    bool m_asDots;
    bool m_grazed;
    bool m_eatsOnlyMeat = false;
    float m_wakeOpacity = 0;
    std::unordered_map<Id, float> m_gulps;
    const std::deque<Afterglow::Places>* m_places = nullptr;
};

/// Flashes of bites, ripples of births and shards of deaths.
std::vector<SpriteLayer> momentsOf(const World& world, const SceneRequest& request,
                                   const Afterglow& afterglow);

} // namespace biotope
