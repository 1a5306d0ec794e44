#include "core/io/brain_file.h"

#include "core/io/files.h"
#include "core/io/json.h"

#include <QJsonArray>

#include <map>

namespace biotope {
namespace {

/// In the order of NodeRole, which has none for an input.
constexpr std::array typeNames{"hidden", "output", "constant", "input"};

template <size_t count>
size_t choiceIn(const QJsonObject& object, const char* key,
                const std::array<const char*, count>& names)
{
    const QString written = textIn(object, key).trimmed();
    const auto found =
        std::ranges::find_if(names, [&](const char* name) { return sameName(written, name); });
    if (found == names.end()) {
        throw InputError(Text::tr("%1 cannot be \"%2\"; %3"), key, written,
                         suggestion(written, {names.begin(), names.end()}));
    }
    return size_t(found - names.begin());
}

void addNode(Genome& genome, const QJsonObject& node)
{
    if (sameName(textIn(node, "type").trimmed(), "input")) {
        if (!genome.neurons.empty()) {
            throw InputError(Text::tr("the inputs must come before all other nodes"));
        }
        ++genome.inputs;
        return;
    }
    // STEP's name in neataptic's early versions.
    const bool isStep = sameName(textIn(node, "squash").trimmed(), "HLIM");
    genome.neurons.push_back(
        {.bias = float(numberIn(node, "bias", -Genome::maxWeight, Genome::maxWeight)),
         .activation =
             isStep ? Activation::Step : Activation(choiceIn(node, "squash", activationNames)),
         .role = NodeRole(choiceIn(node, "type", typeNames))});
}

void addConnection(Genome& genome, const QJsonObject& written)
{
    const auto node = [&](const char* key) {
        return genome.idAt(wholeIn(written, key, genome.nodeCount() - 1));
    };
    const QJsonValue gater = member(written, "gater");
    const Connection connection{
        node("from"), node("to"),
        float(numberIn(written, "weight", -Genome::maxWeight, Genome::maxWeight)),
        gater.isNull() || gater.isUndefined() ? noGater : node("gater")};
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

void applyMasks(Genome& genome, const QJsonArray& nodes)
{
    for (size_t index = genome.neurons.size(); index-- > 0;) {
        const auto position = qsizetype(genome.inputs + index);
        const QJsonObject node = nodes[position].toObject();
        if (const QJsonValue written = member(node, "mask");
            !written.isUndefined() && !written.isNull()) {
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

Genome brainFromJson(const QJsonObject& network)
{
    const QJsonArray nodes = arrayIn(network, "nodes");
    const QJsonArray connections = arrayIn(network, "connections");
    Genome::checkSize(size_t(nodes.size()), size_t(connections.size()));
    Genome genome;
    for (qsizetype index = 0; index < nodes.size(); ++index) {
        at(filled("nodes[%1]", index), [&] { addNode(genome, nodes[index].toObject()); });
    }
    // The nodes decide the counts: Network.merge leaves "output" stale.
    if (genome.inputs == 0 || genome.outputCount() == 0) {
        throw InputError(Text::tr("a network needs an input and an output"));
    }
    numberNodes(genome);
    for (qsizetype index = 0; index < connections.size(); ++index) {
        at(filled("connections[%1]", index),
           [&] { addConnection(genome, connections[index].toObject()); });
    }
    applyMasks(genome, nodes);
    return genome;
}

QJsonObject brainToJson(const Genome& genome)
{
    QJsonArray nodes;
    const auto addNode = [&](const char* type, float bias, Activation activation) {
        nodes.append(QJsonObject{{"bias", bias},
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
        return position ? QJsonValue(int(*position)) : QJsonValue();
    };
    QJsonArray connections;
    for (const Connection& c : genome.connections) {
        connections.append(QJsonObject{{"weight", c.weight},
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

Genome readBrain(const QString& path)
{
    const QJsonObject network = parseJsonObject(readFile(path, maxJsonBytes), path);
    return at(path, [&] { return brainFromJson(network); });
}

} // namespace biotope
