#include "core/brain/brain.h"
#include "core/brain/mutation.h"
#include "core/io/codecs/json.h"
#include "core/io/genome/brain_file.h"
#include "tests/support/worlds.h"
#include "ui/widgets/qt_text.h"

#include <nlohmann/json.hpp>

namespace biotope {
namespace {

std::vector<std::vector<float>> rowsOf(const std::string& name)
{
    std::vector<std::vector<float>> rows;
    for (const std::string& line : split(trimmed(contentsOf(dataPath(name))), '\n')) {
        rows.emplace_back();
        for (const std::string& cell : split(line, ',')) {
            rows.back().push_back(parseNumber<float>(cell).value_or(0));
        }
    }
    return rows;
}

std::array<float, 2> think(Brain& brain, std::vector<float> inputs)
{
    std::array<float, 2> outputs{};
    inputs.resize(brain.genome().nodeCount());
    brain.think(inputs, outputs);
    return outputs;
}

Genome grown(Random& random, int births, float weightStep = 0.4F)
{
    Genome genome = Genome::fullyConnected(8, 2, random);
    for (int birth = 0; birth < births; ++birth) {
        mutate(genome, {.weightStep = weightStep, .structureChance = 1}, random);
    }
    return genome;
}

TEST(Brain, ReproducesNeataptic)
{
    for (int number = 0; number < 10; ++number) {
        const std::string name = filled("brains/brain%1", number);
        Brain brain(readBrain(dataPath(name + ".json")));
        const auto inputs = rowsOf(name + ".inputs.csv");
        const auto expected = rowsOf(name + ".outputs.csv");
        ASSERT_EQ(inputs.size(), 12);
        for (size_t row = 0; row < inputs.size(); ++row) {
            const auto outputs = think(brain, inputs[row]);
            for (const size_t output : {0, 1}) {
                EXPECT_NEAR(outputs[output], expected[row][output],
                            0.001 * (1 + std::abs(expected[row][output])))
                    << number;
            }
        }
    }
}

/// The rule, word for word, with a gain kept for each connection.
struct PlainNetwork {
    const Genome& genome;
    std::map<NodeId, float> activation;
    std::map<NodeId, float> state;
    std::vector<float> gains = std::vector<float>(genome.connections.size(), 1);

