#include "core/brain/genome.h"

#include "core/base/random.h"

namespace biotope {
namespace {

/// Calls `visit(i, j)` for each pair of connections with the same innovation number.
template <typename Visit>
void forMatching(const Genome& first, const Genome& second, const Visit& visit)
{
    for (size_t i = 0, j = 0; i < first.connections.size() && j < second.connections.size();) {
        const std::uint64_t a = first.connections[i].innovation();
        const std::uint64_t b = second.connections[j].innovation();
        if (a == b) {
            visit(i, j);
        }
        i += a <= b ? 1 : 0;
        j += b <= a ? 1 : 0;
    }
}

} // namespace

void Genome::checkSize(size_t nodes, size_t connections)
{
    if (nodes > maxNodes || connections > maxConnections) {
        throw InputError(Text::tr("a network may have %1 nodes and %2 connections, not %3 and %4"),
                         maxNodes, maxConnections, nodes, connections);
    }
}

Genome Genome::fullyConnected(std::uint32_t inputs, std::uint32_t outputs, Random& random)
{
    Genome genome{.inputs = inputs};
    genome.connections.reserve(size_t(inputs) * outputs);
    for (NodeId output = inputs; output < inputs + outputs; ++output) {
        genome.neurons.push_back(
            {.id = output, .bias = random.between(-0.1F, 0.1F), .role = NodeRole::Output});
        for (NodeId input = 0; input < inputs; ++input) {
            genome.connections.push_back({input, output, random.between(-1, 1)});
        }
    }
    return genome;
}

size_t Genome::outputCount() const
{
    return size_t(std::ranges::count(neurons, NodeRole::Output, &Neuron::role));
}

std::optional<size_t> Genome::positionOf(NodeId id) const
{
    if (id < inputs) {
        return id;
    }
    const auto found = std::ranges::find(neurons, id, &Neuron::id);
    if (found == neurons.end()) {
        return std::nullopt;
    }
    return inputs + size_t(found - neurons.begin());
}

const Connection* Genome::find(NodeId from, NodeId to) const
{
    const auto found = std::ranges::lower_bound(connections, Connection{from, to}.innovation(), {},
                                                &Connection::innovation);
    return found != connections.end() && found->from == from && found->to == to ? &*found : nullptr;
}

bool Genome::connect(const Connection& connection)
{
    if (find(connection.from, connection.to) != nullptr) {
        return false;
    }
    connections.insert(
        std::ranges::lower_bound(connections, connection.innovation(), {}, &Connection::innovation),
        connection);
    return true;
}

void Genome::validate() const
{
    checkSize(nodeCount(), connections.size());
    const auto isWeight = [](float value) { return std::abs(value) <= maxWeight; };
    for (size_t index = 0; index < neurons.size(); ++index) {
        const Neuron& neuron = neurons[index];
        if (positionOf(neuron.id) != inputs + index || neuron.id == noGater ||
            !isWeight(neuron.bias) || size_t(neuron.activation) >= activationNames.size() ||
            neuron.role > NodeRole::Constant) {
            throw InputError(Text::tr("node %1 of a network is invalid"), inputs + index);
        }
    }
    for (size_t index = 0; index < connections.size(); ++index) {
        const Connection& connection = connections[index];
        if (!positionOf(connection.from) || connection.to < inputs || !positionOf(connection.to) ||
            (connection.gater != noGater && !positionOf(connection.gater)) ||
            !isWeight(connection.weight) ||
            (index > 0 && connections[index - 1].innovation() >= connection.innovation())) {
            throw InputError(Text::tr("connection %1 of a network is invalid"), index);
        }
    }
}

void Genome::write(ByteWriter& writer) const
{
    writer.put(
        std::array{inputs, std::uint32_t(neurons.size()), std::uint32_t(connections.size())});
    for (const Neuron& neuron : neurons) {
        writer.put(neuron.id);
        writer.put(neuron.bias);
        writer.put(neuron.activation);
        writer.put(neuron.role);
    }
    static_assert(sizeof(Connection) == 16, "padding would reach the hash");
    writer.putAll(std::span(connections));
}

Genome Genome::read(ByteReader& reader)
{
    const auto [inputs, neurons, connections] = reader.get<std::array<std::uint32_t, 3>>();
    checkSize(size_t(inputs) + neurons, connections);
    Genome genome{inputs, std::vector<Neuron>(neurons), std::vector<Connection>(connections)};
    for (Neuron& neuron : genome.neurons) {
        neuron = {reader.get<NodeId>(), reader.get<float>(), reader.get<Activation>(),
                  reader.get<NodeRole>()};
    }
    reader.getAll(std::span(genome.connections));
    genome.validate();
    return genome;
}

float compatibilityDistance(const Genome& first, const Genome& second)
{
    size_t matching = 0;
    float difference = 0;
    forMatching(first, second, [&](size_t i, size_t j) {
        ++matching;
        difference += std::abs(first.connections[i].weight - second.connections[j].weight);
    });
    const size_t unmatched = first.connections.size() + second.connections.size() - 2 * matching;
    const size_t larger =
        std::max({first.connections.size(), second.connections.size(), size_t(1)});
    return 2 * float(unmatched) / float(larger) +
           0.5F * difference / float(std::max<size_t>(matching, 1));
}

Genome crossover(const Genome& fitter, const Genome& other, Random& random)
{
    Genome child = fitter;
    for (Neuron& neuron : child.neurons) {
        const auto twin = std::ranges::find(other.neurons, neuron.id, &Neuron::id);
        if (twin != other.neurons.end() && twin->role == neuron.role && random.chance(0.5F)) {
            neuron = *twin;
        }
    }
    forMatching(fitter, other, [&](size_t i, size_t j) {
        if (random.chance(0.5F)) {
            const Connection& twin = other.connections[j];
            child.connections[i].weight = twin.weight;
            child.connections[i].gater = child.positionOf(twin.gater) ? twin.gater : noGater;
        }
    });
    return child;
}

} // namespace biotope
