#pragma once

#include "core/world/world.h"

namespace biotope {

class Device;

/// One population as the graphics card holds it. The buffer "agents" has four floats for each,
/// beginning with its place, and "extra" has one more.
class Swarm {
public:
    virtual ~Swarm() = default;

    /// An Error that says why, unless the world is one flock or one slime mould.
    static std::unique_ptr<Swarm> load(Device& device, const World& world);

    void step();
    WorldState fetch();
    Vec2 placeOf(size_t row);

    const PopulationPlan& plan() const { return m_plan; }
    size_t count() const { return m_count; }
    float drawnRadius() const { return m_drawnRadius; }

protected:
    using Agent = std::array<float, 4>;

    /// `noise` is the purpose of the kind's random numbers.
    Swarm(Device& device, const World& world, Purpose noise);

    virtual void advance() = 0;
    /// Writes the kind's own columns.
    virtual void fetchColumns(const std::vector<Agent>& agents) = 0;

    void setCells(const Cells& cells);
    /// Agents meet the walls within `reach` of them. Returns the most that one place has near it.
    int loadWalls(float reach);

    template <typename T>
    std::span<T> column(const char* name, const char* table = "agents")
    {
        Bytes& bytes = bytesOf(table, name);
        return {reinterpret_cast<T*>(bytes.data()), bytes.size() / sizeof(T)};
    }

    Device& m_device;
    WorldState m_state;
    const PopulationPlan& m_plan = m_state.scenario.populations.front();
    const Arena m_arena = m_state.scenario.arena();

    const size_t m_count;
    const float m_drawnRadius;

private:
    Bytes& bytesOf(const char* table, const char* name);
    /// By place and then by id. The hash covers the order of the rows, which must not tell when
    /// the world was last copied.
    std::vector<Row> settledOrder();

    Seed m_seed;
    Purpose m_noise;
};

std::unique_ptr<Swarm> loadFlock(Device& device, const World& world);
std::unique_ptr<Swarm> loadSlime(Device& device, const World& world);

} // namespace biotope
