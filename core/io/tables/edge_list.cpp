#include "core/io/codecs/csv.h"
#include "core/io/tables/table_file.h"
#include "core/text/encoding.h"

#include <cmath>
#include <unordered_map>

namespace biotope {

namespace {

struct WrittenEdge {
    std::array<std::string, 2> ends;
    double weight = 1;
    size_t line = 0;
};

/// The columns of the source, the target and the weight. Nothing if the row is no header.
std::optional<std::array<size_t, 3>> edgeColumnsOf(const Strings& cells)
{
    const auto find = [&](const Strings& names) {
        const auto found = std::ranges::find_if(
            cells, [&](const std::string& cell) { return containsName(names, cell); });
        return found != cells.end() ? size_t(found - cells.begin()) : SIZE_MAX;
    };
    const std::array columns{find({"source", "from", "src", "node1", "node_1", "end1", "V1"}),
                             find({"target", "to", "dst", "node2", "node_2", "end2", "V2"}),
                             find({"weight", "V3"})};
    return std::max(columns[0], columns[1]) < cells.size() ? std::optional(columns) : std::nullopt;
}

std::optional<Id> idIn(const std::string& cell)
{
    const double number = parseNumber<double>(cell).value_or(-1);
    return number >= 0 && number < 0x1p53 && number == std::floor(number)
               ? std::optional(Id(number))
               : std::nullopt;
}

std::vector<WrittenEdge> writtenEdges(const DataFile& file)
{
    const std::string text = plainText(file.bytes);
    const auto isHeader = [](const Strings& cells) { return edgeColumnsOf(cells).has_value(); };
    CsvReader reader(text, file.name, isHeader);
    const Strings header = reader.readHeader(isHeader);
    if (header.empty()) {
        reader = CsvReader(text, file.name, [](const Strings& cells) { return cells.size() > 1; });
    }
    const auto columns = edgeColumnsOf(header).value_or(std::array<size_t, 3>{0, 1, 2});
    std::vector<WrittenEdge> edges;
    for (Strings cells; reader.next(cells);) {
        const size_t shift = !header.empty() && reader.beginsWithName(cells) ? 1 : 0;
        const auto cell = [&](size_t column) {
            return columns[column] < cells.size() - shift ? cells[columns[column] + shift]
                                                          : std::string();
        };
        // NetworkX writes a link without data so.
        const auto weight =
            isMissing(cell(2)) || cell(2) == "{}" ? 1.0 : parseNumber<double>(cell(2));
        if (cell(0).empty() || cell(1).empty() || !weight || !std::isfinite(*weight)) {
            throw InputError(
                Text::tr(
                    "%1: a link needs a source, a target and perhaps a weight, which is a number"),
                reader.place());
        }
        edges.push_back({{cell(0), cell(1)}, *weight, reader.line()});
    }
    const auto hasIds = [](const WrittenEdge& edge) {
        return std::ranges::all_of(edge.ends,
                                   [](const std::string& end) { return idIn(end).has_value(); });
    };
    // Words above numbers are a header, whatever they are.
    if (header.empty() && edges.size() > 1 && !idIn(edges[0].ends[0]) && !idIn(edges[0].ends[1]) &&
        std::all_of(edges.begin() + 1, edges.end(), hasIds)) {
        edges.erase(edges.begin());
    }
    return edges;
}

/// The ids of the ends of one kind. Names get theirs in the order in which they appear.
std::vector<Id> idsOf(const std::vector<std::string>& ends)
{
    std::vector<Id> ids;
    if (std::ranges::all_of(ends, [](const std::string& end) { return idIn(end).has_value(); })) {
        std::ranges::transform(ends, std::back_inserter(ids),
                               [](const std::string& end) { return idIn(end).value_or(0); });
        const Id shift = std::ranges::count(ids, 0) > 0 ? 1 : 0;
        std::ranges::for_each(ids, [shift](Id& id) { id += shift; });
        return ids;
    }
    std::unordered_map<std::string, Id> known;
    std::ranges::transform(ends, std::back_inserter(ids), [&](const std::string& name) {
        return known.try_emplace(name, known.size() + 1).first->second;
    });
    return ids;
}

} // namespace

EdgeList decodeEdges(const DataFile& file, EdgeList::Form form)
{
    const std::vector<WrittenEdge> written = writtenEdges(file);
    if (written.empty()) {
        throw InputError(Text::tr("%1: it has no values"), file.name);
    }
    std::array<Strings, 2> ends;
    for (const WrittenEdge& edge : written) {
        ends[0].push_back(edge.ends[0]);
        ends[form.isWithinKind ? 0 : 1].push_back(edge.ends[1]);
    }
    const std::array ids{idsOf(ends[0]), idsOf(ends[1])};
    EdgeList list{file.name};
    for (size_t index = 0; index < written.size(); ++index) {
        const Id source = ids[0][form.isWithinKind ? 2 * index : index];
        const Id target = form.isWithinKind ? ids[0][2 * index + 1] : ids[1][index];
        if (form.isWithinKind && source == target) {
            throw InputError(Text::tr("%1:%2: nobody can be linked to itself"), file.name,
                             written[index].line);
        }
        if (std::max(source, target) > form.mostAgents) {
            throw InputError(Text::tr("%1:%2: the numbers of agents end at %3"), file.name,
                             written[index].line, form.mostAgents);
        }
        list.edges.push_back({source, target, written[index].weight});
        if (form.isWithinKind && !form.directed) {
            list.edges.push_back({target, source, written[index].weight});
        }
        list.lastSource = std::max({list.lastSource, source, form.isWithinKind ? target : 0});
        list.lastTarget = std::max({list.lastTarget, target, form.isWithinKind ? source : 0});
    }
    // Of a link that is listed twice, the later weight holds.
    const auto endsOf = [](const EdgeList::Edge& edge) {
        return std::pair(edge.source, edge.target);
    };
    std::ranges::reverse(list.edges);
    std::ranges::stable_sort(list.edges, {}, endsOf);
    list.edges.erase(std::ranges::unique(list.edges, {}, endsOf).begin(), list.edges.end());
    return list;
}

} // namespace biotope
