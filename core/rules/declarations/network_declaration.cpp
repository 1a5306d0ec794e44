#include "core/rules/declarations/network_declaration.h"
#include "core/rules/compiler/lowering.h"

namespace biotope::rules {

namespace {

constexpr const char* networkUsage =
    "links(), links(Flower), links(directed=True), links(random_graph(mean_degree)), "
    "links(ring(k)), links(small_world(k, p)), links(preferential(m))";

[[noreturn]] void refuseNetwork(SourcePos pos)
{
    refuse(pos, Text::tr("write links as one of these: %1"), networkUsage);
}

bool isPlainCall(const Syntax& value)
{
    return value.kind == Syntax::Chain && value.size() == 2 && value[0].kind == Syntax::Name &&
           value[1].kind == Syntax::Call;
}

} // namespace

bool declaresNetwork(const Syntax& value)
{
    return isPlainCall(value) && value[0].isName("links");
}

Network readNetwork(const Syntax& name, const Syntax& call, const Module& module,
                    const Class& owner, Compilation& compilation)
{
    const auto argumentOf = [&](const Syntax& value) -> Network::Argument {
        if (const Member* member = owner.member(value.text);
            member != nullptr && member->form == Member::Param) {
            return {.parameter = member->name};
        }
        const Constant constant = constantOf(value, module, &owner, compilation);
        if (constant.type > Type::Real) {
            refuse(value.pos, Text::tr("this must be %1, but it is %2"), Text::tr("a number"),
                   nameOf(constant.type));
        }
        return {constant.number()};
    };

    Network network{name.text, name.pos, owner.name};
    for (const Syntax& argument : call.children) {
        if (argument.kind == Syntax::Name) {
            network.referent = argument.text;
        } else if (argument.kind == Syntax::Keyword && argument[0].isName("directed")) {
            network.directed = argumentOf(argument[1]).number != 0;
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
    return network;
}

} // namespace biotope::rules
