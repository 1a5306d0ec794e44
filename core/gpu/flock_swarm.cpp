#include "core/gpu/device.h"
#include "core/gpu/swarm.h"
#include "core/life/flock/flock.h"

namespace biotope {

namespace {

/// Boids keep their rows. Each step sorts a copy of them by cell and then by id, so that
/// no sum depends on the order of the rows or of the card's threads.
class FlockSwarm final : public Swarm {
public:
    FlockSwarm(Device& device, const World& world) : Swarm(device, world, flock::kickPurpose)
    {
        const ViewContext context = world.contextOf(0);
        const flock::Flocking job = flock::flocking(context);
        const Cells cells =
            Cells::covering(m_arena, 1.001F * job.radius, std::max<size_t>(2 * m_count, 16));
        setCells(cells);
        loadWalls(flock::wallSights * job.radius + flock::topSpeeds * job.speed * job.dt);
        device.set("sight", job.radius);
        device.set("separation", job.separation);
        device.set("alignment", job.alignment);
        device.set("cohesion", job.cohesion);
        device.set("speed", job.speed);
        device.set("kick", job.kick);
        device.set("neighbours", context[flock::parameter.neighbours]);

        const std::array columns{column<float>("x"), column<float>("y"), column<float>("vx"),
                                 column<float>("vy")};
        std::vector<Agent> agents(m_count);
        for (size_t row = 0; row < m_count; ++row) {
            agents[row] = {columns[0][row], columns[1][row], columns[2][row], columns[3][row]};
        }
        device.fill("agents", agents);
        device.fill("extra", m_count * sizeof(float), column<float>("density").data());
        device.fill("sorted", m_count * sizeof(Agent));
        device.fill("members", m_count * sizeof(Id));
        device.fill("origins", m_count * sizeof(std::uint32_t));
        for (size_t size = cells.count() + 1; m_levels.empty() || m_levels.back() > 1;
             size = ThreadPool::stripCount(size, groupSize)) {
            device.fill(levelName(m_levels.size()), size * sizeof(std::uint32_t));
            m_levels.push_back(size);
        }
    }

private:
    static QString levelName(size_t level) { return "starts" + toText(level); }

    void advance() override
    {
        const QStringList buffers{"agents", "ids",    "walls",   levelName(0),
                                  "extra",  "sorted", "origins", "members"};
        m_device.clear(levelName(0));
        m_device.bind(buffers);
        m_device.run("gpu_flock.comp", "countBoid", m_count);
        scan(0);
        m_device.bind(buffers);
        m_device.run("gpu_flock.comp", "listBoid", m_count);
        m_device.run("gpu_flock.comp", "scatterBoid", m_count);
        m_device.run("gpu_flock.comp", "steerBoid", m_count);
    }

    /// Each group scans its own block; the blocks' totals are the next level, and are then added
    /// back.
    void scan(size_t level)
    {
        const QStringList buffers{"agents", "ids", "walls", levelName(level), levelName(level + 1)};
        m_device.bind(buffers);
        m_device.run("gpu_scan.comp", "scanBlock", m_levels[level]);
        if (m_levels[level + 1] > 1) {
            scan(level + 1);
            m_device.bind(buffers);
            m_device.run("gpu_scan.comp", "addEarlierBlocks", m_levels[level]);
        }
    }

    void fetchColumns(const std::vector<Agent>& agents) override
    {
        const auto vx = column<float>("vx");
        const auto vy = column<float>("vy");
        for (size_t row = 0; row < m_count; ++row) {
            vx[row] = agents[row][2];
            vy[row] = agents[row][3];
        }
        std::ranges::copy(m_device.read<float>("extra", m_count), column<float>("density").begin());
    }

    std::vector<size_t> m_levels; ///< The length of each level of the scan.
};

} // namespace

std::unique_ptr<Swarm> loadFlock(Device& device, const World& world)
{
    return std::make_unique<FlockSwarm>(device, world);
}

} // namespace biotope
