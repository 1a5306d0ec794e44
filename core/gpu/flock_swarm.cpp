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
        const int walls =
            loadWalls(flock::wallSights * job.radius + flock::topSpeeds * job.speed * job.dt);
        // A boid looks through the walls four times, and once more for each neighbour. Those lie in
        // up to six runs, and invocations that go in step wait for each other in every one.
        m_quota = (maxTurns - 4 * walls) / (6 * (walls + 2));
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
        device.fill("origins", (m_count + 1) * sizeof(std::uint32_t));
        for (size_t size = cells.count() + 1; m_levels.empty() || m_levels.back() > 1;
             size = ThreadPool::stripCount(size, groupSize)) {
            device.fill(levelName(m_levels.size()), size * sizeof(std::uint32_t));
            m_levels.push_back(size);
        }
    }

private:
    static std::string levelName(size_t level) { return "starts" + toText(level); }

    void advance() override
    {
        const Strings buffers{"agents", "ids",    "walls",   levelName(0),
                              "extra",  "sorted", "origins", "members"};
        m_device.clear(levelName(0));
        m_device.bind(buffers);
        m_device.run("gpu_flock.comp", "countBoid", m_count);
        scan(0);
        m_device.bind(buffers);
        m_device.set("quota", m_quota);
        m_device.run("gpu_flock.comp", "listBoid", m_count);
        const int crowd = m_device.read<int>("origins", 1, m_count).front();
        if (crowd > m_quota && !std::exchange(m_hasRoomForSums, true)) {
            m_device.fill("sorted", 3 * m_count * sizeof(Agent));
            m_device.bind(buffers);
        }
        runInParts("scatterBoid", crowd, maxTurns);
        runInParts("steerBoid", crowd, m_quota);
    }

    /// Repeats a pass until it has been through a crowd, with a quota of boids each time.
    void runInParts(const std::string& pass, int crowd, int quota)
    {
        m_device.set("quota", quota);
        for (int skipped = 0; skipped == 0 || skipped < crowd; skipped += quota) {
            m_device.set("skipped", skipped);
            m_device.set("isLastPass", skipped + quota >= crowd ? 1 : 0);
            m_device.run("gpu_flock.comp", pass, m_count);
        }
    }

    /// Each group scans its own block; the blocks' totals are the next level, and are then added
    /// back.
    void scan(size_t level)
    {
        const Strings buffers{"agents", "ids", "walls", levelName(level), levelName(level + 1)};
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

    int m_quota = 0;
    bool m_hasRoomForSums = false;
    std::vector<size_t> m_levels; ///< The length of each level of the scan.
};

} // namespace

std::unique_ptr<Swarm> loadFlock(Device& device, const World& world)
{
    return std::make_unique<FlockSwarm>(device, world);
}

} // namespace biotope
