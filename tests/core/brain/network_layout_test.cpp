#include "core/brain/mutation.h"
#include "core/io/genome/brain_file.h"
#include "core/io/genome/network_file.h"
#include "core/picture/network_drawing.h"
#include "core/platform/files.h"
#include "tests/support/worlds.h"
#include "ui/widgets/qt_text.h"

#include <QProcess>
#include <QXmlStreamReader>

namespace biotope {
namespace {

/// By comparing every piece of edge with every other.
size_t crossingsOf(const NetworkLayout& layout)
{
    std::map<float, std::vector<std::pair<float, float>>> pieces;
    for (const NetworkLayout::Edge& edge : layout.edges) {
        for (size_t index = 1; index < edge.points.size(); ++index) {
            const auto [left, right] =
                std::ranges::minmax(edge.points[index - 1], edge.points[index], {}, &Vec2::x);
            if (left.x != right.x) {
                pieces[left.x].emplace_back(left.y, right.y);
            }
        }
    }
    size_t count = 0;
    for (const auto& [x, gap] : pieces) {
        for (const auto& a : gap) {
            for (const auto& b : gap) {
                count += a.first < b.first && a.second > b.second ? 1 : 0;
            }
        }
    }
    return count;
}

std::string runDot(const Strings& arguments, const std::string& input)
{
    QProcess dot;
    dot.start("dot", toQt(arguments));
    dot.write(QByteArray::fromStdString(input));
    dot.closeWriteChannel();
    EXPECT_TRUE(dot.waitForFinished(300000) && dot.exitCode() == 0);
    return toStd(dot.readAllStandardOutput() + dot.readAllStandardError());
}

/// What Graphviz reports when every edge is held to the length that it has in our layers.
size_t crossingsByDot(const NetworkDrawing& drawing)
{
    std::string graph = "digraph { rankdir=LR; nslimit=0; splines=false;\n";
    std::map<size_t, std::string> ranks;
    for (const NetworkLayout::Node& node : drawing.layout.nodes) {
        ranks[node.layer] += filled(" %1;", node.index);
    }
    for (const auto& [layer, nodes] : ranks) {
        graph += filled("{rank=same; layer%1;%2}\n", layer, nodes) +
                 (layer > 0 ? filled("layer%1 -> layer%2;\n", layer - 1, layer) : std::string());
    }
    for (const NetworkLayout::Edge& edge : drawing.layout.edges) {
        const auto [from, to] =
            std::minmax(drawing.graph.edges[edge.index].from, drawing.graph.edges[edge.index].to);
        if (edge.points.front().x != edge.points.back().x) {
            graph += filled("%1 -> %2;\n", from, to);
        }
    }
    const std::string report = beforeLast(runDot({"-v", "-Tplain"}, graph + '}'), " crossings, ");
    return parseNumber<std::uint64_t>(afterLast(report, ' ')).value_or(0);
}

TEST(NetworkLayout, CrossesNoMoreThanGraphvizOnTheSameLayers)
{
    size_t ours = 0;
    size_t theirs = 0;
    for (int number = 0; number < 10; ++number) {
        const NetworkDrawing drawing(readBrain(dataPath(filled("brains/brain%1.json", number))));
        ours += crossingsOf(drawing.layout);
        theirs += crossingsByDot(drawing);
    }
    RecordProperty("ours", int(ours));
    RecordProperty("graphviz", int(theirs));
    EXPECT_LE(ours, theirs);
}

RC_GTEST_PROP(NetworkLayout, KeepsNodesApartAndInputsAndOutputsOutermost, (std::uint64_t seed))
{
    Random random = randomFrom(seed);
    Genome genome = Genome::fullyConnected(4, 2, random);
    for (size_t births = random.below(60); births > 0; --births) {
        mutate(genome, {.structureChance = 1}, random);
    }
    const NetworkGraph graph(genome);
    const NetworkLayout layout(graph, random.chance(0.5F));
    RC_ASSERT(layout.crossings == crossingsOf(layout));
    for (const NetworkLayout::Node& node : layout.nodes) {
        RC_ASSERT((graph.nodes[node.index].role == NetworkGraph::NodeType::Input) ==
                  (node.layer == 0));
        RC_ASSERT((graph.nodes[node.index].role == NetworkGraph::NodeType::Output) ==
                  (node.layer + 1 == layout.nodesInLayers().size()));
        for (const NetworkLayout::Node& other : layout.nodes) {
            RC_ASSERT(&other == &node ||
                      length(other.place - node.place) > 2 * NetworkLayout::nodeRadius);
        }
    }
}

TEST(NetworkGraph, FindsDeadEndsAndLoops)
{
    // Node 2 only gates, node 3 leads nowhere, and the output feeds itself and node 2.
    Genome genome{1, {{.id = 2}, {.id = 3}, {.id = 1, .role = NodeRole::Output}}};
    for (const Connection& connection :
         {Connection{0, 1, 2, 2}, {0, 3, -1}, {1, 1, 1}, {1, 2, 0}}) {
        genome.connect(connection);
    }
    const NetworkGraph graph(genome);
    EXPECT_TRUE(graph.nodes[1].matters && graph.nodes[1].gates);
    EXPECT_EQ(NetworkLayout(graph, true).nodes.size(), 3);
    EXPECT_EQ(graph.feedbackLoops(), 1);
    EXPECT_EQ(graph.meanWeight(), 1);
    EXPECT_DOUBLE_EQ(graph.density(), 4.0 / 12);
}

TEST(NetworkFile, NamesStayTextForRealReaders)
{
    const QTemporaryDir folder;
    const std::string name = R"(<b>"a" & \)";
    const NetworkDrawing drawing(readBrain(dataPath("brains/brain4.json")), false, {name});
    const auto textsOf = [](const std::string& svg) {
        Strings texts;
        for (QXmlStreamReader reader(QByteArray::fromStdString(svg)); !reader.atEnd();) {
            if (reader.readNext() == QXmlStreamReader::Characters) {
                texts.push_back(toStd(reader.text().toString()));
            }
        }
        return texts;
    };
    writeNetwork(drawing, toStd(folder.filePath("a.svg")));
    writeNetwork(drawing, toStd(folder.filePath("a.dot")));
    EXPECT_TRUE(contains(textsOf(contentsOf(toStd(folder.filePath("a.svg")))), name));
    EXPECT_TRUE(
        contains(textsOf(runDot({"-Tsvg"}, contentsOf(toStd(folder.filePath("a.dot"))))), name));
    EXPECT_THAT(refusal([&] { writeNetwork(drawing, toStd(folder.filePath("a.txt"))); }),
                HasSubstr("must end in"));
}

} // namespace

} // namespace biotope
