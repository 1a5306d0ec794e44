#include "core/rules/vm/runtime.h"
#include "core/rules/ir/calculate.h"
#include "core/rules/vm/cell_neighbours.h"
#include "core/rules/vm/ray.h"

namespace biotope::rules {
namespace {

Word sumAdjacent(const Binding& binding, const Instruction& instruction, Row row)
{
    const Cells& cells = binding.agents.lattice();
    const ValueSource& source = binding.links[size_t(instruction.a)].others.front();
    const Op adding = source.form == ValueSource::Reals ? Op::Add : Op::AddWhole;
    Word sum = 0;
    for (const auto direction : directionsOf(instruction.b)) {
        if (const int cell =
                cellBeside(cells, int(row) % cells.columns, int(row) / cells.columns, direction);
            cell >= 0) {
            sum = calculate(adding, sum, source.at(size_t(cell)), 0);
        }
    }
    return sum;
}

Words nearest(const Binding& binding, const Instruction& instruction, const Search& search,
              Nearby& nearby)
{
    Found best{-1, {}};
    double least = maths::infinity;
    const auto lotOf = [&](Word reference) {
        const Binding::Group& group = *binding.groupOf(instruction.a, reference);
        return binding.lotOf(binding.agents.steppedId(search.except),
                             ~std::uint64_t(group.population),
                             group.bodies.id[reference - group.first]);
    };
    for (const Binding::Group& group : binding.groups[size_t(instruction.a)]) {
        see(binding, group, search, nearby);
        for (size_t index = 0; index < nearby.count; ++index) {
            const Found other{group.first + nearby.rows[index], nearby.offset(index)};
            const double squared =
                double(other.offset.x) * other.offset.x + double(other.offset.y) * other.offset.y;
            if (squared < least ||
                (squared == least && lotOf(other.reference) < lotOf(best.reference))) {
                least = squared;
                best = other;
            }
        }
    }
    return {best.reference, wordOf(best.offset.x), wordOf(best.offset.y)};
}

/// One without sites, if the reference is to nobody.
const Chromosome& chromosomeOf(const Binding& binding, size_t attribute, Word reference, Row own)
{
    static const Chromosome none;
    const auto of = [](const ValueSource& source) -> auto& {
        return static_cast<const Column<Chromosome>&>(*source.column);
    };
    if (reference == ownReference) {
        return of(binding.links[attribute].own)[own];
    }
    const int populationRef = binding.program.attributes[attribute].populationRef;
    const Binding::Group* group = binding.groupOf(populationRef, reference);
    return group == nullptr
               ? none
               : of(binding.links[attribute].others[size_t(
                     group - binding.groups[size_t(populationRef)].data())])[size_t(reference -
                                                                                    group->first)];
}

} // namespace

Vec2 inside(const Arena& arena, Vec2 place)
{
    if (arena.contains(place)) {
        return place;
    }
    const auto near = [&](float value, float size) {
        return std::isnan(value) ? 0
               : arena.wraps()   ? std::clamp(value, -1e9F, 1e9F)
                                 : std::clamp(value, 0.F, size);
    };
    return arena.confined({near(place.x, arena.width), near(place.y, arena.height)});
}

Search searchFrom(const Binding& binding, Row row, const Words& in)
{
    const Arena& arena = binding.agents.arena();
    return {placeFrom(in[0], in[1]),
            float(std::clamp<double>(realOf(in[2]), 0, arena.width + arena.height)),
            Reaching::Centres, row};
}

void see(const Binding& binding, const Binding::Group& group, Search search, Nearby& nearby)
{
    search.except = group.agents == &binding.agents ? search.except : noRow;
    nearby.count = 0;
    if (search.radius > 0) {
        binding.context->see(nearby, group.bodies, search);
    }
}

void findAll(const Binding& binding, const Instruction& instruction, const Search& search,
             Nearby& nearby, std::vector<Found>& list)
{
    list.clear();
    for (const Binding::Group& group : binding.groups[size_t(instruction.a)]) {
        see(binding, group, search, nearby);
        for (size_t index = 0; index < nearby.count; ++index) {
            list.push_back({group.first + nearby.rows[index], nearby.offset(index)});
        }
    }
}

Words readWorld(const Binding& binding, const Instruction& instruction, Row row, const Words& in,
                Nearby& nearby)
{
    const Arena& arena = binding.agents.arena();
    switch (instruction.op) {
    case Op::Fetch:
        return {binding.fetch(size_t(instruction.a), in[0])};
    case Op::OwnReference: {
        const auto& groups = binding.groups[size_t(instruction.a)];
        const auto own = std::ranges::find(groups, &binding.agents, &Binding::Group::agents);
        return {own != groups.end() ? own->first + row : -1};
    }
    case Op::Identity:
        return {binding.identityOf(instruction.a, in[0])};
    case Op::CellAt: {
        const auto& fields = binding.groups[size_t(instruction.a)];
        return {fields.empty() ? -1
                               : fields.front().agents->lattice().cellOf(
                                     inside(arena, placeFrom(in[0], in[1])))};
    }
    case Op::Adjacent:
        return {cellBeside(binding.agents.lattice(), int(in[0]), int(in[1]),
                           directionsOf(int(instruction.a))[size_t(in[2] & (instruction.a - 1))])};
    case Op::SumAdjacent:
        return {sumAdjacent(binding, instruction, row)};
    case Op::Nearest:
        return nearest(binding, instruction, searchFrom(binding, row, in), nearby);
    case Op::Look:
        return Ray(binding, row, in).cast(instruction.a, nearby).result();
    case Op::Dosage:
        return {chromosomeOf(binding, size_t(instruction.a), in[0], row).dosage(size_t(in[1]))};
    case Op::SumDosages:
        return {Word(chromosomeOf(binding, size_t(instruction.a), in[0], row).ones())};
    case Op::Move: {
        Vec2 offset = placeFrom(in[2], in[3]);
        const Vec2 place = binding.context->moved(placeFrom(in[0], in[1]), offset, offset);
        return {wordOf(place.x), wordOf(place.y), wordOf(offset.x), wordOf(offset.y)};
    }
    default: {
        const Vec2 place = binding.context->outsideObstacles(inside(arena, placeFrom(in[0], in[1])),
                                                             binding.agents.steppedId(row));
        return {wordOf(place.x), wordOf(place.y)};
    }
    }
}

// A built-in kind's column keeps to its own range.
void store(const Binding::Link& link, Row row, Word value)
{
    store(link.own.form, link.target, link.allowed, row, value);
}

void store(ValueSource::Form form, void* values, Range allowed, Row row, Word value)
{
    switch (values != nullptr ? form : ValueSource::Fixed) {
    case ValueSource::Reals:
        static_cast<double*>(values)[row] = std::clamp(realOf(value), allowed.low, allowed.high);
        break;
    case ValueSource::Singles:
        static_cast<float*>(values)[row] =
            float(std::clamp(realOf(value), allowed.low, allowed.high));
        break;
    case ValueSource::Wholes:
        static_cast<Word*>(values)[row] = value;
        break;
    case ValueSource::Bytes:
        static_cast<std::uint8_t*>(values)[row] = std::uint8_t(value);
        break;
    default:
        break;
    }
}

} // namespace biotope::rules
