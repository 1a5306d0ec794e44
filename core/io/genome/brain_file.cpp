#include "core/io/genome/brain_file.h"
#include "core/platform/files.h"

#include <map>
#include <nlohmann/json.hpp>

namespace biotope {
namespace {

/// In the order of NodeRole, which has none for an input.
constexpr std::array typeNames{"hidden", "output", "constant", "input"};

template <size_t count>
size_t choiceIn(const Json& object, const char* key, const std::array<const char*, count>& names)
{
    const std::string written = trimmed(textIn(object, key));
    const auto found =
        std::ranges::find_if(names, [&](const char* name) { return sameName(written, name); });
    if (found == names.end()) {
        throw InputError(Text::tr("%1 cannot be \"%2\"; %3"), key, written,
                         suggestion(written, {names.begin(), names.end()}));
    }
    return size_t(found - names.begin());
}

void addNode(Genome& genome, const Json& node)
{
    if (sameName(trimmed(textIn(node, "type")), "input")) {
        if (!genome.neurons.empty()) {
            throw InputError(Text::tr("the inputs must come before all other nodes"));
        }
        ++genome.inputs;
        return;
    }
    // STEP's name in neataptic's early versions.
    const bool isStep = sameName(trimmed(textIn(node, "squash")), "HLIM");
    genome.neurons.push_back(
        {.bias = float(numberIn(node, "bias", -Genome::maxWeight, Genome::maxWeight)),
         .activation =
             isStep ? Activation::Step : Activation(choiceIn(node, "squash", activationNames)),
         .role = NodeRole(choiceIn(node, "type", typeNames))});
}

void addConnection(Genome& genome, const Json& written)
{
    const auto node = [&](const char* key) {
        return genome.idAt(wholeIn(written, key, genome.nodeCount() - 1));
    };

    const Connection connection{
        node("from"), node("to"),
        float(numberIn(written, "weight", -Genome::maxWeight, Genome::maxWeight)),
        member(written, "gater").is_null() ? noGater : node("gater")};
    if (connection.to < genome.inputs) {
        throw InputError(Text::tr("a connection cannot lead into an input"));
    }
    if (!genome.connect(connection)) {
        throw InputError(Text::tr("these two nodes are already connected"));
    }
}

/// Multiplies a node's activation, as dropout's mask does. Mostly its weights can take the factor.
/// An output or a gater instead gets a node after it, which multiplies and stands for it.
void applyMask(Genome& genome, size_t index, float mask)
{
    const NodeId masked = genome.neurons[index].id;
    if (genome.neurons[index].role != NodeRole::Output &&
        std::ranges::count(genome.connections, masked, &Connection::gater) == 0) {
        for (Connection& connection : genome.connections) {
            connection.weight *= connection.from == masked && connection.to != masked ? mask : 1;
        }
        return;
    }
    const auto inner = NodeId(genome.nodeCount());
    for (Connection& connection : genome.connections) {
        if (connection.to == masked) {
            connection.to = inner;
            connection.from = connection.from == masked ? inner : connection.from;
        }
    }
    genome.connections.push_back({inner, masked, mask});
    const NodeRole role = std::exchange(genome.neurons[index].role, NodeRole::Hidden);
    genome.neurons[index].id = inner;
    genome.neurons.insert(genome.neurons.begin() + std::ptrdiff_t(index) + 1,
                          {.id = masked, .activation = Activation::Identity, .role = role});
}

/// Gives the outputs the ids after the inputs', and the other nodes the rest, each in their order.
/// A file holds no ids, so only these come back from one.
void numberNodes(Genome& genome)
{
    std::map<NodeId, NodeId> renamed;
    NodeId nextOutput = genome.inputs;
    NodeId nextHidden = genome.inputs + NodeId(genome.outputCount());
    for (Neuron& neuron : genome.neurons) {
        const NodeId id = neuron.role == NodeRole::Output ? nextOutput++ : nextHidden++;
        renamed[std::exchange(neuron.id, id)] = id;
    }
    for (Connection& connection : genome.connections) {
        for (NodeId* id : {&connection.from, &connection.to, &connection.gater}) {
            if (*id >= genome.inputs && *id != noGater) {
                *id = renamed.at(*id);
            }
        }
    }
    std::ranges::sort(genome.connections, {}, &Connection::innovation);
}

void applyMasks(Genome& genome, const Json& nodes)
{
    for (size_t index = genome.neurons.size(); index-- > 0;) {
        const size_t position = genome.inputs + index;
        const Json& node = nodes[position];
        if (!member(node, "mask").is_null()) {
            const double mask = at(filled("nodes[%1]", position), [&] {
                return numberIn(node, "mask", -Genome::maxWeight, Genome::maxWeight);
            });
            if (mask != 1) {
                applyMask(genome, index, float(mask));
            }
        }
    }
    numberNodes(genome);
    genome.validate();
}

} // namespace

Genome brainFromJson(const Json& network)
{
    const Json& nodes = arrayIn(network, "nodes");
    const Json& connections = arrayIn(network, "connections");
    Genome::checkSize(nodes.size(), connections.size());
    Genome genome;
    for (size_t index = 0; index < nodes.size(); ++index) {
        at(filled("nodes[%1]", index), [&] { addNode(genome, nodes[index]); });
    }
    // The nodes decide the counts: Network.merge leaves "output" stale.
    if (genome.inputs == 0 || genome.outputCount() == 0) {
        throw InputError(Text::tr("a network needs an input and an output"));
    }
    numberNodes(genome);
    for (size_t index = 0; index < connections.size(); ++index) {
        at(filled("connections[%1]", index), [&] { addConnection(genome, connections[index]); });
    }
    applyMasks(genome, nodes);
    return genome;
}

Json brainToJson(const Genome& genome)
{
    Json nodes = Json::array();
    const auto addNode = [&](const char* type, float bias, Activation activation) {
        nodes.push_back(Json{{"bias", bias},
                             {"type", type},
                             {"squash", activationNames[size_t(activation)]},
                             {"mask", 1},
                             {"index", nodes.size()}});
    };
    for (size_t input = 0; input < genome.inputs; ++input) {
        addNode("input", 0, Activation::Logistic);
    }
    for (const Neuron& neuron : genome.neurons) {
        addNode(typeNames[size_t(neuron.role)], neuron.bias, neuron.activation);
    }

    const auto index = [&](NodeId id) {
        const auto position = genome.positionOf(id);
        return position ? Json(int(*position)) : Json();
    };
    Json connections = Json::array();
    for (const Connection& c : genome.connections) {
        connections.push_back(Json{{"weight", c.weight},
                                   {"from", index(c.from)},
                                   {"to", index(c.to)},
                                   {"gater", index(c.gater)}});
    }
    return {{"nodes", nodes},
            {"connections", connections},
            {"input", int(genome.inputs)},
            {"output", int(genome.outputCount())},
            {"dropout", 0}};
}

Genome readBrain(const std::string& path)
{
    const Json network = parseJsonObject(readFile(path, maxJsonBytes), path);
    return at(path, [&] { return brainFromJson(network); });
}

} // namespace biotope
