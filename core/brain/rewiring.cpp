#include "core/brain/rewiring.h"

namespace biotope {

Genome withoutHidden(Genome genome)
{
    std::erase_if(genome.neurons,
                  [](const Neuron& neuron) { return neuron.role == NodeRole::Hidden; });
    std::erase_if(genome.connections, [&](const Connection& connection) {
        return !genome.positionOf(connection.from) || !genome.positionOf(connection.to);
    });
    for (Connection& connection : genome.connections) {
        connection.gater = genome.positionOf(connection.gater) ? connection.gater : noGater;
    }
    return genome;
}

Genome withInputs(const Genome& genome, std::uint32_t inputs, std::span<const InputShare> shares)
{
    // The outputs follow the inputs, as in any new brain, and the hidden nodes follow them.
    Genome adapted{inputs, genome.neurons};
    std::map<NodeId, NodeId> ids;
    NodeId nextOutput = inputs;
    auto nextHidden = NodeId(inputs + genome.outputCount());
    for (Neuron& neuron : adapted.neurons) {
        const NodeId former =
            std::exchange(neuron.id, neuron.role == NodeRole::Output ? nextOutput++ : nextHidden++);
        ids[former] = neuron.id;
    }
    std::map<std::uint64_t, Connection> joined;
    for (const Connection& old : genome.connections) {
        const auto join = [&](NodeId from, float share) {
            const Connection blank{from, ids.at(old.to), 0,
                                   ids.contains(old.gater) ? ids.at(old.gater) : noGater};
            float& weight = joined.try_emplace(blank.innovation(), blank).first->second.weight;
            weight = std::clamp(weight + share * old.weight, -Genome::maxWeight, Genome::maxWeight);
        };
        if (old.from >= genome.inputs) {
            join(ids.at(old.from), 1);
        }
        for (const InputShare& share : shares) {
            if (share.from == old.from) {
                join(share.to, share.share);
            }
        }
    }
    for (const auto& [innovation, connection] : joined) {
        adapted.connections.push_back(connection);
    }
    adapted.validate();
    return adapted;
}

} // namespace biotope
