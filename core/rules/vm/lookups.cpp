#include "core/rules/vm/lookups.h"
#include "core/rules/maths/elementary.h"
#include "core/rules/vm/ray.h"

namespace biotope::rules {

namespace {

/// Those whose centres are in reach.
void findCells(const AgentStore& field, const Search& search, Nearby& found)
{
    const Cells& cells = field.lattice();
    const Vec2 reach{search.radius, search.radius};
    const Cells::Block block = cells.block(search.centre - reach, search.centre + reach);
    if (const auto most = size_t(block.across.count) * size_t(block.down.count) + vectorPadding;
        found.rows.size() < most) {
        found.rows.resize(most);
        found.dx.resize(most);
        found.dy.resize(most);
    }
    size_t count = 0;
    for (int run = 0; run < block.runs(); ++run) {
        auto [cell, end] = block.run(run);
        for (const int line = cell / cells.columns; cell < end; ++cell) {
            const Vec2 offset = field.arena().offset(
                search.centre, cells.centreOf(cell - line * cells.columns, line));
            found.rows[count] = cell;
            found.dx[count] = offset.x;
            found.dy[count] = offset.y;
            count += size_t(dot(offset, offset) < search.radius * search.radius) &
                     size_t(Row(cell) != search.except);
        }
    }
    found.count = count;
}

/// Calls `visit(group)` while `nearby` has those of it that are closer than the radius, and in
/// sight.
template <typename Visit>
void seek(const Binding& binding, const Instruction& instruction, const Words& in, Nearby& nearby,
          const Visit& visit)
{
    const Context& context = *binding.context;
    Search search = searchFrom(binding, noRow, in);
    if (!(search.radius > 0)) {
        return;
    }
    for (const Binding::Group& group : binding.groups[size_t(instruction.a)]) {
        search.except = std::uint64_t(in[3]) >> 32 == group.population ? Row(in[3]) : noRow;
        if (group.agents->kind().isField()) {
            findCells(*group.agents, search, nearby);
        } else {
            binding.census->byPlace(group.population).find(context.simd, search, nearby);
        }
        if (!context.obstacles.empty()) {
            nearby.dropHidden(context.simd, context.obstacles, search.centre, search.radius);
        }
        visit(group);
    }
}

Words seekNearest(const Binding& binding, const Instruction& instruction, Row asker,
                  const Words& in, Nearby& nearby)
{
    Words best{-1};
    std::pair<double, std::uint64_t> least{maths::infinity, 0};
    seek(binding, instruction, in, nearby, [&](const Binding::Group& group) {
        for (size_t index = 0; index < nearby.count; ++index) {
            const Vec2 offset = nearby.offset(index);
            const std::pair rank(double(offset.x) * offset.x + double(offset.y) * offset.y,
                                 binding.lotOf(binding.agents.steppedId(asker),
                                               ~std::uint64_t(group.population),
                                               group.agents->steppedId(nearby.row(index))));
            if (rank < least) {
                least = rank;
                best = {group.first + nearby.rows[index], wordOf(offset.x), wordOf(offset.y)};
            }
        }
    });
    return best;
}

Words seekAlong(const Binding& binding, const Instruction& instruction, Row asker, const Words& in,
                Nearby& nearby)
{
    Ray ray(binding, asker, in);
    for (const Binding::Group& group : binding.groups[size_t(instruction.a)]) {
        const Search search = ray.around(group);
        binding.census->byPlace(group.population).find(binding.context->simd, search, nearby);
        for (size_t index = 0; index < nearby.count; ++index) {
            ray.meet(group, nearby.row(index), nearby.offset(index));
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
        // Most squares meet no edge, and the small ones are worth unrolling.
        const auto square = [&, columns = cells.columns](auto given) {
            const int reach = given;
#pragma GCC unroll 5
            for (int down = -reach; down <= reach; ++down) {
#pragma GCC unroll 5
                for (int across = -reach; across <= reach; ++across) {
                    if (across != 0 || down != 0) {
                        visit(std::ptrdiff_t(middle + down * columns) + across);
                    }
                }
            }
        };
        radius == 1   ? square(std::integral_constant<int, 1>())
        : radius == 2 ? square(std::integral_constant<int, 2>())
                      : square(radius);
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

void fillNear(const Binding& binding, const Instruction& instruction, const Words& in,
              Nearby& nearby, ItemList& list)
{
    seek(binding, instruction, in, nearby,
         [&](const Binding::Group& group) { list.add(nearby, group.first); });
}

/// Where no cell has two, it needs no branch that the processor must guess.
[[gnu::flatten]] void addSoleTenants(const CellIndex& index, Word firstReference, const Words& in,
                                     ItemList& list)
{
    const auto side = size_t(2 * std::clamp<Word>(in[2], 0, Word(index.cells().count())) + 1);
    list.makeRoom(std::min(side * side, index.cells().count()));
    Words* next = list.items + list.length;
    forCellsAround(index.cells(), in,
                   [&next, firstReference, tenants = index.firstOnEach()](auto cell) {
                       const Row tenant = tenants[cell];
                       next->front() = firstReference + tenant;
                       next += tenant != noRow ? 1 : 0;
                   });
    list.length = size_t(next - list.items);
}

void fillBeside(const Binding& binding, const Instruction& instruction, const Words& in,
                ItemList& list)
{
    for (const Binding::Group& field : binding.groups[size_t(in[3])]) {
        for (const Binding::Group& group : binding.groups[size_t(instruction.a)]) {
            const CellIndex& index = binding.census->byCell(group.population, field.population);
            if (!index.isShared()) {
                addSoleTenants(index, group.first, in, list);
                continue;
            }
            forCellsAround(index.cells(), in, [&](auto cell) {
                index.forAgentsOn(int(cell), [&](Row row) { list.add({group.first + row}); });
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
              Nearby& nearby, ItemList& list)
{
    switch (instruction.op) {
    case Op::Seek:
        fillNear(binding, instruction, in, nearby, list);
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
            forCellsAround(field.agents->lattice(), in, [&](Word cell) { list.add({cell}); });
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

Words lookUp(const Binding& binding, const Instruction& instruction, Row row, const Words& in,
             Nearby& nearby)
{
    switch (instruction.op) {
    case Op::SeekNearest:
        return seekNearest(binding, instruction, row, in, nearby);
    case Op::SeekAlong:
        return seekAlong(binding, instruction, row, in, nearby);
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
