#pragma once

#include "core/rules/ir/program.h"

#include <deque>
#include <functional>
#include <map>
#include <optional>

namespace biotope::rules {

/// Collects a method's instructions in nested blocks. It works out constants, never repeats a
/// calculation, and takes out of a loop what does not change in it.
class Builder {
public:
    /// Thrown when a method has grown past `maxWork`.
    struct TooLong {};
    static constexpr size_t maxWork = 1'000'000;
    /// The magnitudes of any whole number, of any finite float, and of one that may not be.
    static constexpr int anyWhole = 64;
    static constexpr int anyFinite = 1024;
    static constexpr int unbounded = 2048;

    struct Block;

    /// An instruction, and the blocks that lie within it.
    struct Node {
        Instruction instruction;
        std::array<const Block*, 2> blocks{};
    };

    struct Block {
        int number = 0;
        bool repeats = false;
        std::vector<Node> nodes;
        std::vector<Register> made; ///< Those that can be used from some point in it on.
        std::map<Instruction, Register> known;
        std::map<Register, bool> truths; ///< What is certain from some point in it on.
    };

    /// In a turn the world may change at any time, so each reading stays where it is written.
    explicit Builder(bool inTurn = false) : m_inTurn(inTurn) { open(); }

    Register truth(bool value) { return constant(RegisterType::Truth, value ? 1 : 0); }
    Register whole(Word value) { return constant(RegisterType::Whole, value); }
    Register real(double value) { return constant(RegisterType::Real, wordOf(value)); }
    Register constant(RegisterType type, Word bits);
    /// For an operation that has outputs. Returns the first; any others follow that.
    Register make(Op op, std::initializer_list<Register> inputs, Word a = 0, int b = 0);
    /// The same where the operation leaves the type open, or more is known of the magnitude.
    Register read(Op op, std::initializer_list<Register> inputs, Word a, int b, RegisterType type,
                  int magnitude);
    void effect(Op op, std::initializer_list<Register> inputs, Word a = 0, int b = 0);
    /// A register for Op::Set, and no instruction.
    Register variable(RegisterType type);
    void set(Register variable, Register value);

    std::optional<Word> constantOf(Register value) const;
    /// Also where a branch or a check that leads here has settled it.
    std::optional<bool> knownTruth(Register truth) const;
    void assume(Register truth, bool holds);
    const Instruction& definitionOf(Register value) const
    {
        return m_values[size_t(value)].definition;
    }
    RegisterType typeOf(Register value) const { return m_values[size_t(value)].type; }
    /// Its size is under 2 to this power, wherever the checks that go with it have been passed.
    int magnitudeOf(Register value) const { return m_values[size_t(value)].magnitude; }
    bool isFinite(Register value) const { return magnitudeOf(value) <= anyFinite; }
    void promise(Register value, int magnitude) { m_values[size_t(value)].magnitude = magnitude; }
    /// False if it was made in a block that has been closed.
    bool isVisible(Register value) const { return m_values[size_t(value)].depth < m_open.size(); }

    Block& current() const { return *m_open.back(); }
    /// Instructions go into the new block until it is closed. It is lost unless it is then attached
    /// or spliced.
    Block& open(bool repeats = false);
    void close() { m_open.pop_back(); }
    /// Lets `more` add to the end of a block that has been closed.
    void extend(Block& block, const std::function<void()>& more);
    void attach(const Instruction& control, const Block& first, const Block* second = nullptr);
    /// Moves a closed block's instructions to the end of the current one.
    void splice(Block& block);
    /// Makes a register count as made in the current block.
    void moveHere(Register value);

    /// Counts a piece of work that may make no instruction.
    void tick(size_t pieces = 1);
    size_t work() const { return m_work; }

    /// Leaves out what nothing needs.
    void finish(Program& program) const;

private:
    struct Made {
        Instruction definition;
        RegisterType type;
        int magnitude;
        size_t depth;
    };

    Register place(Instruction instruction, std::optional<RegisterType> type,
                   std::optional<int> magnitude);
    size_t depthFor(const Instruction& instruction) const;
    /// Whether it may give something else each time.
    bool isVolatile(Op op) const;

    std::vector<Made> m_values;
    std::deque<Block> m_blocks;
    std::vector<Block*> m_open;
    size_t m_work = 0;
    bool m_extending = false;
    bool m_inTurn;
};

} // namespace biotope::rules
