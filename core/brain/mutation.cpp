#include "core/brain/mutation.h"

#include "core/base/random.h"

#include <numeric>

namespace biotope {
namespace {

/// How often each Mutation is chosen. Growth leads a little, because removals more often do harm.
constexpr std::array<size_t, mutationCount> odds{5, 2, 6, 3, 2, 1, 2, 1, 2, 1, 3, 2, 2, 1};

enum class Flow : std::uint8_t { Forward, Backward, Self };

class Mutator {
public:
    Mutator(Genome& genome, const MutationRates& rates, Random& random)
        : m_genome(genome), m_rates(rates), m_random(random)
    {
    }

    bool apply(Mutation mutation)
    {
        switch (mutation) {
        case Mutation::AddNode:
            return addNode();
        case Mutation::RemoveNode:
            return removeNode();
        case Mutation::AddConnection:
            return addConnection(Flow::Forward);
        case Mutation::RemoveConnection:
            return removeConnection(Flow::Forward);
        case Mutation::AddRecurrent:
            return addConnection(Flow::Backward);
        case Mutation::RemoveRecurrent:
            return removeConnection(Flow::Backward);
        case Mutation::AddSelf:
            return addConnection(Flow::Self);
        case Mutation::RemoveSelf:
            return removeConnection(Flow::Self);
        case Mutation::AddGate:
            return addGate();
        case Mutation::RemoveGate:
            return removeGate();
        case Mutation::ChangeWeight:
            return nudgeOne(m_genome.connections, &Connection::weight);
        case Mutation::ChangeBias:
            return nudgeOne(m_genome.neurons, &Neuron::bias);
        case Mutation::ChangeActivation:
            return changeActivation();
        case Mutation::SwapNodes:
            return swapNodes();
        }
        return false;
    }

    void nudge(float& value)
    {
        value = std::clamp(value + m_rates.weightStep * m_random.normal(), -Genome::maxWeight,
                           Genome::maxWeight);
    }

private:
    /// Null if no item is wanted.
    template <typename Item, typename Predicate>
    Item* pick(std::vector<Item>& items, const Predicate& wanted)
    {
        size_t skip = m_random.below(size_t(std::ranges::count_if(items, wanted)));
        for (Item& item : items) {
            if (wanted(item) && skip-- == 0) {
                return &item;
            }
        }
        return nullptr;
    }

    /// Outputs keep their tanh, so that turn and throttle keep their range.
    Neuron* pickHidden(const Neuron* except = nullptr)
    {
        return pick(m_genome.neurons, [&](const Neuron& neuron) {
            return neuron.role != NodeRole::Output && &neuron != except;
        });
    }

    Flow flowOf(NodeId from, NodeId to) const
    {
        if (from == to) {
            return Flow::Self;
        }
        return m_genome.positionOf(from) < m_genome.positionOf(to) ? Flow::Forward : Flow::Backward;
    }

    bool hasRoomForConnection() const
    {
        return m_genome.connections.size() < m_rates.maxConnections;
    }

    void erase(const Connection& connection)
    {
        m_genome.connections.erase(m_genome.connections.begin() +
                                   (&connection - m_genome.connections.data()));
    }

    NodeId idForSplitting(const Connection& connection) const
    {
        constexpr NodeId hiddenBit = 0x80000000;
        for (std::uint64_t mixed = connection.innovation();;) {
            mixed = (mixed ^ mixed >> 29) * 0x9e3779b97f4a7c15 + 1;
            const NodeId id = NodeId(mixed >> 32) | hiddenBit;
            if (id != noGater && !m_genome.positionOf(id)) {
                return id;
            }
        }
    }

    bool addNode()
    {
        const Connection* chosen =
            pick(m_genome.connections, [](const Connection& c) { return c.from != c.to; });
        if (chosen == nullptr || m_genome.hiddenCount() >= m_rates.maxHidden ||
            !hasRoomForConnection()) {
            return false;
        }
        const Connection split = *chosen;
        const Neuron neuron{.id = idForSplitting(split),
                            .activation = Activation(m_random.below(activationNames.size()))};
        // Just before its target, but never among the outputs, which close the order.
        const auto place = std::ranges::find_if(m_genome.neurons, [&](const Neuron& other) {
            return other.id == split.to || other.role == NodeRole::Output;
        });
        m_genome.neurons.insert(place, neuron);
        erase(*chosen);
        m_genome.connect({split.from, neuron.id, 1});
        m_genome.connect({neuron.id, split.to, split.weight, split.gater});
        return true;
    }

