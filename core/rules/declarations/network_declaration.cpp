#include "core/rules/declarations/network_declaration.h"
#include "core/rules/compiler/lowering.h"

namespace biotope::rules {

namespace {

constexpr const char* networkUsage =
    "links(), links(Flower), links(directed=True), links(random_graph(mean_degree)), "
    "links(ring(k)), links(small_world(k, p)), links(preferential(m)), "
    "links(file=\"edges.csv\")";

[[noreturn]] void refuseNetwork(SourcePos pos)
{
    refuse(pos, Text::tr("write links as one of these: %1"), networkUsage);
}

} // namespace

Network readNetwork(const Syntax& name, const Syntax& call, const Declaring& declaring)
{
    const Class& owner = declaring.owner;
    const auto argumentOf = [&](const Syntax& value) { return declaring.setting(value); };
    Network network{name.text, name.pos, owner.name};
    const Syntax* file = nullptr;
    for (const Syntax& argument : call.children) {
        if (argument.kind == Syntax::Name) {
            network.referent = argument.text;
        } else if (argument.kind == Syntax::Keyword && argument[0].isName("directed")) {
            network.directed = argumentOf(argument[1]).number != 0;
        } else if (argument.kind == Syntax::Keyword && argument[0].isName("file")) {
            file = &argument[1];
        } else if (isPlainCall(argument) && network.pattern == Network::Empty) {
            network.pattern = Network::Pattern(
                1 + indexOf(Strings{"random_graph", "ring", "small_world", "preferential"},
                            argument[0].text));
            if (network.pattern == Network::Empty ||
                argument[1].size() != (network.pattern == Network::SmallWorld ? 2 : 1)) {
                refuseNetwork(argument.pos);
            }
            std::ranges::transform(argument[1].children, std::back_inserter(network.arguments),
                                   argumentOf);
        } else {
            refuseNetwork(argument.pos);
        }
    }
    if (network.pattern != Network::Empty && (network.referent != owner.name || network.directed)) {
        refuse(call.pos, Text::tr("a pattern makes undirected links within one kind; make others "
                                  "with add(), in \"start\""));
    }
    if (file != nullptr && network.pattern != Network::Empty) {
        refuseNetwork(file->pos);
    }
    if (file != nullptr) {
        declaring.readData(*file, [&](const DataFile& data) {
            network.edges = std::make_shared<const EdgeList>(
                decodeEdges(data, {network.referent == owner.name, network.directed, maxAgents}));
        });
    }
    return network;
}

} // namespace biotope::rules
