#include "core/rules/ir/register_allocation.h"

namespace biotope::rules {
namespace {

bool isUniform(Op op)
{
    return op == Op::Constant || op == Op::Input || op == Op::Setting;
}

template <typename Visit>
void forRegisters(std::span<const Register> registers, const Visit& visit)
{
    for (const Register each : registers) {
        if (each != noRegister) {
            visit(size_t(each));
        }
    }
}

/// For each value, the last instruction that needs it. One from outside a loop lasts through it.
std::vector<size_t> lastUses(const std::vector<Instruction>& code, size_t values)
{
    std::vector<size_t> first(values, code.size());
    std::vector<size_t> last(values);
    std::vector<size_t> loops;
    for (size_t index = 0; index < code.size(); ++index) {
        std::erase_if(loops, [&](size_t loop) { return loop + size_t(code[loop].a) < index; });
        if (code[index].op == Op::Loop) {
            loops.push_back(index);
        }
        const auto use = [&](size_t value) {
            first[value] = std::min(first[value], index);
            const auto around =
                std::ranges::find_if(loops, [&](size_t loop) { return loop > first[value]; });
            last[value] = std::max(
                last[value], around != loops.end() ? *around + size_t(code[*around].a) + 1 : index);
        };
        forRegisters(code[index].in, use);
        forRegisters(code[index].out, use);
    }
    return last;
}

} // namespace

std::vector<Instruction> withoutUnused(const std::vector<Instruction>& code, size_t values)
{
    std::vector<bool> needed(values);
    std::vector<bool> kept(code.size());
    const auto countKept = [&](size_t loop) {
        const auto body = kept.begin() + std::ptrdiff_t(loop) + 1;
        return int(std::count(body, body + code[loop].a, true));
    };
    // A loop's variable may be needed by an earlier line of its next round.
    for (bool grown = true; std::exchange(grown, false);) {
        for (size_t index = code.size(); index-- > 0;) {
            const Instruction& instruction = code[index];
            bool wanted =
                instruction.op >= Op::Store || (instruction.op == Op::Loop && countKept(index) > 0);
            forRegisters(instruction.out, [&](size_t value) { wanted = wanted || needed[value]; });
            if (wanted && !kept[index]) {
                grown = kept[index] = true;
                forRegisters(instruction.in, [&](size_t value) { needed[value] = true; });
            }
        }
    }
    std::vector<Instruction> result;
    for (size_t index = 0; index < code.size(); ++index) {
        if (kept[index]) {
            result.push_back(code[index]);
            if (code[index].op == Op::Loop) {
                result.back().a = countKept(index);
            }
        }
    }
    return result;
}

void allocate(std::vector<Instruction> code, size_t values, Program& program)
{
    const std::vector<size_t> last = lastUses(code, values);
    std::vector<Register> homes(values, noRegister);
    std::map<Register, int> listOfSearch;
    std::multimap<size_t, Register> busyUntil;
    for (size_t index = 0; index < code.size(); ++index) {
        Instruction& instruction = code[index];
        if (instruction.op == Op::Search) {
            instruction.b = listOfSearch[instruction.out[0]] = program.lists++;
        } else if (instruction.op == Op::Loop) {
            instruction.b = listOfSearch.at(instruction.in[0]);
        }
        // The prologue runs only once, and a loop points its outputs into its list.
        const bool ownHome = isUniform(instruction.op) || instruction.op == Op::Loop;
        forRegisters(instruction.out, [&](size_t value) {
            if (homes[value] != noRegister) {
                return;
            }
            const bool reuses = !ownHome && !busyUntil.empty() && busyUntil.begin()->first < index;
            homes[value] =
                reuses ? busyUntil.extract(busyUntil.begin()).mapped() : program.registers++;
            if (!ownHome) {
                busyUntil.emplace(last[value], homes[value]);
            }
        });
        for (const std::span<Register> registers :
             {std::span<Register>(instruction.in), std::span<Register>(instruction.out)}) {
            for (Register& each : registers) {
                each = each == noRegister ? each : homes[size_t(each)];
            }
        }
        (isUniform(instruction.op) ? program.prologue : program.code).push_back(instruction);
    }
}

} // namespace biotope::rules
