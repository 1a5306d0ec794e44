#include "core/rules/kind/networks.h"
#include "core/agents/inspection.h"
#include "core/io/tables/table_file.h"
#include "core/rules/census/link_measures.h"
#include "core/rules/census/link_patterns.h"
#include "core/rules/kind/looks.h"
#include "core/rules/kind/routine_run.h"
#include "core/scenario/society.h"

namespace biotope::rules {

namespace {

bool isWithinKind(const Script& script, const Network& network)
{
    return network.referent == script.declaration.name;
}

/// Gives `work` the links of a population as they are now.
double measureLinks(const Script& script, const Network& network, const Context& context,
                    const std::function<double(const LinkSet&)>& work)
{
    // While a zone is measured, the context has only a part of the population.
    std::vector<Peer> everyone = context.society->everyone();
    for (Peer& peer : everyone) {
        peer.agents =
            peer.agents->serial() == context.agents.serial() ? &context.agents : peer.agents;
    }
    const auto holders = std::ranges::find(everyone, &context.agents, &Peer::agents);
    const auto others = isWithinKind(script, network)
                            ? holders
                            : std::ranges::find_if(everyone, [&](const Peer& peer) {
                                  return peer.agents->kind().written &&
                                         peer.agents->kind().name == lowerCase(network.referent);
                              });
    if (others == everyone.end()) {
        return noValue;
    }
    Census census(context, everyone);
    return work({census, static_cast<const LinkColumn&>(*context.agents.table().find(network.name)),
                 size_t(holders - everyone.begin()), size_t(others - everyone.begin()),
                 others == holders && !network.directed});
}

Inspection::Section sectionOf(const Script& script, const Network& network, const Context& context,
                              Row row)
{
    constexpr size_t mostShown = 12;
    Inspection::Section section{labelOf(network.name), {{Text::tr("Count")}}};
    const double count = measureLinks(script, network, context, [&](const LinkSet& links) {
        size_t found = 0;
        links.forLinksOf(row, [&](Row other, double weight) {
            if (found++ < mostShown) {
                section.facts.push_back({filled("%1 #%2", network.referent,
                                                links.census.agents(links.others).idAt(other)),
                                         filled(Text::tr("weight %1"), roughly(weight))});
            }
        });
        return double(found);
    });
    section.facts.front().text = roughly(count);
    return section;
}

Edges edgesOf(const Script& script, const Network& network, const ActContext& context, Row count)
{
    const auto argument = [&](size_t index, double most, bool isWhole) {
        const double value = valueOf(network.arguments[index], context.agents);
        if (!(value >= 0 && value <= most) || (isWhole && value != std::floor(value))) {
            throw FaultError(faultOf(
                *script.module, context.agents, network.pos,
                filled(isWhole ? Text::tr("this is %1, but must be a whole number from 0 to %2")
                               : Text::tr("this is %1, but must be from 0 to %2"),
                       value, most)));
        }
        return value;
    };
    const double size = argument(0, maxAgents, network.pattern != Network::RandomGraph);
    if (std::min<double>(size, count) * count / (network.pattern == Network::Preferential ? 1 : 2) >
        maxLinks) {
        throw tooManyLinks(script, context.agents, network.pos);
    }
    const maths::Draws draws(
        context.random(context.agents.nextId() + Purpose::codeOf(network.name), "links").key());
    switch (network.pattern) {
    case Network::RandomGraph:
        return randomGraph(count, size, draws);
    case Network::Preferential:
        return preferential(count, Row(size), draws);
    default:
        return smallWorld(count, Row(size),
                          network.pattern == Network::Ring ? 0 : argument(1, 1, false), draws);
    }
}

} // namespace

FaultError tooManyLinks(const Script& script, const AgentStore& agents, SourcePos pos)
{
    return FaultError(
        faultOf(*script.module, agents, pos,
                filled(Text::tr("there would be more than %1 links, which is the engine's limit"),
                       maxLinks)));
}

void addNetworks(KindSpec& kind, const std::shared_ptr<const Script>& script)
{
    for (const Network& network : script->declaration.networks) {
        kind.columns.addInternal<LinkList>(network.name);
        kind.capacity.bytesEach += 2 * sizeof(LinkList);
        const auto statistic = [&](const char* ending, const std::string& label) {
            return Statistic{network.name + ending, filled(label, labelOf(network.name))};
        };
        const auto addExtra = [&](Statistic declared, double (*work)(const LinkSet&, ThreadPool&)) {
            kind.extras.push_back(
                {std::move(declared), [script, &network, work](const Context& context) {
                     return measureLinks(*script, network, context, [&](const LinkSet& links) {
                         return work(links, context.pool);
                     });
                 }});
        };
        kind.appearance.lines.push_back(
            {network.name, labelOf(network.name), network.directed,
             [script, &network](const Context& context, const auto& visit) {
                 measureLinks(*script, network, context, [&](const LinkSet& links) {
                     bool goesOn = true;
                     for (Row holder = 0; goesOn && holder < links.lists.size(); ++holder) {
                         links.forLinksOf(holder, [&](Row other, double weight) {
                             goesOn = goesOn && ((links.isMutual && other < holder) ||
                                                 visit({holder, links.census.agents(links.others),
                                                        other, weight}));
                         });
                     }
                     return 0.0;
                 });
             }});
        kind.appearance.inspect = [others = kind.appearance.inspect, script,
                                   &network](const ViewContext& context, size_t row,
                                             Inspection& inspection) {
            if (others) {
                others(context, row, inspection);
            }
            inspection.sections.push_back(sectionOf(*script, network, context, Row(row)));
        };
        kind.statistics.push_back(statistic("_count", Text::tr("%1, number")));
        kind.statistics.push_back(statistic("_degree", Text::tr("%1, mean degree")));
        addExtra(statistic("_largest", Text::tr("%1, share of the largest component")),
                 [](const LinkSet& links, ThreadPool&) { return largestShare(links); });
        if (isWithinKind(*script, network)) {
            addExtra(statistic("_clustering", Text::tr("%1, clustering")), meanClustering);
            addExtra(statistic("_path", Text::tr("%1, mean path length")), meanPathLength);
        }
        kind.measure = [others = kind.measure, script, &network](const ViewContext& context) {
            Measurements values = others(context);
            const double ends = measureLinks(*script, network, context, [](const LinkSet& links) {
                return double(countEnds(links));
            });
            values[network.name + "_count"] =
                ends / (isWithinKind(*script, network) && !network.directed ? 2 : 1);
            values[network.name + "_degree"] = meanOf(ends, context.agents.size());
            return values;
        };
    }
}

void weavePatterns(const Script& script, const ActContext& context, Rows rows)
{
    AgentStore& agents = context.agents;
    for (const Network& network : script.declaration.networks) {
        const auto lists = static_cast<LinkColumn&>(*agents.table().find(network.name))
                               .values()
                               .subspan(rows.begin, rows.size());
        if ((network.pattern == Network::Empty && !network.edges) || lists.empty() ||
            std::ranges::any_of(lists, [](const LinkList& list) { return !list.ends.empty(); })) {
            continue;
        }
        if (network.edges) {
            for (size_t index = 0; index < lists.size(); ++index) {
                for (const EdgeList::Edge& edge :
                     std::ranges::equal_range(network.edges->edges, agents.idAt(rows.begin + index),
                                              {}, &EdgeList::Edge::source)) {
                    lists[index].ends.push_back({edge.target, edge.weight});
                }
            }
            continue;
        }
        const Edges edges = edgesOf(script, network, context, Row(rows.size()));
        std::vector<Row> degrees(rows.size());
        for (const auto& [first, second] : edges) {
            ++degrees[first];
            ++degrees[second];
        }
        for (size_t index = 0; index < lists.size(); ++index) {
            lists[index].ends.reserve(degrees[index]);
        }
        for (const auto& [first, second] : edges) {
            lists[first].ends.push_back({agents.idAt(rows.begin + second), 1});
            lists[second].ends.push_back({agents.idAt(rows.begin + first), 1});
        }
    }
}

} // namespace biotope::rules