    bool removeNode()
    {
        const Neuron* chosen = pickHidden();
        if (chosen == nullptr) {
            return false;
        }
        const NodeId id = chosen->id;
        // Its sources are joined straight to its targets, which undoes a split.
        std::vector<Connection> bridges;
        for (const Connection& in : m_genome.connections) {
            if (in.to != id || in.from == id) {
                continue;
            }
            for (const Connection& out : m_genome.connections) {
                if (out.from == id && out.to != id) {
                    bridges.push_back({in.from, out.to,
                                       std::clamp(in.weight * out.weight, -Genome::maxWeight,
                                                  Genome::maxWeight)});
                }
            }
        }
        std::erase_if(m_genome.neurons, [id](const Neuron& neuron) { return neuron.id == id; });
        std::erase_if(m_genome.connections,
                      [id](const Connection& c) { return c.from == id || c.to == id; });
        for (Connection& connection : m_genome.connections) {
            if (connection.gater == id) {
                connection.gater = noGater;
            }
        }
        for (const Connection& bridge : bridges) {
            if (hasRoomForConnection()) {
                m_genome.connect(bridge);
            }
        }
        return true;
    }

    bool addConnection(Flow flow)
    {
        constexpr int attempts = 16;
        for (int attempt = 0;
             attempt < attempts && hasRoomForConnection() && !m_genome.neurons.empty(); ++attempt) {
            const size_t target = m_genome.inputs + m_random.below(m_genome.neurons.size());
            const size_t later = m_genome.nodeCount() - target - 1;
            if ((flow == Flow::Forward && target == 0) || (flow == Flow::Backward && later == 0)) {
                continue;
            }
            size_t source = target;
            if (flow != Flow::Self) {
                source = flow == Flow::Forward ? m_random.below(target)
                                               : target + 1 + m_random.below(later);
            }
            if (m_genome.connect(
                    {m_genome.idAt(source), m_genome.idAt(target), m_random.between(-1, 1)})) {
                return true;
            }
        }
        return false;
    }

    bool removeConnection(Flow flow)
    {
        const Connection* chosen = pick(m_genome.connections, [&](const Connection& c) {
            return flowOf(c.from, c.to) == flow;
        });
        if (chosen != nullptr) {
            erase(*chosen);
        }
        return chosen != nullptr;
    }

    bool addGate()
    {
        Connection* chosen =
            pick(m_genome.connections, [](const Connection& c) { return c.gater == noGater; });
        if (chosen != nullptr) {
            chosen->gater = m_genome.neurons[m_random.below(m_genome.neurons.size())].id;
        }
        return chosen != nullptr;
    }

    bool removeGate()
    {
        Connection* chosen =
            pick(m_genome.connections, [](const Connection& c) { return c.gater != noGater; });
        if (chosen != nullptr) {
            chosen->gater = noGater;
        }
        return chosen != nullptr;
    }

    template <typename Item>
    bool nudgeOne(std::vector<Item>& items, float Item::* value)
    {
        if (!items.empty()) {
            nudge(items[m_random.below(items.size())].*value);
        }
        return !items.empty();
    }

    bool changeActivation()
    {
        Neuron* chosen = pickHidden();
        if (chosen == nullptr) {
            return false;
        }
        const size_t shift = 1 + m_random.below(activationNames.size() - 1);
        chosen->activation =
            Activation((size_t(chosen->activation) + shift) % activationNames.size());
        return true;
    }

    bool swapNodes()
    {
        Neuron* first = pickHidden();
        Neuron* second = pickHidden(first);
        if (second == nullptr) {
            return false;
        }
        std::swap(first->bias, second->bias);
        std::swap(first->activation, second->activation);
        return true;
    }

    Genome& m_genome;
    const MutationRates& m_rates;
    Random& m_random;
};

} // namespace

bool mutate(Genome& genome, Mutation mutation, const MutationRates& rates, Random& random)
{
    return Mutator(genome, rates, random).apply(mutation);
}

void mutate(Genome& genome, const MutationRates& rates, Random& random)
{
    Mutator mutator(genome, rates, random);
    for (Connection& connection : genome.connections) {
        if (random.chance(rates.weightChance)) {
            mutator.nudge(connection.weight);
        }
    }
    for (Neuron& neuron : genome.neurons) {
        if (random.chance(rates.weightChance)) {
            mutator.nudge(neuron.bias);
        }
    }
    if (random.chance(rates.structureChance)) {
        size_t ticket = random.below(std::accumulate(odds.begin(), odds.end(), size_t(0)));
        size_t chosen = 0;
        while (ticket >= odds[chosen]) {
            ticket -= odds[chosen++];
        }
        mutator.apply(Mutation(chosen));
        genome.connections.shrink_to_fit();
    }
}

} // namespace biotope
