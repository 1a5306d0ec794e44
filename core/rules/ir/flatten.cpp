#include "core/rules/ir/flatten.h"

#include <set>
#include <xxhash.h>

namespace biotope::rules {
namespace {

using Block = Builder::Block;
using Node = Builder::Node;

/// Finds the nodes that some effect depends on.
class Liveness {
public:
    explicit Liveness(const Block& root, size_t registers) : m_writers(registers)
    {
        survey(root, nullptr);
        while (!m_waiting.empty()) {
            const Node* node = m_waiting.back();
            m_waiting.pop_back();
            need(m_parents.at(node));
            for (const Register input : node->instruction.in) {
                if (input != noRegister) {
                    needAll(m_writers[size_t(input)]);
                }
            }
            if (node->instruction.op == Op::Scope) {
                needAll(m_exits[node->blocks[0]->number]);
            }
        }
    }

    bool isNeeded(const Node& node) const { return m_needed.contains(&node); }

private:
    void survey(const Block& block, const Node* parent)
    {
        for (const Node& node : block.nodes) {
            const Instruction& instruction = node.instruction;
            m_parents[&node] = parent;
            for (const Register output : instruction.out) {
                if (output != noRegister) {
                    m_writers[size_t(output)].push_back(&node);
                }
            }
            if (instruction.op == Op::Leave) {
                m_exits[instruction.b].push_back(&node);
            }
            // An endless loop is a fault, even if it does nothing.
            if (operationOf(instruction.op).purity == Purity::Effect ||
                (instruction.op == Op::Loop && instruction.b >= 0)) {
                need(&node);
            }
            for (const Block* inner : node.blocks) {
                if (inner != nullptr) {
                    survey(*inner, &node);
                }
            }
        }
    }

    void need(const Node* node)
    {
        if (node != nullptr && m_needed.insert(node).second) {
            m_waiting.push_back(node);
        }
    }

    void needAll(std::vector<const Node*>& nodes)
    {
        for (const Node* node : std::exchange(nodes, {})) {
            need(node);
        }
    }

    std::vector<std::vector<const Node*>> m_writers;
    std::map<int, std::vector<const Node*>> m_exits;
    std::map<const Node*, const Node*> m_parents;
    std::set<const Node*> m_needed;
    std::vector<const Node*> m_waiting;
};

class Flattener {
public:
    Flattener(const Block& root, std::span<const RegisterType> types, Program& program)
        : m_liveness(root, types.size()), m_types(types), m_program(program),
          m_numbers(types.size(), noRegister)
    {
    }

    /// Returns how many instructions the block has come to.
    int write(const Block* block)
    {
        std::vector<Instruction>& body = m_program.code.body;
        const size_t first = body.size();
        for (size_t index = 0; block != nullptr && index < block->nodes.size(); ++index) {
            if (const Node& node = block->nodes[index]; m_liveness.isNeeded(node)) {
                write(node);
            }
        }
        return int(body.size() - first);
    }

private:
    void write(const Node& node)
    {
        Instruction instruction = node.instruction;
        // Until here, a list is known by the register of its search.
        if (fillsList(instruction.op)) {
            instruction.b = m_lists[instruction.out[0]] = m_program.lists++;
        } else if (usesList(instruction.op)) {
            instruction.b = m_lists.at(instruction.b);
        } else if (instruction.op == Op::Leave) {
            instruction.b = m_labels.at(instruction.b);
        } else if (instruction.op == Op::Scope) {
            instruction.b = m_labels[node.blocks[0]->number] = m_scopes++;
        }
        m_program.isScalar = m_program.isScalar || isScalarOnly(instruction.op);
        renumber(instruction.in);
        renumber(instruction.out);
        Code& code = m_program.code;
        (operationOf(instruction.op).purity == Purity::Uniform ? code.prologue : code.body)
            .push_back(instruction);
        if (node.blocks[0] != nullptr) {
            const size_t head = code.body.size() - 1;
            const int first = write(node.blocks[0]);
            const int second = write(node.blocks[1]);
            code.body[head].a = first;
            code.body[head].b = instruction.op == Op::If ? second : instruction.b;
            if (instruction.op == Op::Loop && first >= 2) {
                putItemFirst(code.body[head + 1], code.body[head + 2]);
            }
        }
        m_scopes -= instruction.op == Op::Scope ? 1 : 0;
    }

    /// A loop with a `continue` has a scope around its body, which its item has no need of.
    static void putItemFirst(Instruction& first, Instruction& second)
    {
        if (first.op == Op::Scope && first.a > 0 && second.op == Op::Item) {
            --first.a;
            std::swap(first, second);
        }
    }

    void renumber(Instruction::Registers& registers)
    {
        for (Register& each : registers) {
            if (each == noRegister) {
                continue;
            }
            if (m_numbers[size_t(each)] == noRegister) {
                m_numbers[size_t(each)] = m_program.code.registers++;
                m_program.types.push_back(m_types[size_t(each)]);
            }
            each = m_numbers[size_t(each)];
        }
    }

    Liveness m_liveness;
    std::span<const RegisterType> m_types;
    Program& m_program;
    std::vector<Register> m_numbers;
    std::map<int, int> m_lists;
    std::map<int, int> m_labels;
    int m_scopes = 0;
};

/// Lanes share their lists of neighbours. So they can only go through one whole list in a loop
/// that begins with its item, and has no other use for the round.
bool walksListsPlainly(const Program& program)
{
    const std::vector<Instruction>& code = program.code.body;
    std::vector<int> uses(program.types.size());
    std::map<int, Register> lengths;
    for (const Instruction& each : code) {
        for (const Register input : each.in) {
            if (input != noRegister) {
                ++uses[size_t(input)];
            }
        }
        if (each.op == Op::Search) {
            lengths[each.b] = each.out[0];
        }
    }
    for (size_t index = 1; index < code.size(); ++index) {
        const Instruction& item = code[index];
        const Instruction& loop = code[index - 1];
        if (item.op == Op::Item && (loop.op != Op::Loop || loop.in[0] != lengths[item.b] ||
                                    item.in[0] != loop.out[0] || uses[size_t(item.in[0])] > 1)) {
            return false;
        }
    }
    return true;
}

} // namespace

void flatten(const Block& root, std::span<const RegisterType> types, Program& program)
{
    Flattener(root, types, program).write(&root);
    program.isScalar = program.isScalar || !walksListsPlainly(program);
    std::vector<Word> words{program.memories, std::ssize(program.code.prologue),
                            std::ssize(program.code.body)};
    for (const auto* part : {&program.code.prologue, &program.code.body}) {
        for (const Instruction& each : *part) {
            words.insert(words.end(), {Word(each.op), each.a, each.b});
            words.insert(words.end(), each.in.begin(), each.in.end());
            words.insert(words.end(), each.out.begin(), each.out.end());
        }
    }
    std::ranges::transform(program.types, std::back_inserter(words),
                           [](RegisterType type) { return Word(type); });
    const XXH128_hash_t digest = XXH3_128bits(words.data(), words.size() * sizeof(Word));
    program.digest = {Word(digest.low64), Word(digest.high64)};
}

} // namespace biotope::rules
