#pragma once

#include "core/rules/vm/effects.h"
#include "core/rules/vm/neighbour_list.h"
#include "core/rules/vm/ray.h"

namespace biotope::rules {

/// Machine code for some runs of a program's instructions.
struct FusedRuns {
    /// `sources` has these for each attribute, and then the address of each list's Encounters.
    enum Source : std::uint8_t {
        Own,    ///< Its fixed value, or the address of the batch's first.
        Target, ///< Where the batch's first is stored.
        Others, ///< The address of the whole column.
        Rows,   ///< Of that.
        Above,  ///< These are the addresses of the cells above, at and below the batch's first.
        Level,
        Below,
        PerAttribute,
    };
    /// For the lanes from `first`, which begins a vector. It gives 0 unless a Require has failed.
    using Loop = int(Word* registers, const Word* sources, const Mask* mask, size_t first,
                     size_t end);
    struct Run {
        Loop* loop = nullptr;
        size_t length = 0;
        std::vector<size_t> summed; ///< The attributes of which it reads the cells around.
    };

    std::shared_ptr<const void> code;
    std::vector<Run> byInstruction; ///< At the first of each run. Empty if there are none.
};

/// Runs a program's operations one after another, each for a whole batch of agents. Those that a
/// branch or a loop leaves out are masked. It gives the scalar interpreter's bits, and leaves to
/// that any batch in which something unusual happens, such as a fault.
class VectorInterpreter {
public:
    /// Whether it has all the operations, and its registers and lists take a sensible amount of
    /// memory.
    static bool suits(const Program& program)
    {
        return !program.isScalar && program.packed.registers <= 2000 && program.lists <= 16;
    }
    static size_t lanesFor(const Program& program)
    {
        return program.lists > 0 ? NeighbourList::lanes : maxLanes;
    }

    /// The words from one register to the next. The spare ones keep registers out of each other's
    /// sets in the cache.
    static size_t strideFor(const Program& program) { return lanesFor(program) + 8; }

    /// This thread's, made ready for batches of up to `count` lanes. It keeps only scratch space.
    static VectorInterpreter& readyFor(const Binding& binding, Simd simd, size_t count);

    /// False if it has given up, and then it has changed nothing. In a field, a batch must not go
    /// past the end of a row of cells.
    bool run(const Subjects& batch, const FusedRuns& fused, Effects& effects, Results& results);

private:
    struct Request {
        size_t lane;
        const Instruction* instruction;
        Words in;
        const Request* next = nullptr; ///< Of the same lane.
    };
    /// Of a batch of cells. Each is -1 beyond a wall.
    struct RowsAround {
        std::array<int, 3>
            starts; ///< The first cells of the row above, of its own and of that below.
        int column; ///< Of its first cell.
        int before; ///< The columns on either side of it.
        int after;
    };

    /// These leave in the mask those that go on after the code. It is empty once it has given up.
    void execute(std::span<const Instruction> code, Mask& mask);
    void branch(const Instruction& head, std::span<const Instruction> inner, Mask& mask);
    void scope(std::span<const Instruction> inner, Mask& mask);
    void loop(const Instruction& head, std::span<const Instruction> body, Mask& mask);

    void loopOverList(std::span<const Instruction> body, Mask& mask);
    /// Any operation but arithmetic and control.
    void perform(const Instruction& instruction, const Mask& mask);
    void performForEach(const Instruction& instruction, Mask mask);
    void load(const ValueSource& source, Word* out, const Mask& mask) const;
    void sumAdjacent(const Instruction& instruction);
    void look(const Instruction& instruction, const Mask& mask);
    void passOnRequests(Effects& effects);
    void findSources();
    /// False if a Require has failed.
    bool runFused(const FusedRuns::Run& run, const Mask& mask);
    /// Points an attribute's sources at the rows around some lanes. At an end of the row they are
    /// one vector, and the rows are copies, to which the cells beyond the edge are added.
    template <typename T>
    void findRowsAround(size_t attribute, const RowsAround& around, Rows lanes, bool isAtEdge);

    Word* operator[](Register number) const { return m_registers[size_t(number) + 1]; }

    const Binding* m_binding = nullptr;
    const Lanes* m_lanes = nullptr;
    LargeVector<Word> m_words;
    std::vector<Word*> m_registers; ///< The first is for noRegister.
    std::vector<NeighbourList> m_lists;
    Nearby m_nearby;

    size_t m_aimedIn =
        0; ///< The batch that the angles of the last rays, and their directions, are of.
    std::array<Word, maxLanes> m_angles{};
    std::array<std::array<Word, maxLanes>, 2> m_headings{};
    Subjects m_batch;
    size_t m_batches = 0;
    std::map<Word, std::vector<Panorama>> m_panoramas; ///< For each PopulationRef and lane.
    std::span<const FusedRuns::Run> m_fused;
    std::vector<Word> m_sources;
    std::vector<std::array<std::array<double, chunkLanes>, 3>> m_edges; ///< For each attribute.
    Results* m_results = nullptr;
    std::vector<Request> m_requests;
    Thinker m_thinker;
    Thoughts m_thoughts;
    std::vector<Mask> m_left; ///< Those that have left each scope that is open.
    Word m_fuel = 0;
    bool m_givenUp = false;
};

} // namespace biotope::rules
