#pragma once

#include "core/base/bytes.h"
#include "core/brain/activation.h"

#include <optional>

namespace biotope {

class Random;

/// A node's innovation number. Inputs have 0, 1..., the outputs follow, and a hidden node's is a
/// hash of the connection that it split: the same mutation gets the same number in any lineage,
/// with no counter for threads to share.
using NodeId = std::uint32_t;
inline constexpr NodeId noGater = 0xffffffff;

enum class NodeRole : std::uint8_t { Hidden, Output, Constant };

struct Neuron {
    NodeId id = 0;
    float bias = 0;
    Activation activation = Activation::Tanh;
    NodeRole role = NodeRole::Hidden;

    bool operator==(const Neuron&) const = default;
};

struct Connection {
    NodeId from = 0;
    NodeId to = 0;
    float weight = 0;
    NodeId gater = noGater;

    std::uint64_t innovation() const { return std::uint64_t(to) << 32 | from; }
    bool operator==(const Connection&) const = default;
};

/// A NEAT network as it is inherited.
struct Genome {
    static constexpr size_t maxNodes = 4096;
    static constexpr size_t maxConnections = 65536;
    static constexpr float maxWeight = 1e9F;

    std::uint32_t inputs = 0;
    std::vector<Neuron> neurons;         ///< Every node but the inputs, in the order they run.
    std::vector<Connection> connections; ///< By innovation number.

    /// Every input joined to every tanh output, with weights in [-1, 1].
    static Genome fullyConnected(std::uint32_t inputs, std::uint32_t outputs, Random& random);

    size_t nodeCount() const { return inputs + neurons.size(); }
    size_t outputCount() const;
    size_t hiddenCount() const { return neurons.size() - outputCount(); }
    /// A node's place in the order, where the inputs come first.
    std::optional<size_t> positionOf(NodeId id) const;
    NodeId idAt(size_t position) const
    {
        return position < inputs ? NodeId(position) : neurons[position - inputs].id;
    }

    const Connection* find(NodeId from, NodeId to) const;
    /// Does nothing, and returns false, if the two nodes are already joined that way.
    bool connect(const Connection& connection);

    /// An InputError unless the genome is within the limits and refers only to its own nodes.
    void validate() const;
    static void checkSize(size_t nodes, size_t connections);
    void write(ByteWriter& writer) const;
    static Genome read(ByteReader& reader);
    bool operator==(const Genome&) const = default;
};

/// NEAT's compatibility distance: twice the share of connections that do not match, plus half the
/// mean difference in weight of those that do.
float compatibilityDistance(const Genome& first, const Genome& second);

/// The child has the fitter parent's structure, and each matching gene from either parent.
Genome crossover(const Genome& fitter, const Genome& other, Random& random);

/// Inputs that belong together, such as those of one direction.
struct InputGroup {
    std::string title;
    std::vector<size_t> inputs;
};

} // namespace biotope
