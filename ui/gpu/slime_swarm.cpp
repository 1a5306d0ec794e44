#include "ui/gpu/device.h"
#include "ui/gpu/swarm.h"

namespace biotope {

namespace {

/// A particle is its place, its heading and its species; "extra" says whether it moved.
class SlimeSwarm final : public Swarm {
public:
    SlimeSwarm(Device& device, const World& world)
        : Swarm(device, world), m_cells(m_state.scenario.trailCells()),
          m_channels(world.population(0).trail()->channels()),
          m_typical(m_plan.kind->trails.typical(m_plan.settings))
    {
        setCells(m_cells);
        loadWalls(setting("sensor_distance") + setting("speed") * m_dt);
        const float spread = std::min(setting("diffusion") * m_dt, 1.F);
        const float kept = 1 - std::min(setting("decay") * m_dt, 1.F);
        device.set("channels", int(m_channels));
        device.set("sensorDistance", setting("sensor_distance"));
        device.set("sensorTurn", uniformOf(direction(setting("sensor_angle") * degree)));
        device.set("rotation", setting("rotation") * degree);
        device.set("avoidance", setting("avoidance"));
        device.set("crowding", int(setting("crowding")));
        device.set("deposit", TrailField::toUnits(setting("deposit") * m_dt));
        device.set("ownWeight", kept * (1 - spread));
        device.set("blockWeight", kept * spread / 9);

        const std::array columns{column<float>("x"), column<float>("y"), column<float>("heading")};
        const auto species = column<std::uint8_t>("species");
        std::vector<Agent> agents(m_count);
        for (size_t row = 0; row < m_count; ++row) {
            agents[row] = {columns[0][row], columns[1][row], columns[2][row], float(species[row])};
        }
        const auto moving = column<std::uint8_t>("moving");
        const auto trail = column<std::int32_t>("units", "trail");
        device.fill("agents", agents);
        device.fill("extra", std::vector<float>(moving.begin(), moving.end()));
        device.fill("trail", trail.size_bytes(), trail.data());
        device.fill("nextTrail", trail.size_bytes());
        device.fill("occupants", m_cells.count() * sizeof(std::int32_t));
    }

private:
    void advance(Seed seed, std::uint64_t step) override
    {
        setNoise(LaneNoise(seed.random(step, 0, "crawl")));
        m_device.clear("occupants");
        m_device.clear("nextTrail");
        m_device.bind({"agents", "ids", "walls", "trail", "extra", "nextTrail", "occupants"});
        m_device.run("gpu_slime.comp", "countParticle", m_count);
        m_device.run("gpu_slime.comp", "crawl", m_count);
        m_device.run("gpu_slime.comp", "lay", m_cells.count() * m_channels);
        m_device.run("gpu_slime.comp", "spread", m_cells.count() * m_channels);
        m_device.swap("trail", "nextTrail");
    }

    void fetchColumns(const std::vector<Agent>& agents) override
    {
        std::ranges::transform(agents, column<float>("heading").begin(),
                               [](const Agent& agent) { return agent[2]; });
        std::ranges::transform(m_device.read<float>("extra", m_count),
                               column<std::uint8_t>("moving").begin(),
                               [](float moved) { return std::uint8_t(moved); });
        const auto trail = column<std::int32_t>("units", "trail");
        std::ranges::copy(m_device.read<std::int32_t>("trail", trail.size()), trail.begin());
    }

    void drawGround(const SceneRequest& request) override
    {
        QList<QVector3D> colours;
        QList<QVector3D> shown;
        for (const TrailChannel& channel : m_plan.kind->trails.channels) {
            const Address address{m_plan.serial, channel.key};
            colours << uniformOf(channel.colour);
            shown << (request.lookOf(address).visible
                          ? uniformOf(request.colourOf(address, channel.colour))
                          : QVector3D(-1, 0, 0));
        }
        m_device.set("speciesColours", colours);
        m_device.set("trailColours", shown);
        m_device.set("knee", std::max(m_typical * TrailField::unitsPerAmount, 1.F));
        m_device.bind({"trail"});
        m_device.use("ground.vert", "gpu_trail.frag");
        m_device.gl().glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    }

    Cells m_cells;
    size_t m_channels;
    float m_typical;
};

} // namespace

std::unique_ptr<Swarm> loadSlime(Device& device, const World& world)
{
    return std::make_unique<SlimeSwarm>(device, world);
}

} // namespace biotope
