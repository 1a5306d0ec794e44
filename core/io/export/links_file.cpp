#include "core/io/export/links_file.h"
#include "core/platform/files.h"
#include "core/world/world.h"

namespace biotope {

namespace {

std::pair<size_t, const Lines*> findLines(const World& world, const std::string& name)
{
    Strings names;
    for (size_t index = 0; index < world.populationCount(); ++index) {
        for (const Lines& lines : world.population(index).kind().appearance.lines) {
            if (sameName(names.emplace_back(world.nameOf(index) + '.' + lines.key), name)) {
                return {index, &lines};
            }
        }
    }
    throw InputError(Text::tr("unknown links \"%1\"; %2"), name, suggestion(name, names));
}

// Names of populations are letters, digits and underscores, and need no escaping.
void writeGraphMl(const World& world, const std::string& sources, const LinkTable& table,
                  OutputFile& file)
{
    file.write(
        filled("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
               "<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n"
               "<key id=\"x\" for=\"node\" attr.name=\"x\" attr.type=\"double\"/>\n"
               "<key id=\"y\" for=\"node\" attr.name=\"y\" attr.type=\"double\"/>\n"
               "<key id=\"weight\" for=\"edge\" attr.name=\"weight\" attr.type=\"double\"/>\n"
               "<graph edgedefault=\"%1\">\n",
               table.directed ? "directed" : "undirected"));
    const auto nodeOf = [&](const std::string& population, Id agent) {
        return (sources == table.targets ? std::string() : population + '.') + toText(agent);
    };
    for (const std::string& population :
         sources == table.targets ? Strings{sources} : Strings{sources, table.targets}) {
        const AgentStore& agents = world.population(population);
        for (size_t row = 0; row < agents.size(); ++row) {
            file.write(filled(
                "<node id=\"%1\"><data key=\"x\">%2</data><data key=\"y\">%3</data></node>\n",
                nodeOf(population, agents.idAt(row)), agents.place(row).x, agents.place(row).y));
        }
    }
    for (const LinkTable::Link& link : table.links) {
        file.write(
            filled("<edge source=\"%1\" target=\"%2\"><data key=\"weight\">%3</data></edge>\n",
                   nodeOf(sources, link.source), nodeOf(table.targets, link.target), link.weight));
    }
    file.write("</graph>\n</graphml>\n");
}

} // namespace

LinkTable linksOf(const World& world, const std::string& name)
{
    const auto [index, lines] = findLines(world, name);
    const AgentStore& agents = world.population(index);
    LinkTable table{.directed = lines->directed};
    Serial targets = agents.serial();
    lines->list(world.contextOf(index), [&](const Lines::Line& line) {
        LinkTable::Link& link = table.links.emplace_back(
            LinkTable::Link{agents.idAt(line.from), line.others.idAt(line.to), line.weight});
        targets = line.others.serial();
        if (!table.directed && targets == agents.serial() && link.target < link.source) {
            std::swap(link.source, link.target);
        }
        return true;
    });
    table.targets = world.scenario().plan(targets).name;
    std::ranges::sort(table.links, {}, [](const LinkTable::Link& link) {
        return std::pair(link.source, link.target);
    });
    return table;
}

void checkLinksFile(const World& world, const std::string& name, const std::string& path)
{
    findLines(world, name);
    if (extensionOf(path) != "csv" && extensionOf(path) != "graphml") {
        throw InputError(Text::tr("%1: links are written as .csv or .graphml"), path);
    }
}

void writeLinks(const World& world, const std::string& name, const std::string& path)
{
    const LinkTable table = linksOf(world, name);
    OutputFile file(path);
    if (extensionOf(path) == "graphml") {
        writeGraphMl(world, world.nameOf(findLines(world, name).first), table, file);
    } else {
        file.write("source,target,weight\n");
        for (const LinkTable::Link& link : table.links) {
            file.write(toText(link.source) + ',' + toText(link.target) + ',' + toText(link.weight) +
                       '\n');
        }
    }
    file.commit();
}

} // namespace biotope
