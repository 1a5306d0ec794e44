#include "core/rules/ir/printer.h"

#include <map>

namespace biotope::rules {
namespace {

class Printer {
public:
    explicit Printer(const Program& program) : m_program(program) {}

    void print(std::span<const Instruction> code, size_t depth)
    {
        for (size_t index = 0; index < code.size(); index += 1 + code[index].extent()) {
            const Instruction& instruction = code[index];
            if (instruction.op == Op::Constant) {
                m_constants[instruction.out[0]] =
                    textOf(instruction.a, RegisterType(instruction.b));
                continue;
            }
            const std::string outputs = namesOf(instruction.out);
            const std::string line = (outputs.empty() ? "" : outputs + " = ") +
                                     std::string(operationOf(instruction.op).name) + ' ' +
                                     detailOf(instruction) + ' ' +
                                     namesOf(instruction.in, instruction.op == Op::Require ? 1 : 4);
            text += repeated("    ", depth) + simplified(line) + '\n';
            if (instruction.extent() > 0) {
                print(code.subspan(index + 1, size_t(instruction.a)), depth + 1);
            }
            if (instruction.op == Op::If && instruction.b > 0) {
                text += repeated("    ", depth) + "Else\n";
                print(code.subspan(index + 1 + size_t(instruction.a), size_t(instruction.b)),
                      depth + 1);
            }
        }
    }

    std::string text;

private:
    std::string namesOf(const Instruction::Registers& registers, size_t most = 4) const
    {
        Strings names;
        for (const Register each : std::span(registers).first(most)) {
            if (m_constants.contains(each)) {
                names.push_back(m_constants.at(each));
            } else if (each != noRegister) {
                names.push_back(lowerCase(std::string(1, char(m_program.types[size_t(each)]))) +
                                toText(each));
            }
        }
        return joined(names, ", ");
    }

    std::string detailOf(const Instruction& instruction) const
    {
        constexpr std::array inputs{"dt", "steps", "width", "height", "key"};
        const auto number = size_t(instruction.a);
        switch (instruction.op) {
        case Op::Input:
            return inputs[number];
        case Op::Setting:
        case Op::GeneBounds:
        case Op::Load:
        case Op::Fetch:
        case Op::Store:
        case Op::Take:
        case Op::Give:
        case Op::Assign:
        case Op::Gift:
        case Op::Provide:
        case Op::Linked:
        case Op::Connect:
        case Op::Disconnect:
            return '.' + m_program.attributes[number].name;
        case Op::SumAdjacent:
            return filled(".%1 of %2", m_program.attributes[number].name, instruction.b);
        case Op::OwnReference:
        case Op::Identity:
        case Op::CellAt:
        case Op::Search:
        case Op::Nearest:
        case Op::Eat:
        case Op::Seek:
        case Op::Gather:
        case Op::Count:
        case Op::Member:
        case Op::Spawn:
            return number == 0 ? "own" : m_program.populationRefs[number].name;
        case Op::Adjacent:
        case Op::Result:
        case Op::Occupy:
        case Op::Part:
        case Op::Recall:
        case Op::Remember:
            return '#' + toText(number);
        case Op::Item:
        case Op::Scope:
        case Op::Leave:
            return '#' + toText(instruction.b);
        default:
            return {};
        }
    }

    const Program& m_program;
    std::map<Register, std::string> m_constants;
};

} // namespace

std::string printed(const Program& program)
{
    Printer printer(program);
    printer.print(program.code.prologue, 0);
    printer.print(program.code.body, 0);
    return printer.text;
}

} // namespace biotope::rules
