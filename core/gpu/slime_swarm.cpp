#include "core/gpu/device.h"
#include "core/gpu/swarm.h"
#include "core/life/slime/slime.h"

namespace biotope {

namespace {

/// A particle is its place, its heading and its species; "extra" says whether it moved.
class SlimeSwarm final : public Swarm {
public:
    SlimeSwarm(Device& device, const World& world)
        : Swarm(device, world, slime::crawlPurpose), m_cells(m_state.scenario.trailCells()),
          m_channels(world.population(0).trail()->channels())
    {
        using slime::parameter;
        const ViewContext context = world.contextOf(0);
        const slime::Crawling job = slime::crawling(context, nullptr);
        const auto [given, faded] = TrailField::spreadShares(
            context[parameter.diffusion] * context.dt, context[parameter.decay] * context.dt);
        setCells(m_cells);
        loadWalls(context[parameter.sensorDistance] + job.stride);
        device.set("channels", int(m_channels));
        device.set("speed", context[parameter.speed]);
        device.set("sensorDistance", context[parameter.sensorDistance]);
        device.set("sensorTurn", direction(context[parameter.sensorAngle] * degree));
        device.set("rotation", job.rotation);
        device.set("avoidance", context[parameter.avoidance]);
        device.set("crowding", job.crowding);
        device.set("deposit", TrailField::toUnits(context[parameter.deposit] * context.dt));
        device.set("given", given);
        device.set("faded", faded);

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
    void advance() override
    {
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

    Cells m_cells;
    size_t m_channels;
};

} // namespace

std::unique_ptr<Swarm> loadSlime(Device& device, const World& world)
{
    return std::make_unique<SlimeSwarm>(device, world);
}

} // namespace biotope
