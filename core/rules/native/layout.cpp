#include "core/rules/native/layout.h"

namespace biotope::rules {

namespace {

Layout::Source sourceOf(const ValueSource& source, const Attribute& attribute,
                        const AgentStore& agents)
{
    using enum Layout::Source::OfCell;
    const std::string& name = attribute.name;
    const bool isOfCell =
        agents.kind().isField() && source.form == ValueSource::Computed && source.column == nullptr;
    return {source.form, !isOfCell          ? No
                         : name == "id"     ? Number
                         : name == "column" ? Column
                         : name == "row"    ? Row
                         : name == "x"      ? X
                         : name == "y"      ? Y
                                            : No};
}

} // namespace

Layout::Layout(const Binding& binding)
    : arena(binding.agents.arena()), ownCells(binding.agents.lattice()),
      isPlain(binding.context->obstacles.empty() && arena.shape != Shape::Circle),
      changesAtOnce(binding.changes != nullptr && !binding.changes->isRehearsal),
      populations(binding.census != nullptr ? binding.census->extents().size() : 0)
{
    for (const auto& among : binding.groups) {
        Group& group = groups.emplace_back();
        if (among.size() == 1) {
            const AgentStore& agents = *among.front().agents;
            group = {int(among.front().population), &agents == &binding.agents,
                     agents.kind().isField(), agents.lattice()};
            if (const auto grid = binding.census != nullptr
                                      ? binding.census->gridOf(among.front().population)
                                      : std::nullopt) {
                group.grid = int(*grid);
            }
        }
    }

    for (size_t index = 0; index < binding.links.size(); ++index) {
        const Attribute& attribute = binding.program.attributes[index];
        const Binding::Link& link = binding.links[index];
        Source& mine = own.emplace_back(sourceOf(link.own, attribute, binding.agents));
        mine.isWritable = link.target != nullptr;
        mine.allowed = link.allowed;
        Source& theirs = others.emplace_back();
        if (link.others.size() == 1) {
            const ValueSource& source = link.others.front();
            theirs = sourceOf(source, attribute,
                              *binding.groups[size_t(attribute.populationRef)].front().agents);
            theirs.isWritable =
                changesAtOnce && source.column != nullptr && source.form <= ValueSource::Bytes;
            theirs.allowed = theirs.isWritable ? source.column->spec().allowed : anyValue;
        }
    }
}

std::vector<Word> Layout::key(const Program& program) const
{
    std::vector<Word> words(program.digest.begin(), program.digest.end());
    words.reserve(16 + 7 * groups.size() + 11 * own.size());
    const auto add = [&](auto... numbers) { (words.push_back(wordOf(double(numbers))), ...); };
    const auto addCells = [&](const Cells& cells) {
        add(cells.columns, cells.rows, cells.perX, cells.perY);
    };
    add(arena.width, arena.height, arena.shape, isPlain, changesAtOnce, populations, groups.size());
    addCells(ownCells);
    for (const Group& group : groups) {
        add(group.population, group.isOwn, group.isField, group.grid);
        addCells(group.cells);
    }
    for (size_t index = 0; index < own.size(); ++index) {
        add(program.attributes[index].populationRef);
        for (const Source& source : {own[index], others[index]}) {
            add(source.form, source.ofCell, source.isWritable, source.allowed.low,
                source.allowed.high);
        }
    }
    return words;
}

} // namespace biotope::rules
