#pragma once

#include "core/brain/genome.h"

namespace biotope {

/// Two tanh outputs, with these connections and this bias on the second.
inline std::shared_ptr<const Genome>
wiredBrain(std::uint32_t inputs, const std::vector<Connection>& connections, float secondBias = 0)
{
    Genome genome{inputs,
                  {{.id = inputs, .role = NodeRole::Output},
                   {.id = inputs + 1, .bias = secondBias, .role = NodeRole::Output}}};
    for (const Connection& connection : connections) {
        genome.connect(connection);
    }
    return std::make_shared<const Genome>(genome);
}

/// For hunters with sense genes: it turns towards one channel by `weight`, on either side.
inline std::vector<Connection> turningTo(NodeId channel, float weight)
{
    std::vector<Connection> connections;
    for (const NodeId ray : {1, 2, 3, 5, 6, 7}) {
        connections.push_back({7 * ray + channel, 56, ray < 4 ? weight : -weight});
    }
    return connections;
}

} // namespace biotope
