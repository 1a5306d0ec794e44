#include "core/rules/ir/register_allocation.h"

#include <map>
#include <numeric>

namespace biotope::rules {
namespace {

struct Lifetime {
    size_t first = SIZE_MAX;
    size_t last = 0;
};

/// What enters or leaves a loop lasts through all of it, since other lanes go round again.
std::vector<Lifetime> lifetimesOf(const Code& code)
{
    std::vector<Lifetime> lifetimes(size_t(code.registers));
    // The innermost loop around each instruction. A loop's own is the one around that.
    std::vector<size_t> around(code.body.size(), SIZE_MAX);
    const auto endOf = [&](size_t loop) { return loop + code.body[loop].extent(); };
    for (size_t index = 0, loop = SIZE_MAX; index < code.body.size(); ++index) {
        while (loop != SIZE_MAX && endOf(loop) < index) {
            loop = around[loop];
        }
        around[index] = loop;
        const Instruction& instruction = code.body[index];
        loop = instruction.op == Op::Loop ? index : loop;
        for (const auto& registers : {instruction.in, instruction.out}) {
            for (const Register each : registers) {
                if (each != noRegister) {
                    Lifetime& lifetime = lifetimes[size_t(each)];
                    lifetime = {std::min(lifetime.first, index),
                                std::max(lifetime.last, loop == index ? endOf(index) : index)};
                }
            }
        }
    }
    for (Lifetime& lifetime : lifetimes) {
        const auto [first, last] = lifetime;
        for (size_t loop = first <= last ? around[first] : SIZE_MAX;
             loop != SIZE_MAX && endOf(loop) < last; loop = around[loop]) {
            lifetime.first = loop;
        }
        for (size_t loop = first <= last ? around[last] : SIZE_MAX;
             loop != SIZE_MAX && loop >= first; loop = around[loop]) {
            lifetime.last = endOf(loop);
        }
    }
    for (const Instruction& instruction : code.prologue) {
        for (const Register each : instruction.out) {
            if (each != noRegister) {
                lifetimes[size_t(each)] = {0, SIZE_MAX};
            }
        }
    }
    return lifetimes;
}

} // namespace

Code withSharedRegisters(Code code)
{
    const std::vector<Lifetime> lifetimes = lifetimesOf(code);
    std::vector<size_t> order(lifetimes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](size_t value) { return lifetimes[value].first; });
    std::vector<Register> homes(lifetimes.size());
    std::multimap<size_t, Register> busyUntil;
    code.registers = 0;
    for (const size_t value : order) {
        const bool reuses = !busyUntil.empty() && busyUntil.begin()->first < lifetimes[value].first;
        homes[value] = reuses ? busyUntil.extract(busyUntil.begin()).mapped() : code.registers++;
        busyUntil.emplace(lifetimes[value].last, homes[value]);
    }
    const auto homeOf = [&](Register each) {
        return each == noRegister ? each : homes[size_t(each)];
    };
    for (auto* instructions : {&code.prologue, &code.body}) {
        for (Instruction& instruction : *instructions) {
            std::ranges::transform(instruction.in, instruction.in.begin(), homeOf);
            std::ranges::transform(instruction.out, instruction.out.begin(), homeOf);
        }
    }
    return code;
}

} // namespace biotope::rules
