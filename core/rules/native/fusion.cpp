#include "core/rules/native/fusion.h"
#include "core/rules/native/fused_loop.h"
#include "core/rules/native/scalar_runner.h"

#include <climits>

namespace biotope::rules {

namespace {

/// Shorter ones gain nothing, and longer ones take long to compile.
constexpr size_t shortestRun = 3;
constexpr size_t longestRun = 500;

/// Whether an instruction can be fused with all that lies within it. Scopes from `ownLabels` on are
/// part of the run.
bool isFusable(const Binding& binding, size_t index, int ownLabels = INT_MAX, bool isInLoop = false)
{
    const std::vector<Instruction>& code = binding.program.code.body;
    const Instruction& head = code[index];
    const size_t end = index + 1 + head.extent();
    size_t inner = index + 1;
    switch (head.op) {
    case Op::If:
        break;
    case Op::Scope:
        ownLabels = std::min(ownLabels, head.b);
        break;
    case Op::Leave:
        return head.b >= ownLabels;
    case Op::Loop:
        // One within another might take too long to go without a look for an interruption.
        if (std::exchange(isInLoop, true) || inner == end || code[inner++].op != Op::Item) {
            return false;
        }
        break;
    default:
        // Outside a loop, a kernel does better with the whole batch than with a call for each
        // vector.
        return FusedLoop::has(binding, head) || (isInLoop && head.op < Op::Constant);
    }
    while (inner < end && isFusable(binding, inner, ownLabels, isInLoop)) {
        inner += 1 + code[inner].extent();
    }
    return inner == end;
}

void findRuns(const Binding& binding, Rows block, std::vector<Rows>& runs)
{
    const std::vector<Instruction>& code = binding.program.code.body;
    for (size_t index = block.begin; index < block.end;) {
        size_t end = index;
        while (end < block.end && end + code[end].extent() - index < longestRun &&
               isFusable(binding, end)) {
            end += 1 + code[end].extent();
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
        key.insert(key.end(), {Word(FusedLoop::mayStore(link)), wordOf(link.allowed.low),
                               wordOf(link.allowed.high)});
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
        FusedRuns::Run& run = fused.byInstruction[runs[index].begin];
        run = {code->entry<FusedRuns::Loop>(index), runs[index].size()};
        for (const Instruction& each :
             std::span(program.code.body).subspan(runs[index].begin, runs[index].size())) {
            if (each.op == Op::SumAdjacent && std::ranges::count(run.summed, size_t(each.a)) == 0) {
                run.summed.push_back(size_t(each.a));
            }
        }
    }
    return fused;
}

} // namespace biotope::rules
