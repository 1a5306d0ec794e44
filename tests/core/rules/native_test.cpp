#include "core/rules/native/executable.h"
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
    try {
        for (int step = 0; step < 4; ++step) {
            world.step();
        }
    } catch (const Error& fault) {
        return fault.message();
    }
    return world.hash();
}

void expectAgreement(const Scenario& scenario, const std::string& note)
{
    const std::string expected = outcomeOf(scenario, Simd::Scalar, false);
    for (const Simd simd : supportedSimd()) {
        EXPECT_EQ(outcomeOf(scenario, simd, true), expected) << simdName(simd) << '\n' << note;
    }
}

// Linux and Wine forgive a leap over pages of the stack, so this looks for the marks of the probes.
TEST(NativeCode, TouchesEveryPageOfALargeFrameBeforeUsingIt)
{
    if (!rules::hasNativeCode()) {
        GTEST_SKIP();
    }
    namespace x86 = asmjit::x86;
    constexpr int pages = 16;
    using Frame = std::array<std::uint64_t, pages * 512>;
    // It swaps its frame for the one that it is given.
    const rules::Executable code([](x86::Compiler& cc) {
        asmjit::FuncNode* function = cc.addFunc(asmjit::FuncSignatureT<void, Frame*>());
        const x86::Gp given = cc.newIntPtr();
        const x86::Gp own = cc.newIntPtr();
        const x86::Gp word = cc.newInt64();
        function->setArg(0, given);
        cc.lea(own, cc.newStack(sizeof(Frame), 16));
        for (int at = 0; at < int(sizeof(Frame)); at += 8) {
            cc.mov(word, x86::ptr(given, at));
            cc.xchg(x86::ptr(own, at), word);
            cc.mov(x86::ptr(given, at), word);
        }
        cc.endFunc();
        return std::vector{function->label()};
    });
    Frame ones;
    ones.fill(1);
    Frame found = ones;
    const auto swap = code.entry<void(Frame*)>(0);
    swap(&ones);
    swap(&found);
    EXPECT_EQ(std::ranges::count(found, 0), pages);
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
            total += other.total * other.offset.x)",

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

// The scalar interpreter searches anew for each ray, and thinks for one at a time.
TEST(NativeCode, AgreesOnFansOfRaysAndOnWhatBrainsMakeOfThem)
{
    const std::string rules = R"(class A(Agent):
    count = param(400)
    mind = brain(inputs=["seen", "own"], outputs=["turn"])
    radius = gene(0.1, 4)
    seen = state(0.0)
    def step(self):
        for way in range(3 + self.id % 6):
            other = self.look(self.seen + way * tau / 8, 5 + self.id % 60 + (way == 4))
            if other:
                self.seen += other.id + other.offset.x
            if way % 3 == self.id % 3:
                self.seen += self.mind(other is None, sin(self.seen))
        self.move(direction(self.seen))
)";
    for (const char* shape : shapeNames) {
        expectAgreement(
            written(rules, filled("[world]\nshape = '%1'\nwidth = 120\nheight = 120\n[a]", shape)),
            shape);
    }
}

TEST(NativeCode, AgreesOnTheAgentsOfTheCellsAround)
{
    const std::string rules = R"(class F(Field):
    pass
class A(Agent):
    count = param(1)
    shares = param(0.0)
    grid = F
    order = "shuffled"
    total = state(0)
    def start(self):
        self.occupy()
    def step(self):
        for other in self.neighbours(4):
            self.total = (3 * self.total + other.id) % 1000
        for other in self.neighbours(8, radius=2):
            self.total = (5 * self.total + other.id) % 1000
        self.total += len(self.neighbours(4, radius=3)) + len(self.neighbours())
        if random() < self.shares:
            self.go(vec(random(0, width), random(0, height)))
        else:
            self.occupy()
)";
    for (const char* shape : shapeNames) {
        for (const auto& [width, height] : {std::pair(4, 4), {5, 7}, {23, 9}}) {
            for (const double shares : {0.0, 0.05}) {
                const std::string rest =
                    filled("[world]\nshape = '%1'\nwidth = %2\nheight = %3\n[f]\n[a]\ncount = "
                           "%4\nshares = %5",
                           shape, width, height, std::min(width, height) * 2, shares);
                expectAgreement(written(rules, rest), rest);
            }
        }
    }
}

// Only the last of several checks is compiled, and a table answers for a sort that was met before.
TEST(NativeCode, FindsANumberThatIsNoneAndRemembersFunctionsOfSorts)
{
    for (const char* size : {"1", "1e308"}) {
        const std::string rules = filled(R"(class A(Agent):
    count = param(500)
    total = state(0.0)
    def step(self):
        total = 0.0
        for other in self.near(150):
            large = %1 * (other.id % 3)
            total += 1 / (2 + abs(large - large * 0.5)) + sin(1e7 * (other.id % 4) + self.id % 2)
        self.total = total
)",
                                         size);
        expectAgreement(written(rules, "[a]"), rules);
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
