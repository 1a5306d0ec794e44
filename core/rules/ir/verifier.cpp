#include "core/rules/ir/verifier.h"

#include <optional>

namespace biotope::rules {
namespace {

/// The registers that have a value. Nothing at a point that cannot be reached.
using Written = std::optional<std::vector<bool>>;

void meet(Written& written, const Written& other)
{
    if (!written) {
        written = other;
    } else if (other) {
        std::transform(written->begin(), written->end(), other->begin(), written->begin(),
                       std::logical_and());
    }
}

class Verifier {
public:
    explicit Verifier(const Program& program) : m_program(program), m_defined(program.types.size())
    {
    }

    void check(std::span<const Instruction> code, Written& written, bool nested)
    {
        for (size_t index = 0; index < code.size(); index += 1 + code[index].extent()) {
            const Instruction& instruction = code[index];
            expect(written.has_value(), instruction, "cannot be reached");
            expect(index + instruction.extent() < code.size(), instruction,
                   "ends outside its block");
            expect(instruction.op == Op::Store ? !nested
                                               : !m_stored || instruction.op == Op::Result,
                   instruction, "is out of order with a store");
            m_stored = m_stored || instruction.op == Op::Store;
            checkRegisters(instruction, *written);
            checkControl(instruction, code.subspan(index + 1, instruction.extent()), written);
        }
    }

private:
    static void expect(bool holds, const Instruction& instruction, const char* otherwise)
    {
        if (!holds) {
            throw std::logic_error(filled("the compiler has made a %1 that %2",
                                          operationOf(instruction.op).name, otherwise));
        }
    }

    char letterOf(Register each) const { return char(m_program.types.at(size_t(each))); }

    static bool suits(char type, char wanted)
    {
        return wanted == 'A' || type == wanted || (type == 'T' && wanted == 'I');
    }

    void checkRegisters(const Instruction& instruction, std::vector<bool>& written)
    {
        const std::string_view inputs = operationOf(instruction.op).inputs();
        const std::string_view outputs = operationOf(instruction.op).outputs();
        const bool copies = instruction.op == Op::Set || instruction.op == Op::Select;
        for (size_t index = 0; index < instruction.in.size(); ++index) {
            const Register input = instruction.in[index];
            if (input == noRegister) {
                expect(index >= inputs.size() || (inputs[index] == 'A' && !copies), instruction,
                       "lacks an input");
                continue;
            }
            expect(index < inputs.size() &&
                       suits(letterOf(input), copies && inputs[index] == 'A'
                                                  ? letterOf(instruction.out[0])
                                                  : inputs[index]),
                   instruction, "has an input of the wrong type");
            expect(written[size_t(input)], instruction, "may read what has no value");
        }
        for (size_t index = 0; index < outputs.size(); ++index) {
            const auto output = size_t(instruction.out[index]);
            expect(suits(letterOf(instruction.out[index]), outputs[index]), instruction,
                   "has an output of the wrong type");
            expect(!m_defined[output], instruction, "writes to a register again");
            m_defined[output] = instruction.op != Op::Set;
            written[output] = true;
        }
    }

    void checkControl(const Instruction& instruction, std::span<const Instruction> inner,
                      Written& written)
    {
        if (instruction.op == Op::If) {
            Written otherwise = written;
            check(inner.first(size_t(instruction.a)), written, true);
            check(inner.last(size_t(instruction.b)), otherwise, true);
            meet(written, otherwise);
        } else if (instruction.op == Op::Loop) {
            Written within = written;
            check(inner, within, true);
        } else if (instruction.op == Op::Scope) {
            expect(size_t(instruction.b) == m_exits.size(), instruction, "has the wrong label");
            m_exits.emplace_back();
            check(inner, written, true);
            meet(written, m_exits.back());
            m_exits.pop_back();
        } else if (instruction.op == Op::Leave) {
            expect(size_t(instruction.b) < m_exits.size(), instruction, "has the wrong label");
            meet(m_exits[size_t(instruction.b)], std::exchange(written, std::nullopt));
        }
    }

    const Program& m_program;
    std::vector<bool> m_defined;
    std::vector<Written> m_exits;
    bool m_stored = false;
};

} // namespace

void verify(const Program& program)
{
    Verifier verifier(program);
    Written written = std::vector<bool>(program.types.size());
    verifier.check(program.code.prologue, written, false);
    verifier.check(program.code.body, written, false);
}

} // namespace biotope::rules
