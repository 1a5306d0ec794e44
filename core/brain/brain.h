#pragma once

#include "core/base/allocators.h"
#include "core/brain/genome.h"

#include <memory>

namespace biotope {

/// A genome compiled for evaluation, with what it remembers between activations.
class Brain {
public:
    /// States are held within this, so that a network that runs away never reaches infinity.
    static constexpr float maxState = 1e12F;

    Brain() = default;
    /// The code lies in `pool`, which must then outlive the brain.
    explicit Brain(Genome genome, BlockPool* pool = nullptr);

    bool empty() const { return m_genome == nullptr; }
    const Genome& genome() const { return *m_genome; }
    const std::shared_ptr<const Genome>& sharedGenome() const { return m_genome; }
    size_t inputCount() const { return m_inputs; }
    size_t neuronCount() const { return m_neurons; }
    size_t connectionCount() const { return m_connections; }

    /// One activation. `nodes` has a place for every node and begins with the inputs; it is left
    /// holding each node's activation. `outputs` has a place for every output.
    /// With `mirrored` it uses a second memory, for a mirror image of the inputs just thought of.
    void think(std::span<float> nodes, std::span<float> outputs, bool mirrored = false);

    void remember(std::span<const float> memory) { std::ranges::copy(memory, m_code.begin()); }
    size_t memorySize() const { return memoryBefore(1); }

    /// One brain's part in thinkTogether().
    struct Thought {
        const Brain* brain;
        float* nodes;
        float* outputs;
        float* memory;
    };
    Thought thought(float* nodes, float* outputs) { return {this, nodes, outputs, m_code.data()}; }
    /// One that leaves what it would remember in `memory`, which has memorySize() places.
    Thought pondering(float* nodes, float* outputs, float* memory) const
    {
        std::copy_n(m_code.begin(), memorySize(), memory);
        return {this, nodes, outputs, memory};
    }
    static constexpr size_t maxThoughts = 16;
    /// The same results as each one's think(), but sooner: the brains take
    /// their neurons in step, and work out the activations side by side.
    static void thinkTogether(std::span<const Thought> thoughts, bool mirrored);

    /// The latest activations of the nodes after the inputs.
    std::span<const float> activations() const { return std::span(m_code).subspan(1, m_neurons); }

    /// Starts fetching the code, which lies anywhere in memory, some time before think() needs it.
    void prefetch() const
    {
        for (size_t word = 0; word < m_code.size(); word += 16) {
            __builtin_prefetch(&m_code[word]);
        }
    }

    /// Earlier still: finding the page takes longer than fetching from it.
    void prefetchStart() const { __builtin_prefetch(m_code.data()); }

    void write(ByteWriter& writer) const;
    static Brain read(ByteReader& reader, BlockPool* pool = nullptr);

private:
    class Thinking;

    /// The floats before the memory of a side, which is 0, or 1 for the mirror, or 2 for neither.
    size_t memoryBefore(size_t side) const { return 1 + 2 * side * size_t(m_neurons); }
    size_t memoryInUse() const { return memoryBefore(m_code[0] == 2 ? 2 : 1); }

    std::shared_ptr<const Genome> m_genome;
    /// One block, so that a thought touches few cache lines: how many sides have run, the
    /// activations and the states of each side, and then an instruction for each neuron.
    std::vector<float, PoolAllocator<float>> m_code;
    std::uint16_t m_inputs = 0;
    std::uint16_t m_neurons = 0;
    std::uint32_t m_connections = 0;
};

} // namespace biotope
