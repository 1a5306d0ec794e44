#include "core/rules/vm/lookups.h"
#include "core/rules/maths/elementary.h"
#include "core/rules/vm/ray.h"

namespace biotope::rules {

namespace {

/// Calls `visit(group, row, offset, isFound)` for candidates. Those are found that are closer than
/// the radius, and in sight.
template <typename Visit>
void seek(const Binding& binding, const Instruction& instruction, const Words& in,
          const Visit& visit)
{
    const Context& context = *binding.context;
    const Search search = searchFrom(binding, noRow, in);
    if (!(search.radius > 0)) {
        return;
    }
    const Vec2 reach{search.radius, search.radius};
    for (const Binding::Group& group : binding.groups[size_t(instruction.a)]) {
        const AgentStore& agents = *group.agents;
        const PlaceIndex* index =
            agents.kind().isField() ? nullptr : &binding.census->byPlace(group.population);
        const Arena arena = context.arena;
        const bool hasWalls = !context.obstacles.empty();
        const Row except = size_t(in[3]) >> 32 == group.population ? Row(in[3]) : noRow;
        const auto consider = [&](Row row, Vec2 place) {
            const Vec2 offset = arena.offset(search.centre, place);
            const bool isNear =
                int(dot(offset, offset) < search.radius * search.radius) > int(row == except);
            visit(group, row, offset,
                  hasWalls ? isNear && !context.obstacles.hides(search.centre, offset) : isNear);
        };
        const float* x = agents.x().data();
        const float* y = agents.y().data();
        const Cells cells = index != nullptr ? index->cells() : agents.lattice();
        const Cells::Block block = cells.block(search.centre - reach, search.centre + reach);
        for (int run = 0; run < block.runs(); ++run) {
            auto [cell, end] = block.run(run);
            for (const int line = cell / cells.columns; index == nullptr && cell < end; ++cell) {
                consider(Row(cell), cells.centreOf(cell - line * cells.columns, line));
            }
            for (; cell < end; ++cell) {
                index->forAgentsOn(cell, [&](Row row) { consider(row, {x[row], y[row]}); });
            }
        }
    }
}

Words seekNearest(const Binding& binding, const Instruction& instruction, Row asker,
                  const Words& in)
{
    Words best{-1};
    std::pair<double, std::uint64_t> least{maths::infinity, 0};
    seek(binding, instruction, in,
         [&](const Binding::Group& group, Row row, Vec2 offset, bool isFound) {
             if (!isFound) {
                 return;
             }
             const std::pair rank(double(offset.x) * offset.x + double(offset.y) * offset.y,
                                  binding.lotOf(binding.agents.steppedId(asker), ~group.population,
                                                group.agents->steppedId(row)));
             if (rank < least) {
                 least = rank;
                 best = {group.first + row, wordOf(offset.x), wordOf(offset.y)};
             }
         });
    return best;
}

Words seekAlong(const Binding& binding, const Instruction& instruction, Row asker, const Words& in)
{
    Ray ray(binding, asker, in);
    for (const Binding::Group& group : binding.groups[size_t(instruction.a)]) {
        const Search search = ray.around(group);
        const PlaceIndex& index = binding.census->byPlace(group.population);
        const Vec2 reach{search.radius, search.radius};
        const Cells::Block block =
            index.cells().block(search.centre - reach, search.centre + reach);
        for (int run = 0; run < block.runs(); ++run) {
            for (auto [cell, end] = block.run(run); cell < end; ++cell) {
                index.forAgentsOn(cell, [&](Row row) {
                    if (row != search.except) {
                        ray.meet(
                            group, row,
                            binding.agents.arena().offset(search.centre, group.agents->place(row)));
                    }
                });
            }
        }
    }
    return ray.result();
}

/// Calls `visit(cell)` for each cell of a square or a diamond but its middle, row by row and each
/// once. With a radius under 0 it visits only the middle.
template <typename Visit>
void forCellsAround(const Cells& cells, const Words& in, const Visit& visit)
{
    if (std::uint64_t(in[0]) >= cells.count()) {
        return;
    }
    const auto middle = int(in[0]);
    if (in[2] < 0) {
        visit(middle);
        return;
    }
    const auto radius = int(std::min<Word>(in[2], cells.columns + cells.rows));
    const auto offsets = [&](int index, int size, int reach) {
        return cells.wraps ? std::pair(-std::min(reach, (size - 1) / 2), std::min(reach, size / 2))
                           : std::pair(-std::min(reach, index), std::min(reach, size - 1 - index));
    };
    const auto wrapped = [](int index, int size) {
        return index < 0 ? index + size : index >= size ? index - size : index;
    };
    const int column = middle % cells.columns;
    const int row = middle / cells.columns;
    if (in[1] != 0 &&
        radius <= std::min({column, row, cells.columns - 1 - column, cells.rows - 1 - row})) {
        // Most squares meet no edge.
        const int columns = cells.columns;
        for (int first = middle - radius * (columns + 1); first <= middle + radius * (columns - 1);
             first += columns) {
            for (int cell = first; cell <= first + 2 * radius; ++cell) {
                if (cell != middle) {
                    visit(cell);
                }
            }
        }
        return;
    }
    for (auto [down, lowest] = offsets(row, cells.rows, radius); down <= lowest; ++down) {
        const int first = wrapped(row + down, cells.rows) * cells.columns;
        for (auto [across, last] =
                 offsets(column, cells.columns, in[1] != 0 ? radius : radius - std::abs(down));
             across <= last; ++across) {
            if (across != 0 || down != 0) {
                visit(first + wrapped(column + across, cells.columns));
            }
        }
    }
}

[[gnu::flatten]] void fillNear(const Binding& binding, const Instruction& instruction,
                               const Words& in, ItemList& list)
{
    ItemList::Sieve sieve(list);
    seek(binding, instruction, in,
         [&](const Binding::Group& group, Row row, Vec2 offset, bool isFound) {
             sieve.addIf(isFound, group.first + row, wordOf(offset.x), wordOf(offset.y));
         });
}

[[gnu::flatten]] void fillBeside(const Binding& binding, const Instruction& instruction,
                                 const Words& in, ItemList& list)
{

    for (const Binding::Group& field : binding.groups[size_t(in[3])]) {
        for (const Binding::Group& group : binding.groups[size_t(instruction.a)]) {
            const PlaceIndex& index = binding.census->byCell(group.population, field.population);
            if (index.isShared()) {
                forCellsAround(index.cells(), in, [&](int cell) {
                    index.forAgentsOn(cell, [&](Row row) { list.add({group.first + row}); });
                });
                continue;
            }
            ItemList::Sieve sieve(list);
            forCellsAround(index.cells(), in,
                           [&sieve, first = group.first, firsts = index.firstOnEach()](int cell) {
                               sieve.addIf(firsts[cell] != noRow, first + firsts[cell]);
                           });
        }
    }
}

Word memberAt(const Binding& binding, const Instruction& instruction, std::uint64_t number)
{
    for (const Binding::Group& group : binding.groups[size_t(instruction.a)]) {
        const size_t count = binding.census->count(group.population);
        if (number < count) {
            return group.first + binding.census->member(group.population, number);
        }
        number -= count;
    }
    return -1;
}

Word findById(const Binding& binding, const Instruction& instruction, const Words& in)
{
    const Binding::Group* group =
        binding.referentOf(instruction.a, binding.census->whoIs(in[1]).value_or(Who()));
    const Row row = group != nullptr ? binding.census->rowOf(group->population, Id(in[0])) : noRow;
    return row != noRow ? group->first + row : -1;
}

bool holds(const Binding& binding, const Instruction& instruction, const Words& in)
{
    Census& census = *binding.census;
    if (instruction.op == Op::IsEmpty) {
        const Binding::Group* field = binding.groupOf(instruction.a, in[0]);
        return field != nullptr && census.vacancies(field->population).isFree(Row(in[0]));
    }

    const auto links = linksOf(binding, instruction.a, in[0]);
    const auto other = census.whoIs(in[1]);
    return links && other && other->population == links->others &&
           links->has(Row(in[0]), other->row);
}

} // namespace

std::optional<LinkSet> linksOf(const Binding& binding, Word number, Word identity)
{
    const Attribute& attribute = binding.program.attributes[size_t(number)];
    const auto holder = binding.census->whoIs(identity);
    const auto& holders = binding.groups[size_t(attribute.populationRef)];
    const auto group =
        holder ? std::ranges::find(holders, holder->population, &Binding::Group::population)
               : holders.end();
    const Binding::Group* others =
        holder ? binding.referentOf(attribute.linksTo, *holder) : nullptr;
    if (group == holders.end() || others == nullptr) {
        return std::nullopt;
    }
    const AnyColumn* column =
        binding.links[size_t(number)].others[size_t(group - holders.begin())].column;
    return LinkSet{*binding.census, static_cast<const LinkColumn&>(*column), group->population,
                   others->population,
                   !attribute.directed && others->population == group->population};
}

void fillList(const Binding& binding, const Instruction& instruction, const Words& in,
              ItemList& list)
{
    switch (instruction.op) {
    case Op::Seek:
        fillNear(binding, instruction, in, list);
        break;
    case Op::Gather:
        for (const Binding::Group& group : binding.groups[size_t(instruction.a)]) {
            for (size_t number = 0, count = binding.census->count(group.population); number < count;
                 ++number) {
                list.add({group.first + binding.census->member(group.population, number)});
            }
        }
        break;
    case Op::Around:
        for (const Binding::Group& field : binding.groups[size_t(instruction.a)]) {
            forCellsAround(field.agents->lattice(), in, [&](int cell) { list.add({cell}); });
        }
        break;
    case Op::Beside:
        fillBeside(binding, instruction, in, list);
        break;
    default:
        if (const auto links = linksOf(binding, instruction.a, in[0])) {
            const Word first = binding.referenceOf(
                binding.program.attributes[size_t(instruction.a)].linksTo, {links->others, 0});
            links->forLinksOf(Row(in[0]), [&](Row other, double weight) {
                list.add({first + other, wordOf(weight)});
            });
        }
    }
}

Words lookUp(const Binding& binding, const Instruction& instruction, Row row, const Words& in)
{
    switch (instruction.op) {
    case Op::SeekNearest:
        return seekNearest(binding, instruction, row, in);
    case Op::SeekAlong:
        return seekAlong(binding, instruction, row, in);
    case Op::Count: {
        Word count = 0;
        for (const Binding::Group& group : binding.groups[size_t(instruction.a)]) {
            count += Word(binding.census->count(group.population));
        }
        return {count};
    }
    case Op::Member:
        return {memberAt(binding, instruction, std::uint64_t(in[0]))};
    case Op::Find:
        return {findById(binding, instruction, in)};
    case Op::Refer: {
        const auto who = binding.census->whoIs(in[0]);
        return {who ? binding.referenceOf(instruction.a, *who) : -1};
    }
    case Op::IsOpen:
        return {isOpen(*binding.context, placeFrom(in[0], in[1])) ? 1 : 0};
    case Op::Offset: {
        const Vec2 offset =
            binding.agents.arena().offset(placeFrom(in[0], in[1]), placeFrom(in[2], in[3]));
        return {wordOf(offset.x), wordOf(offset.y)};
    }
    case Op::ComponentSize: {
        const auto links = linksOf(binding, instruction.a, in[0]);
        return {links ? links->componentSizes()[Row(in[0])] : 0};
    }
    default:
        return {holds(binding, instruction, in) ? 1 : 0};
    }
}

} // namespace biotope::rules
