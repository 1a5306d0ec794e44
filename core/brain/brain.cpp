#include "core/brain/brain.h"

namespace biotope {
namespace {

/// An instruction is this, then a weight for every input if it is dense, then its synapses.
struct Header {
    float bias;
    std::uint16_t synapses;
    Activation activation;
    bool dense : 1;
    bool output : 1;
};

struct Synapse {
    float weight;
    std::uint16_t source;
    std::uint16_t gater;
};

constexpr std::uint16_t ungated = 0xffff;
constexpr size_t denseBlock = 8;

template <typename Part>
void append(std::vector<float>& code, const Part& part)
{
    code.resize(code.size() + sizeof(Part) / sizeof(float));
    std::memcpy(&*(code.end() - sizeof(Part) / sizeof(float)), &part, sizeof(Part));
}

template <typename Part>
Part fetch(const float*& code)
{
    Part part;
    std::memcpy(&part, code, sizeof(Part));
    code += sizeof(Part) / sizeof(float);
    return part;
}

/// Eight running sums, added in a fixed order: the compiler may use vectors of any width for them
/// without changing a bit.
[[gnu::always_inline]] inline float denseSum(const float* weights, const float* inputs,
                                             size_t count)
{
    std::array<float, denseBlock> sums{};
    for (size_t first = 0; first < count; first += denseBlock) {
        for (size_t lane = 0; lane < denseBlock; ++lane) {
            sums[lane] += weights[first + lane] * inputs[first + lane];
        }
    }
    return ((sums[0] + sums[4]) + (sums[2] + sums[6])) +
           ((sums[1] + sums[5]) + (sums[3] + sums[7]));
}

/// NaN has a sign and a payload that differ between processors, so it becomes 0. So do values
/// near the subnormals, which are slow.
float bounded(float state)
{
    return std::abs(state) > 1e-12F ? std::clamp(state, -Brain::maxState, Brain::maxState) : 0;
}

void compile(const Genome& genome, const Neuron& neuron, std::vector<float>& code)
{
    const auto incoming =
        std::ranges::equal_range(genome.connections, neuron.id, {}, &Connection::to);
    // As in neataptic, an input that is named as a gater leaves the gain at 1.
    const auto gated = [&](const Connection& c) {
        return c.gater != noGater && c.gater >= genome.inputs;
    };
    const auto plainInput = [&](const Connection& c) {
        return c.from < genome.inputs && !gated(c);
    };
    const auto plainInputs = size_t(std::ranges::count_if(incoming, plainInput));
    const bool dense = genome.inputs % denseBlock == 0 && 4 * plainInputs > genome.inputs;

    append(code, Header{neuron.bias, std::uint16_t(incoming.size() - (dense ? plainInputs : 0)),
                        neuron.activation, dense, neuron.role == NodeRole::Output});
    const size_t weights = code.size();
    code.resize(weights + (dense ? genome.inputs : 0));
    const auto position = [&](NodeId id) {
        return std::uint16_t(genome.positionOf(id).value_or(0));
    };
    for (const Connection& connection : incoming) {
        if (dense && plainInput(connection)) {
            code[weights + connection.from] = connection.weight;
        } else {
            append(code, Synapse{connection.weight, position(connection.from),
                                 gated(connection) ? position(connection.gater) : ungated});
        }
    }
}

} // namespace

Brain::Brain(Genome genome, BlockPool* pool)
    : m_genome(std::make_shared<const Genome>(std::move(genome))),
      m_code(PoolAllocator<float>{pool}), m_inputs(std::uint16_t(m_genome->inputs)),
      m_neurons(std::uint16_t(m_genome->neurons.size())),
      m_connections(std::uint32_t(m_genome->connections.size()))
{
    std::vector<float> code;
    code.reserve(memoryBefore(2) + 2 * (size_t(m_neurons) + m_connections));
    code.resize(memoryBefore(2));
    for (const Neuron& neuron : m_genome->neurons) {
        compile(*m_genome, neuron, code);
    }
    m_code.assign(code.begin(), code.end());
}

/// One activation of a brain, a neuron at a time.
class Brain::Thinking {
public:
    /// No constructor, since a copy of a new one would have to wait for the stores that made it.
    void begin(const Thought& thought, size_t side)
    {
        const Brain& brain = *thought.brain;
        m_nodes = thought.nodes;
        m_outputs = thought.outputs;
        m_inputs = brain.m_inputs;
        m_neurons = brain.m_neurons;
        m_neuron = 0;
        float* block = thought.memory;
        m_hasRun = side == 0 ? block[0] != 0 : block[0] == 2;
        block[0] = side == 1 || block[0] == 2 ? 2 : 1;
        m_activations = block + brain.memoryBefore(side);
        m_code = brain.m_code.data() + brain.memoryBefore(2);
        for (size_t neuron = 0; neuron < m_neurons; ++neuron) {
            m_nodes[m_inputs + neuron] = m_activations[neuron];
        }
    }

