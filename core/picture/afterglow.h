#pragma once

#include "core/agents/life_event.h"

#include <deque>
#include <map>
#include <vector>

namespace biotope {

class World;

/// What a picture remembers of the last moments: who ate, was born and died, and where everybody
/// was. It is no part of a world's state.
class Afterglow {
public:
    static constexpr double seconds = 0.6;
    /// A larger population leaves no wakes.
    static constexpr size_t maxWakes = 6000;

    struct Moment {
        double time;
        LifeEvent event;
    };

    /// Where a population's members were at one time.
    struct Places {
        double time = 0;
        std::vector<std::pair<Id, Vec2>> byId;
        bool sorted = false;

        /// Null if it was not there.
        const Vec2* find(Id agent) const;
    };

    /// After each step of a world that keeps its events. It forgets all if steps were missed.
    void observe(const World& world);
    void clear() { *this = {}; }

    /// The oldest first.
    const std::deque<Moment>& moments() const { return m_moments; }
    /// The latest first.
    const std::deque<Places>& placesOf(Serial population);

private:
    void notePlaces(const World& world);

    std::uint64_t m_step = 0;
    std::deque<Moment> m_moments;
    std::map<Serial, std::deque<Places>> m_places;
};

} // namespace biotope
