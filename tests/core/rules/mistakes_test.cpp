#include "core/picture/painter.h"
#include "core/run/queries/queries.h"
#include "tests/core/rules/written.h"
#include "ui/widgets/qt_text.h"

#include <QDir>

namespace biotope {
namespace {

std::string mistakeIn(const std::string& text)
{
    return refusal([&] { swapFor(text); });
}

/// The body begins in line 4, column 9.
std::string stepping(std::string body)
{
    return "class Bug(Agent):\n    age = state(0)\n    def step(self):\n        " +
           replaced(body, "\n", "\n        ") + '\n';
}

TEST(RulesMistakes, ShowThePlaceTheLineAndTheLikelyFix)
{
    EXPECT_EQ(mistakeIn(stepping("self.age = int(sqtr(2))")),
              "a.rules:4:24: unknown name \"sqtr\"; did you mean \"sqrt\"?\n"
              "            self.age = int(sqtr(2))\n"
              "                           ^");
}

TEST(RulesMistakes, AreExplainedInAMethod)
{
    const std::vector<std::pair<std::string, const char*>> cases{

        {"import os", "import nothing"},
        {"f = lambda: 1", "only after key="},
        {"try:\n    pass", "no \"try\""},
        {"a = {1, 2}", "no dictionaries"},
        {"a, b = 1, 2, 3", "a list of 2 values"},
        {"a = 2.5 ^ 3", "** for a power"},
        {"a = 2x", "2 * x"},
        {"a = (1 + 2", "not closed"},
        {"a = “red”", "U+201C"},
        {"if self.age = 1:\n    pass", "compare with =="},
        {"if self.age > 1\n    pass", "colon is missing"},
        {"else:\n    pass", "needs an \"if\""},
        {"print(self.age)", "print nothing"},
        {"a = math.sqrt(2)", "leave out \"math.\""},
        {"a = open(\"file\")", "unknown name \"open\""},
        {"a = self.__class__", "has no \"__class__\""},
        {"a = age", "write self.age"},
        {"self.aeg = 1", "did you mean \"age\"?"},
        {"self.age = 0.5", "state(0.0)"},
        {"self.age == 1", "not used"},
        {"self.move(1)", "must be a vector"},
        {"self.count = 1", "cannot change \"count\""},
        {"self.step()", "would call itself"},
        {"break", "only in a loop"},
        {"self.nearest(5).age = 1", "take turns"},
        {"self.nearest(5).die()", "take turns"},
        {"a = self.near(5).age", "sum(other.age"},
        {"a = len(self.neighbours())", "grid = Land"},
        {"for i in range(self.age / 2):\n    pass", "must be a whole number"},
    };
    for (const auto& [body, cause] : cases) {
        EXPECT_THAT(mistakeIn(stepping(body)),
                    AllOf(testing::StartsWith("a.rules:4:"), HasSubstr(cause)));
    }
    EXPECT_THAT(mistakeIn(stepping("a = self.place\nif self.age:\n    a = 1\nself.age = a")),
                AllOf(HasSubstr(":7:"), HasSubstr("of another type")));
}

TEST(RulesMistakes, AreExplainedInADeclaration)
{
    const std::vector<std::pair<std::string, const char*>> cases{
        {"class A:\n  pass", "an Agent, a Field, a Trait or a World"},
        {"class A(Agent):\n  a = 1\n  a = 2", "declared twice"},
        {"class A(Agent):\n  x = state(0)", "has a meaning already"},
        {"class A(Agent):\n  a = param(5, 0, 1)", "between them"},
        {"class A(Agent):\n  a = state(random())", "def start"},
        {"class A(Field):\n  a = gene(0, 1)", "no genes"},
        {"class A(Agent):\n  def step():\n    pass", "first parameter is self"},
        {"class A(Agent):\n  def color(self):\n    return 1", "did you mean \"colour\""},
        {"class A(Agent):\n  a = 1\n   b = 2", "indented differently"},
        {"class A(Agent):\n  def start(self):\n    self.eat(None)", "only in: step"},
    };
    for (const auto& [text, cause] : cases) {
        EXPECT_THAT(mistakeIn(text), HasSubstr(cause));
    }
}

TEST(RulesMistakes, IncludeWhatIsBeyondALimit)
{
    EXPECT_THAT(mistakeIn(std::string(100001, '#')), HasSubstr("at most 100000 bytes"));
    for (const std::string link : {"(", "-", "not ", "1 ** ", "abs(", "1 if 1 else "}) {
        EXPECT_THAT(mistakeIn(stepping("a = " + repeated(link, 7000) + '1')), HasSubstr("nested"));
    }
    for (const std::string link : {" + 1", ".x", "()", " and 1"}) {
        EXPECT_NO_THROW(mistakeIn(stepping("a = self.age" + repeated(link, 15000))));
    }
    std::string nested;
    for (size_t depth = 0; depth < 30; ++depth) {
        nested += repeated(" ", depth) + "for i in range(9):\n";
    }
    EXPECT_THAT(mistakeIn(stepping(nested + repeated(" ", 30) + "pass")), HasSubstr("too long"));
    std::string doubling = "def f0():\n return 1\n";
    for (int level = 1; level < 15; ++level) {
        doubling += filled("def f%1():\n return f%2() + f%2() + f%2() + f%2()\n", level, level - 1);
    }
    EXPECT_THAT(mistakeIn(doubling + stepping("self.age = f14()")), HasSubstr("too long"));
    EXPECT_THAT(refusal([] { TestWorld(written("class A(Field):\n cell = param(0.01)", "[a]")); }),
                HasSubstr("cells, but the limit is"));
}

TEST(RulesMistakes, IncludeWhatTheWorldLacks)
{
    EXPECT_THAT(
        refusal([] { written(stepping("self.eat(self.nearest(5, 'plant'))"), "[bug]\n[plants]"); }),
        AllOf(HasSubstr("a.rules:4:"), HasSubstr("did you mean \"plants\"")));
    EXPECT_THAT(refusal([] { written(libraryRules("wolf-sheep"), "[sheep]"); }),
                HasSubstr("needs a population"));
    EXPECT_THAT(refusal([] { written(libraryRules("epidemic"), "[fish]\ntraits = ['infecton']"); }),
                AllOf(HasSubstr("test.toml:"), HasSubstr("did you mean \"infection\"")));
}

RC_GTEST_PROP(RulesMistakes, DamagedRulesAreRefusedOrRun, (std::uint64_t seed))
{
    Random random = randomFrom(seed);
    const QFileInfoList files = QDir(SOURCE_FOLDER "/resources/presets").entryInfoList({"*.rules"});
    const std::string text = mangled(
        contentsOf(toStd(files[ptrdiff_t(random.below(size_t(files.size())))].filePath())), random);
    try {
        Scenario scenario = scenarioOfRules({"a.rules", text}, builtInKinds());
        scenario.set("world.width", 100);
        scenario.set("world.height", 100);
        for (const PopulationPlan& plan : std::vector(scenario.populations)) {
            if (!plan.kind->isField()) {
                const std::string key = plan.name + ".count";
                const auto& allowed = scenario.entry(key).parameter->allowed;
                scenario.set(key, std::clamp(40.0, allowed.low, allowed.high));
            }
        }
        TestWorld world(scenario);
        world.run(3);
        Painter().picture(world, {}, 16, 16);
        RC_ASSERT(TestWorld(world.store()).hash() == world.hash());
    } catch (const InputError& error) {
        EXPECT_THAT(error.message(), testing::StartsWith("a.rules:")) << text;
    } catch (const FaultError& error) {
        EXPECT_THAT(error.message(), testing::StartsWith("a.rules:")) << text;
    }
}

} // namespace
} // namespace biotope
