#include "app/python/bindings.h"
#include "core/lab/team.h"
#include "core/picture/painter.h"

namespace biotope::python {

namespace {

/// Python's threads take turns at it.
class SharedTeam {
public:
    SharedTeam(const WorldSource& source, const std::string& population, size_t slots, int threads)
        : m_machine(threads), m_team(source, population, slots, m_machine)
    {
    }

    template <typename Use>
    auto with(const Use& use)
    {
        return interruptibly([&](const Interruption& interruption) {
            const std::lock_guard lock(m_mutex);
            const ThreadPool::CancellationScope cancellation(m_machine.pool, &interruption);
            return use(m_team);
        });
    }

private:
    std::mutex m_mutex;
    Machine m_machine;
    Team m_team;
};

/// The senses, the rewards, who has died, and whether the rules have stopped the world.
std::tuple<Array, Array, Array, bool> arraysOf(const Team& team, const Team::Report& report)
{
    return {Array::of<float>("<f4", {team.slots(), team.senseCount()}, report.senses),
            Array::of<double>("<f8", {team.slots()}, report.rewards),
            Array::of<std::uint8_t>("|b1", {team.slots()}, report.ended), team.world().isStopped()};
}

auto shapeOf(Team& team)
{
    std::vector<std::tuple<std::string, double, double>> outputs;
    for (const Range range : team.ranges()) {
        outputs.emplace_back(team.outputs()[outputs.size()], range.low, range.high);
    }
    return std::tuple(team.population(), team.slots(), team.senseCount(), outputs);
}

Array pictureOfTeam(Team& team)
{
    const World& world = team.world();
    const auto [width, height] = Painter::sizeFor(world.arena(), 640);
    return Array::of<Colour>(
        "|u1", {size_t(height), size_t(width), 4},
        Painter().picture(world, world.scenario().looks, width, height).pixels);
}

} // namespace

void bindTeam(pybind11::module_& module)
{
    pybind11::class_<SharedTeam>(module, "Team")
        .def(pybind11::init([](const WorldSource& source, const std::string& population,
                               size_t slots, std::optional<std::int64_t> threads) {
            return unlocked([&] {
                return std::make_unique<SharedTeam>(source, population, slots, threadsOf(threads));
            });
        }))
        .def("describe", [](SharedTeam& self) { return self.with(shapeOf); })
        .def("image", [](SharedTeam& self) { return self.with(pictureOfTeam); })
        .def("ids",
             [](SharedTeam& self) {
                 return self.with(
                     [](Team& team) { return Array::of<Id>("<i8", {team.slots()}, team.ids()); });
             })
        .def("hash",
             [](SharedTeam& self) {
                 return self.with([](Team& team) { return team.world().hash(); });
             })
        .def("reset",
             [](SharedTeam& self, std::uint64_t seed) {
                 return self.with([&](Team& team) { return arraysOf(team, team.reset(seed)); });
             })
        .def("step", [](SharedTeam& self, const Numbers<double>& actions, std::uint64_t steps) {
            return self.with(
                [&](Team& team) { return arraysOf(team, team.step(actions.values, steps)); });
        });
}

} // namespace biotope::python
