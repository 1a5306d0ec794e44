#include "tests/cli/faults.h"

namespace biotope {
namespace {

class FaultyRules : public Faults {
protected:
    FaultyRules()
    {
        writeFile(path("f.rules"),
                  "class A(Agent):\n    count = param(2)\n    last = param(4)\n    v = state(0)\n"
                  "    def step(self):\n        self.v += 12 // (self.last - steps)\n");
    }
};

TEST_F(FaultyRules, ARunWritesItsOutputsUpToTheFault)
{
    const auto ended =
        cli("run f.rules --stats s.csv --save f.biotope --agents a=a.csv --trace a=1");
    EXPECT_EQ(ended.status, 1);
    EXPECT_THAT(ended.errors, HasSubstr("f.rules:6: step 4, a 1: division by zero: 12 // 0"));
    EXPECT_THAT(ended.out, HasSubstr("self.v = 22, self.last = 4, steps = 4"));
    EXPECT_THAT(splitSkippingEmpty(contentsOf(path("s.csv")), '\n').back(),
                testing::StartsWith("3,"));
    EXPECT_THAT(contentsOf(path("a.csv")), HasSubstr(",22\n"));
    EXPECT_THAT(cli("run f.biotope --steps 0 --trace a=2").out,
                AllOf(HasSubstr("step 3, a 2"), HasSubstr("self.v → 22")));
    EXPECT_EQ(cli("run f.biotope --set a.last=99 --steps 9").status, 0);
}

TEST_F(FaultyRules, ASweepNamesTheRunAndRunsTheRest)
{
    const auto ended = cli("sweep f.rules --vary a.last=50,4,60 --steps 9 --out s.csv");
    EXPECT_EQ(ended.status, 1);
    EXPECT_THAT(ended.errors, AllOf(HasSubstr("run 1 ("), HasSubstr("f.rules:6: step 4")));
    EXPECT_EQ(splitSkippingEmpty(contentsOf(path("s.csv")), '\n').size(), 3);
}

TEST_F(FaultyRules, TraceRefusesWhatItCannotShow)
{
    for (const char* words : {"f.rules --trace a", "f.rules --trace b=1", "pond --trace fish=1"}) {
        EXPECT_EQ(cli(std::string("run ") + words).status, 2) << words;
    }
    EXPECT_THAT(cli("run f.rules --steps 1 --trace a=3").errors,
                HasSubstr("no written rules ran for a 3"));
}

} // namespace
} // namespace biotope
