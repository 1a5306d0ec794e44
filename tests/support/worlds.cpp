#include "tests/support/worlds.h"
#include "core/io/export/agents_file.h"
#include "core/io/scenario/scenario_file.h"
#include "core/measure/inspect.h"
#include "core/platform/files.h"
#include "core/run/queries/queries.h"

namespace biotope {

TestWorld::TestWorld(const Scenario& scenario, int threads, Simd target)
    : Machine(threads, target), World(scenario, *this)
{
}

TestWorld::TestWorld(const std::string& scenario, const std::map<std::string, std::string>& agents)
    : TestWorld(scenarioOf(scenario))
{
    for (const auto& [population, csv] : agents) {
        place(population, csv);
    }
}

void TestWorld::place(const std::string& population, const std::string& csv)
{
    apply(PlaceAgents{(*this)[population],
                      std::make_shared<AgentRows>(parseAgents(csv, "agents.csv"))});
}

void TestWorld::set(const std::string& assignment)
{
    apply(parseAssignment(scenario(), assignment));
}

void TestWorld::run(int steps)
{
    for (int taken = 0; taken < steps; ++taken) {
        step();
    }
}

double TestWorld::statistic(const std::string& key) const
{
    return measure(*this)[statisticIndex(statisticNames(*this), key)];
}

std::vector<double> TestWorld::column(const std::string& population, const std::string& name) const
{
    const AgentStore& agents = World::population(population);
    const AnyColumn* source = agents.table().find(name);
    if (source == nullptr) {
        throw Error("no column %1", name);
    }
    std::map<Id, double> byId;
    for (size_t row = 0; row < agents.size(); ++row) {
        byId[agents.idAt(row)] = source->number(row);
    }
    std::vector<double> values;
    values.reserve(byId.size());
    for (const auto& [id, value] : byId) {
        values.push_back(value);
    }
    return values;
}

Inspection TestWorld::inspection(const std::string& population, Id id) const
{
    return inspect(*this, {(*this)[population], id}).value_or(Inspection());
}

Scenario scenarioOf(const std::string& text)
{
    return parseScenario(text, "test.toml");
}

Scenario preset(const std::string& name, const Strings& assignments)
{
    return settingsOf({.name = name, .assignments = assignments});
}

std::string refusal(const std::function<void()>& action)
{
    try {
        action();
    } catch (const InputError& error) {
        return error.what();
    }
    return "no error";
}

std::string mangled(std::string bytes, Random& random)
{
    for (size_t edits = 1 + random.below(3); edits > 0 && !bytes.empty(); --edits) {
        const auto place = ptrdiff_t(random.below(size_t(bytes.size())));
        switch (random.below(4)) {
        case 0:
            bytes[place] = char(random.bits());
            break;
        case 1:
            bytes[place] = "0123456789-.e\",\n"[random.below(16)];
            break;
        case 2:
            QByteArray::fromStdString(bytes).remove(place, ptrdiff_t(1 + random.below(8)));
            break;
        default:
            bytes.insert(place, bytes.substr(place, ptrdiff_t(1 + random.below(8))));
            break;
        }
    }
    return bytes;
}

std::string contentsOf(const std::string& path)
{
    return readFile(path, std::int64_t(1) << 30);
}

} // namespace biotope