    void activateAll(const std::vector<float>& inputs)
    {
        for (NodeId input = 0; input < genome.inputs; ++input) {
            activation[input] = inputs[input];
        }
        for (const Neuron& neuron : genome.neurons) {
            double sum = neuron.bias;
            for (size_t index = 0; index < gains.size(); ++index) {
                const Connection& c = genome.connections[index];
                if (c.to == neuron.id) {
                    sum += double(c.weight) * gains[index] *
                           (c.from == c.to ? state : activation)[c.from];
                }
            }
            activation[neuron.id] = activate(neuron.activation, state[neuron.id] = float(sum));
            for (size_t index = 0; index < gains.size(); ++index) {
                if (genome.connections[index].gater == neuron.id) {
                    gains[index] = activation[neuron.id];
                }
            }
        }
    }
};

RC_GTEST_PROP(Brain, CompiledFormAgreesWithThePlainRule, (std::uint64_t seed))
{
    Random random = randomFrom(seed);
    const Genome genome = grown(random, 40, 0.1F);
    Brain brain(genome);
    PlainNetwork plain{genome};
    for (int row = 0; row < 3; ++row) {
        std::vector<float> inputs(8);
        for (float& input : inputs) {
            input = random.between(-1, 1);
        }
        plain.activateAll(inputs);
        RC_ASSERT(std::abs(think(brain, inputs)[1] - plain.activation[9]) < 1e-3F);
    }
}

RC_GTEST_PROP(Brain, ThinksTogetherAsItDoesAlone, (std::uint64_t seed))
{
    Random random = randomFrom(seed);
    std::vector<Brain> alone;
    for (size_t left = 1 + random.below(Brain::maxThoughts); left > 0; --left) {
        Genome genome = Genome::fullyConnected(8, 2, random);
        for (size_t rounds = random.below(30); rounds > 0; --rounds) {
            mutate(genome, {1, 0.5F, 1, 20, 200}, random);
        }
        alone.emplace_back(genome);
    }
    std::vector<Brain> together = alone;
    for (int round = 0; round < 6; ++round) {
        std::vector<std::vector<float>> nodes(alone.size(), std::vector<float>(64));
        std::vector<std::array<float, 2>> expected(alone.size());
        std::vector<std::array<float, 2>> outputs(alone.size());
        std::vector<Brain::Thought> thoughts;
        for (size_t index = 0; index < alone.size(); ++index) {
            std::generate_n(nodes[index].begin(), 8, [&] { return random.between(-2, 2); });
            std::vector<float> copy = nodes[index];
            alone[index].think(copy, expected[index], round % 2 == 1);
            thoughts.push_back(together[index].thought(nodes[index].data(), outputs[index].data()));
        }
        Brain::thinkTogether(thoughts, round % 2 == 1);
        RC_ASSERT(outputs == expected);
    }
}

RC_GTEST_PROP(Brain, NeverGivesNaNHoweverItRunsAway, (std::uint64_t seed))
{
    Random random = randomFrom(seed);
    Brain brain(grown(random, 150, 1e8));
    for (int row = 0; row < 30; ++row) {
        think(brain, std::vector<float>(8, 1e30F));
    }
    RC_ASSERT(
        std::ranges::all_of(brain.activations(), [](float value) { return std::isfinite(value); }));
}

TEST(Mutation, EachOneChangesAGenomeAndLeavesItValid)
{
    Random random = randomFrom(3);
    Genome rich = grown(random, 0);
    for (const Mutation growth : {Mutation::AddNode, Mutation::AddNode, Mutation::AddRecurrent,
                                  Mutation::AddSelf, Mutation::AddGate}) {
        ASSERT_TRUE(mutate(rich, growth, {}, random));
    }
    rich.neurons.front().bias = 0.5F;
    const std::map<Mutation, int> connectionsGained{
        {Mutation::AddNode, 1},           {Mutation::AddConnection, 1},
        {Mutation::AddRecurrent, 1},      {Mutation::AddSelf, 1},
        {Mutation::RemoveConnection, -1}, {Mutation::RemoveRecurrent, -1},
        {Mutation::RemoveSelf, -1}};
    for (size_t index = 0; index < mutationCount; ++index) {
        const auto mutation = Mutation(index);
        Genome genome = rich;
        EXPECT_TRUE(mutate(genome, mutation, {}, random)) << index;
        EXPECT_NE(genome, rich) << index;
        EXPECT_NO_THROW(genome.validate()) << index;
        if (mutation == Mutation::RemoveNode) {
            EXPECT_EQ(genome.hiddenCount(), 1);
        } else {
            EXPECT_EQ(std::ssize(genome.connections) - std::ssize(rich.connections),
                      connectionsGained.contains(mutation) ? connectionsGained.at(mutation) : 0)
                << index;
        }
    }
}

RC_GTEST_PROP(Genome, CrossoverKeepsTheFitterStructureAndTakesWeightsFromBoth, (std::uint64_t seed))
{
    Random random = randomFrom(seed);
    const Genome mother = grown(random, 30);
    const Genome father = grown(random, 30);
    const Genome child = crossover(mother, father, random);
    child.validate();
    RC_ASSERT(std::ranges::equal(child.connections, mother.connections, {}, &Connection::innovation,
                                 &Connection::innovation));
    for (const Connection& c : child.connections) {
        const Connection* paternal = father.find(c.from, c.to);
        RC_ASSERT(c.weight == mother.find(c.from, c.to)->weight ||
                  (paternal != nullptr && c.weight == paternal->weight));
    }
    RC_ASSERT(compatibilityDistance(mother, mother) == 0.F);
    RC_ASSERT(compatibilityDistance(mother, father) > 0.F);
}

TEST(Genome, TheSameSplitGetsTheSameInnovationInAnyLineage)
{
    std::vector<NodeId> ids;
    for (const std::uint64_t seed : {1, 2}) {
        Random random = randomFrom(seed);
        Genome genome = Genome::fullyConnected(1, 1, random);
        mutate(genome, Mutation::AddNode, {}, random);
        ids.push_back(genome.neurons.front().id);
    }
    EXPECT_EQ(ids[0], ids[1]);
}

RC_GTEST_PROP(BrainFile, MaskedNodesRoundTripToo, (std::uint64_t seed))
{
    Random random = randomFrom(seed);
    Json network = brainToJson(grown(random, 20));
    for (Json& node : network["nodes"]) {
        node["mask"] = double(random.below(3)) / 2;
    }
    const Genome read = brainFromJson(network);
    RC_ASSERT(brainFromJson(brainToJson(read)) == read);
}

RC_GTEST_PROP(BrainFile, RoundTripsAndRefusesDamageCleanly, (std::uint64_t seed))
{
    Random random = randomFrom(seed);
    const Json written = brainToJson(grown(random, 20));
    const Genome read = brainFromJson(written);
    RC_ASSERT(brainFromJson(brainToJson(read)) == read);
    RC_ASSERT(jsonLine(brainToJson(read)["nodes"]) == jsonLine(written["nodes"]));
    // Anything but an InputError escapes, and fails the test.
    refusal([&] {
        brainFromJson(parseJsonObject(mangled(jsonLine(written), random), "brain.json")).validate();
    });
}

} // namespace

} // namespace biotope
