#include "core/platform/files.h"
#include "core/platform/system.h"
#include "core/rules/ir/printer.h"
#include "core/rules/ir/verifier.h"
#include "core/rules/kind/script.h"
#include "tests/core/rules/written.h"

#include <filesystem>

namespace biotope::rules {
namespace {

Program stepOf(const std::string& text)
{
    return scriptsIn(*compile({{"a.rules", text}})).back()->phases.at(0).program;
}

// With BIOTOPE_REWRITE_GOLDEN set, it writes the files instead. Read what has changed in them.
TEST(IntermediateForm, IsPrintedAsInTheGoldenFiles)
{
    size_t count = 0;
    for (const auto& entry :
         std::filesystem::directory_iterator(SOURCE_FOLDER "/tests/rules/golden")) {
        if (auto path = entry.path(); path.extension() == ".rules") {
            const std::string form = printed(stepOf(biotope::contentsOf(path.string())));
            path.replace_extension(".ir");
            if (environmentVariable("BIOTOPE_REWRITE_GOLDEN")) {
                writeFile(path.string(), form);
            }
            EXPECT_EQ(form, biotope::contentsOf(path.string())) << path;
            ++count;
        }
    }
    EXPECT_GT(count, 0);
}

TEST(IntermediateForm, IsVerified)
{
    const Program sound = stepOf("class A(Field):\n    v = state(0.0)\n    def step(self):\n       "
                                 " if self.v > 1:\n            self.v = sqrt(self.v)");
    const auto complaintAfter =
        [&](Op op, const std::function<void(Instruction&)>& damage) -> std::string {
        Program program = sound;
        damage(*std::ranges::find(program.code.body, op, &Instruction::op));
        try {
            verify(program);
        } catch (const std::logic_error& error) {
            return error.what();
        }
        return "none";
    };
    EXPECT_EQ(complaintAfter(Op::If, [](Instruction&) {}), "none");
    EXPECT_THAT(complaintAfter(Op::Root, [](Instruction& root) { root.op = Op::ToReal; }),
                HasSubstr("wrong type"));
    EXPECT_THAT(complaintAfter(Op::Root, [](Instruction& root) { root.out[0] = root.in[0]; }),
                HasSubstr("again"));
    EXPECT_THAT(complaintAfter(Op::Set, [](Instruction& set) { set = {.op = Op::Die}; }),
                HasSubstr("no value"));
    EXPECT_THAT(complaintAfter(Op::If, [](Instruction& choice) { choice.b += 9; }),
                HasSubstr("outside its block"));
}

} // namespace
} // namespace biotope::rules
