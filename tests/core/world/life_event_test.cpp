#include "tests/support/worlds.h"

#include <set>

namespace biotope {
namespace {

using Type = LifeEvent::Type;

TEST(LifeEvents, AccountForEveryMemberBirthAndDeathOfEveryKind)
{
    TestWorld world(settingsOf({dataPath("format-1/every-kind.toml")}));
    struct Tally {
        std::set<Id> members;
        std::uint64_t births = 0;
        std::uint64_t deaths = 0;
        bool operator==(const Tally&) const = default;
    };
    const auto census = [&] {
        std::map<Serial, Tally> all;
        for (size_t index = 0; index < world.populationCount(); ++index) {
            const AgentStore& agents = world.population(index);
            Tally& tally = all[agents.serial()] = {{}, agents.births(), agents.deaths()};
            agents.forMembers([&](size_t row) { tally.members.insert(agents.idAt(row)); });
        }
        return all;
    };
    world.run(20);
    EXPECT_THAT(world.events(), IsEmpty());

    world.keepEvents();
    auto followed = census();
    std::set<Type> seen;
    for (int step = 0; step < 400; ++step) {
        world.step();
        for (const LifeEvent& event : world.events()) {
            Tally& tally = followed[event.agent.population];
            seen.insert(event.type);
            tally.births += event.type == Type::Birth ? 1 : 0;
            tally.deaths += event.type == Type::Death ? 1 : 0;
            if (event.comes()) {
                tally.members.insert(event.agent.id);
            } else if (event.leaves()) {
                tally.members.erase(event.agent.id);
            }
        }
    }
    EXPECT_TRUE(followed == census());
    EXPECT_THAT(seen, testing::IsSupersetOf({Type::Birth, Type::Meal, Type::Death}));
}

TEST(LifeEvents, NameTheEaterThePreyAndTheParent)
{
    TestWorld world("[hunters]\nreproduction_rate=0",
                    {{"hunters", "id,x,y,size\n1,100,100,1\n2,105,100,0.3"}});
    const AgentKey large{firstPopulation, 1};
    const AgentKey small{firstPopulation, 2};
    const auto is = [](Type type, AgentKey agent, AgentKey other, Fate fate = Fate::Alive) {
        return testing::FieldsAre(agent, other, testing::_, testing::_, type, fate, testing::_,
                                  testing::_);
    };
    world.keepEvents();
    world.step();
    EXPECT_THAT(world.events(), ElementsAre(is(Type::Meal, large, small),
                                            is(Type::Death, small, large, Fate::Eaten)));

    const AgentKey copy = world.apply(CloneAgent{large}).agent.value_or(AgentKey());
    EXPECT_THAT(world.events(), ElementsAre(is(Type::Arrival, copy, large)));
    world.apply(RemoveAgent{copy});
    EXPECT_THAT(world.events(), ElementsAre(is(Type::Removal, copy, {}, Fate::Removed)));
}

} // namespace

} // namespace biotope