    bool done() const { return m_neuron == m_neurons; }
    Activation activation() const { return m_header.activation; }

    /// Returns the next neuron's state.
    [[gnu::always_inline]] float gather()
    {
        const size_t self = m_inputs + m_neuron;
        float& remembered = m_activations[m_neurons + m_neuron];
        m_header = fetch<Header>(m_code);
        float state = m_header.bias;
        if (m_header.dense) {
            state += denseSum(m_code, m_nodes, m_inputs);
            m_code += m_inputs;
        }
        // While a neuron runs, its own place holds its state: that is what a self connection reads.
        m_nodes[self] = remembered;
        for (size_t index = 0; index < m_header.synapses; ++index) {
            const auto synapse = fetch<Synapse>(m_code);
            float weight = synapse.weight;
            if (synapse.gater != ungated && (m_hasRun || synapse.gater < self)) {
                weight *= m_activations[synapse.gater - m_inputs];
            }
            state += weight * m_nodes[synapse.source];
        }
        return remembered = bounded(state);
    }

    /// Ends that neuron.
    void fire(float value)
    {
        m_nodes[m_inputs + m_neuron] = m_activations[m_neuron] = value;
        if (m_header.output) {
            *m_outputs++ = value;
        }
        ++m_neuron;
    }

private:
    float* m_nodes;
    float* m_outputs;
    float* m_activations; ///< The states follow them.
    const float* m_code;
    size_t m_inputs;
    size_t m_neurons;
    size_t m_neuron;
    Header m_header;
    bool m_hasRun;
};

void Brain::think(std::span<float> nodes, std::span<float> outputs, bool mirrored)
{
    const Thought alone = thought(nodes.data(), outputs.data());
    thinkTogether({&alone, 1}, mirrored);
}

void Brain::thinkTogether(std::span<const Thought> thoughts, bool mirrored)
{
    if (thoughts.size() == 1) {
        Thinking thinking;
        for (thinking.begin(thoughts[0], mirrored ? 1 : 0); !thinking.done();) {
            const float state = thinking.gather();
            thinking.fire(activate(thinking.activation(), state));
        }
        return;
    }
    std::array<Thinking, maxThoughts> all;
    std::array<Thinking*, maxThoughts> busy{};
    size_t count = 0;
    for (size_t index = 0; index < thoughts.size(); ++index) {
        all[index].begin(thoughts[index], mirrored ? 1 : 0);
        busy[count] = &all[index];
        count += all[index].done() ? 0 : 1;
    }
    std::array<float, maxThoughts> states{};
    std::array<float, maxThoughts> usual{};
    while (count > 0) {
        for (size_t index = 0; index < count; ++index) {
            states[index] = busy[index]->gather();
        }
        // Most neurons have this activation, and the compiler takes four or more at a time.
        for (size_t index = 0; index < (count + 3) / 4 * 4; ++index) {
            usual[index] = hyperbolicTangent(states[index]);
        }
        const size_t round = std::exchange(count, 0);
        for (size_t index = 0; index < round; ++index) {
            Thinking& thinking = *busy[index];
            thinking.fire(thinking.activation() == Activation::Tanh
                              ? usual[index]
                              : activate(thinking.activation(), states[index]));
            busy[count] = &thinking;
            count += thinking.done() ? 0 : 1;
        }
    }
}

void Brain::write(ByteWriter& writer) const
{
    m_genome->write(writer);
    writer.putAll(std::span(m_code).first(memoryInUse()));
}

Brain Brain::read(ByteReader& reader, BlockPool* pool)
{
    Brain brain(Genome::read(reader), pool);
    brain.m_code[0] = reader.get<float>();
    const auto memory = std::span(brain.m_code).first(brain.memoryInUse());
    reader.getAll(memory.subspan(1));
    if (!std::ranges::all_of(memory, [](float value) { return std::abs(value) <= 2 * maxState; })) {
        throw InputError(Text::tr("a network's memory is invalid"));
    }
    return brain;
}

} // namespace biotope
