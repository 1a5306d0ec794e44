#include "core/rules/native/fusion.h"
#include "core/rules/native/fused_loop.h"
#include "core/rules/native/scalar_runner.h"

namespace biotope::rules {

namespace {

/// Shorter ones gain nothing, and longer ones take long to compile.
constexpr size_t shortestRun = 3;
constexpr size_t longestRun = 500;

void findRuns(const Binding& binding, Rows block, std::vector<Rows>& runs)
{
    const std::vector<Instruction>& code = binding.program.code.body;
    for (size_t index = block.begin; index < block.end;) {
        // A round of a list is looked up before the run, so only its first may be an Item.
        size_t end = index + (code[index].op == Op::Item ? 1 : 0);
        while (end < block.end && end - index < longestRun && FusedLoop::has(binding, code[end])) {
            ++end;
        }
        if (end - index >= shortestRun) {
            runs.push_back({index, end});
        }
        if (const Instruction& head = code[index]; end == index) {
            end += 1 + head.extent();
            const size_t middle = head.op == Op::If ? index + 1 + size_t(head.a) : end;
            findRuns(binding, {index + 1, middle}, runs);
            findRuns(binding, {middle, end}, runs);
        }
        index = end;
    }
}

} // namespace

FusedRuns fusedRunsOf(const Binding& binding, Simd simd)
{
    const Program& program = binding.program;
    std::vector<Rows> runs;
    if (mayCompile(binding) && (simd == Simd::Avx2 || simd == Simd::Avx512)) {
        findRuns(binding, {0, program.code.body.size()}, runs);
    }
    if (runs.empty()) {
        return {};
    }
    std::vector<Word> key{-Word(simd), program.digest[0], program.digest[1]};
    for (const Binding::Link& link : binding.links) {
        key.push_back(link.own.form);
        key.push_back(link.others.size() != 1 ? -1 : link.others.front().form);
    }
    const auto code = Executable::of(key, [&](x86::Compiler& compiler) {
        std::vector<asmjit::Label> entries;
        entries.reserve(runs.size());
        for (const Rows run : runs) {
            entries.push_back(FusedLoop(compiler, binding, simd, run).emit());
        }
        return entries;
    });
    FusedRuns fused{code};
    fused.byInstruction.resize(code ? program.code.body.size() : 0);
    for (size_t index = 0; code && index < runs.size(); ++index) {
        fused.byInstruction[runs[index].begin] = {code->entry<FusedRuns::Loop>(index),
                                                  runs[index].size()};
        for (const Instruction& each :
             std::span(program.code.body).subspan(runs[index].begin, runs[index].size())) {
            if (each.op == Op::SumAdjacent &&
                std::ranges::count(fused.summed, size_t(each.a)) == 0) {
                fused.summed.push_back(size_t(each.a));
            }
        }
    }
    return fused;
}

} // namespace biotope::rules
