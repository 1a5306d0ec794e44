#include "core/gpu/swarm.h"
#include "core/gpu/constants.h"
#include "core/gpu/device.h"

namespace biotope {

std::unique_ptr<Swarm> Swarm::load(Device& device, const World& world)
{
    const std::string kind = world.populationCount() == 1 ? world.population(0).kind().name : "";
    if (kind != "flock" && kind != "slime") {
        throw Error(
            Text::tr("the graphics card can step only a world of one flock or one slime mould"));
    }
    if (!world.scenario().habitat.empty()) {
        throw Error(Text::tr("the graphics card cannot step a world with zones, events or cycles"));
    }
    if (world.scenario().rules) {
        throw Error(Text::tr("the graphics card cannot step a world with written rules"));
    }
    auto swarm = (kind == "flock" ? loadFlock : loadSlime)(device, world);
    Device::check();
    return swarm;
}

Swarm::Swarm(Device& device, const World& world, Purpose noise)
    : m_device(device), m_state(world.store()), m_count(world.population(0).size()),
      m_drawnRadius(world.population(0).drawnRadius()), m_seed(world.contextOf(0).seed),
      m_noise(noise)
{
    device.fill("ids", bytesOf("agents", "id"));
    device.set("arenaSize", Vec2{m_arena.width, m_arena.height});
    device.set("shape", int(m_arena.shape));
    device.set("dt", m_state.scenario.world[worldParameter.dt]);
}

Bytes& Swarm::bytesOf(const char* table, const char* name)
{
    auto& columns =
        std::ranges::find(m_state.tables.front(), std::string(table), &StoredTable::name)->columns;
    return std::ranges::find(columns, std::string(name), &StoredTable::StoredColumn::name)->bytes;
}

void Swarm::setCells(const Cells& cells)
{
    m_device.set("columns", cells.columns);
    m_device.set("rows", cells.rows);
    m_device.set("cellsPerUnit", Vec2{cells.perX, cells.perY});
}

// The buffer begins with where each block's list starts; a list has five floats for each wall.
int Swarm::loadWalls(float reach)
{
    const std::vector<Obstacle>& walls = m_state.scenario.obstacles;
    const int side = walls.empty() ? 1 : 32;
    const Vec2 block = Vec2{m_arena.width, m_arena.height} / float(side);
    const int images = m_arena.wraps() ? 9 : 1;
    std::vector<std::uint32_t> words(size_t(side) * size_t(side) + 1);
    int most = 0;
    for (int index = 0; index < side * side; ++index) {
        int near = 0;
        words[index] = std::uint32_t(words.size());
        const int row = index / side;
        const Vec2 middle{(float(index % side) + 0.5F) * block.x, (float(row) + 0.5F) * block.y};
        for (int image = 0; image < images; ++image) {
            constexpr std::array shifts{0.F, -1.F, 1.F};
            const Vec2 shift{shifts[size_t(image % 3)] * m_arena.width,
                             shifts[size_t(image / 3)] * m_arena.height};
            for (const Obstacle& wall : walls) {
                if (length(wall.offsetTo(middle - shift)) <=
                    wall.radius + reach + length(block) / 2) {
                    most = std::max(most, ++near);
                    for (const float number :
                         {wall.from.x + shift.x, wall.from.y + shift.y, wall.to.x + shift.x,
                          wall.to.y + shift.y, wall.radius}) {
                        words.push_back(std::bit_cast<std::uint32_t>(number));
                    }
                }
            }
        }
        if (most > maxNearWalls) {
            throw Error(Text::tr("the graphics card cannot step a world with more than %1 "
                                 "obstacles near one place"),
                        maxNearWalls);
        }
    }
    words[size_t(side) * size_t(side)] = std::uint32_t(words.size());
    m_device.fill("walls", words);
    m_device.set("wallBlocks", side);
    return most;
}

void Swarm::step()
{
    const LaneNoise noise(m_seed.random(++m_state.step, 0, m_noise));
    m_device.set("noiseFirst", int(noise.first));
    m_device.set("noiseSecond", int(noise.second));
    advance();
}

WorldState Swarm::fetch()
{
    const auto agents = m_device.read<Agent>("agents", m_count);
    const auto x = column<float>("x");
    const auto y = column<float>("y");
    for (size_t row = 0; row < m_count; ++row) {
        // The shaders keep inside, but a state must never fail to be restored.
        const Vec2 place = m_arena.confined({agents[row][0], agents[row][1]});
        x[row] = place.x;
        y[row] = place.y;
    }
    fetchColumns(agents);
    WorldState state = m_state;
    const std::vector<Row> order = settledOrder();
    for (auto& stored :
         std::ranges::find(state.tables.front(), std::string("agents"), &StoredTable::name)
             ->columns) {
        const Bytes& from = bytesOf("agents", stored.name.c_str());
        const size_t width = from.size() / std::max<size_t>(m_count, 1);
        for (size_t row = 0; row < m_count; ++row) {
            std::memcpy(&stored.bytes[row * width], &from[order[row] * width], width);
        }
    }
    return state;
}

std::vector<Row> Swarm::settledOrder()
{
    ThreadPool alone(1);
    NeighbourGrid grid;
    const Cells cells = Cells::covering(m_arena, 0, m_count / 8 + 1);
    const std::vector<std::uint8_t> noneDropped(m_count);
    const auto sorted =
        grid.sort(cells, column<float>("x"), column<float>("y"), noneDropped.data(), alone).kept;
    std::vector<Row> order(sorted.begin(), sorted.end());
    const auto ids = column<Id>("id");
    for (int cell = 0; cell < int(cells.count()); ++cell) {
        std::sort(order.begin() + grid.start(cell), order.begin() + grid.start(cell + 1),
                  [&](Row first, Row second) { return ids[first] < ids[second]; });
    }
    return order;
}

Vec2 Swarm::placeOf(size_t row)
{
    const Agent agent = m_device.read<Agent>("agents", 1, row).front();
    return {agent[0], agent[1]};
}

} // namespace biotope
