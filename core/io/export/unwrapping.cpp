#include "core/io/export/unwrapping.h"

namespace biotope {

void Unwrapping::follow(const AgentStore& agents)
{
    const Arena& arena = agents.arena();
    const auto nearestTo = [&](double former, double place, double period) {
        return arena.wraps() ? place + period * std::round((former - place) / period) : place;
    };
    decltype(m_places) living(agents.size());
    for (size_t row = 0; row < agents.size(); ++row) {
        const Vec2 place = agents.place(row);
        auto known = m_places.extract(agents.idAt(row));
        if (known) {
            auto& [x, y] = known.mapped();
            x = nearestTo(x, place.x, arena.width);
            y = nearestTo(y, place.y, arena.height);
            living.insert(std::move(known));
        } else {
            living[agents.idAt(row)] = {place.x, place.y};
        }
    }
    m_places = std::move(living);
}

} // namespace biotope
