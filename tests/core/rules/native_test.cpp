#include "core/rules/native/scalar_runner.h"
#include "tests/core/rules/written.h"

#include <fstream>

namespace biotope {
namespace {

std::string outcomeOf(const Scenario& scenario, Simd simd, bool compiles)
{
    Machine machine(1, simd);
    machine.compilesRules = compiles;
    World world(scenario, machine);
    const std::string fault = refusal([&] {
        for (int step = 0; step < 4; ++step) {
            world.step();
        }
    });
    return fault == "no error" ? world.hash() : fault;
}

void expectAgreement(const Scenario& scenario, const std::string& note)
{
    const std::string expected = outcomeOf(scenario, Simd::Scalar, false);
    for (const Simd simd : supportedSimd()) {
        EXPECT_EQ(outcomeOf(scenario, simd, true), expected) << simdName(simd) << '\n' << note;
    }
}

TEST(NativeCode, AgreesOnCellsAtEveryEdgeOfFieldsOfAnySize)
{
    const std::string rules = R"(class F(Field):
    level = state(0.0)
    on = state(False)
    where = state(0.0)

    def start(self):
        self.level, self.on = normal(), random() < 0.5

    def step(self):
        self.where = self.x + 3 * self.y + 5 * self.column + 7 * self.row + self.id
        self.level = sum(c.level for c in self.neighbours()) - sum(c.level for c in self.neighbours(4))
        self.on = sum(c.on for c in self.neighbours()) % 2 == 1
)";
    for (const char* shape : shapeNames) {
        for (const auto& [width, height] : {std::pair(1, 1), {2, 3}, {3, 2}, {7, 9}, {257, 3}}) {
            const std::string rest =
                filled("[world]\nshape = '%1'\nwidth = %2\nheight = %3\n[f]", shape, width, height);
            expectAgreement(written(rules, rest), rest);
        }
    }
}

// Lanes share a list, so each way to leave a loop, or to fill a list again, must spare the others.
TEST(NativeCode, AgreesOnLoopsOverNeighboursThatLanesLeaveAtDifferentTimes)
{
    const std::string head = R"(class A(Agent):
    count = param(300)
    total = state(0.0)
    met = state(0)
    odd = state(False)
    def start(self):
        self.total, self.odd = normal(), self.id % 2 == 1
    def step(self):
        total = 0.0
        met = 0
)";
    for (const char* body : {R"(
        for other in self.near(12):
            if other.odd:
                continue
            met += 1
            if met > self.id % 5:
                break
            total += other.total * other.offset.x
        else:
            total -= 1)",
                             R"(
        for other in self.near(5 + self.id % 9):
            if other.distance < 6:
                total += sin(other.total) + atan2(other.offset.y, other.offset.x)
            elif self.odd:
                total = total / 2 + exp(-other.distance)
            met += other.id % 3)",
                             R"(
        for round in range(self.id % 4):
            for other in self.near(4 + 3 * round):
                total += other.total * round
                met += other.odd)",
                             R"(
        others = self.near(10)
        if self.odd:
            met = sum(other.total > 0 for other in self.near(15))
        for other in others:
            if other.total > 1.5:
                self.met = -1
                return
            total = max(total, other.total))",
                             R"(
        for other in self.near(9):
            total += 1 / (other.id - 7 * self.id))"}) {
        const std::string rules = head + body + R"(
        self.total, self.met = total / (1 + abs(total)), met
        self.move(vec(self.total, 1))
)";
        for (const char* shape : shapeNames) {
            expectAgreement(
                written(rules,
                        filled("[world]\nshape = '%1'\nwidth = 90\nheight = 90\n[a]", shape)),
                rules + shape);
        }
    }
}

// More values than registers live across calls, so each is spilled and read again.
TEST(NativeCode, KeepsValuesAcrossCalls)
{
    std::string rules = "class A(Agent):\n    total = state(0.0)\n    def step(self):\n";
    std::string sum = "0";
    for (int index = 0; index < 40; ++index) {
        rules += filled("        r%1 = random(-9, 9)\n        w%1 = randint(-99, 99)\n", index);
        sum += filled(" + sin(r%1) * cos(r%1) + w%1 // 7 + w%1 % 8 + max(r%1, w%1)", index);
        if (index % 4 == 3) {
            sum += "\n        self.total += 0";
        }
    }
    expectAgreement(written(rules + "        self.total = " + sum, "[a]"), rules);
}

TEST(NativeCode, PassesOverThoseThatDieDuringALoop)
{
    TestWorld world(written(R"(class A(Agent):
    count = param(5)
    order = "id"
    met = state(0)

    def step(self):
        others = self.near(5000)
        for _ in range(2):
            for other in others:
                self.met += 1
            if self.id == 1:
                max(others, key=lambda other: other.id).die()
)",
                            "[a]"));
    world.run(1);
    EXPECT_EQ(world.column("a", "met").at(0), 4 + 3);
}

#ifdef __linux__
TEST(NativeCode, LiesInNoPageThatIsWritable)
{
    TestWorld world(preset("wealth"));
    world.run(1);
    std::ifstream maps("/proc/self/maps");
    bool hasCode = false;
    for (std::string line; std::getline(maps, line);) {
        EXPECT_THAT(line, testing::Not(HasSubstr(" rwx")));
        hasCode = hasCode || (line.find(" r-xp ") != std::string::npos &&
                              line.find_first_of("/[") == std::string::npos);
    }
    EXPECT_EQ(hasCode, rules::hasNativeCode());
}
#endif

} // namespace
} // namespace biotope
