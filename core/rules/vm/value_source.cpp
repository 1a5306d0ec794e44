#include "core/rules/vm/value_source.h"
#include "core/agents/agent_store.h"
#include "core/rules/compiler/lowering.h"
#include "core/rules/vm/pending_columns.h"

namespace biotope::rules {
namespace {

Word wordOf(double number, bool real)
{
    return real ? std::bit_cast<Word>(float(number)) : Word(std::round(number));
}

template <typename Number>
void computeBy(ValueSource& source, bool real, Number number)
{
    source.form = ValueSource::Computed;
    source.compute = [real, number](size_t row) { return wordOf(double(number(row)), real); };
}

Vec2 placeOf(const AgentStore& agents, size_t row)
{
    const Cells& cells = agents.lattice();
    return agents.kind().isField()
               ? cells.centreOf(int(row) % cells.columns, int(row) / cells.columns)
               : agents.place(row);
}

void readColumn(ValueSource& source, const AnyColumn& column, bool real, const void* drafted)
{
    const bool plain = visitPlain(column, [&]<typename T>(const Column<T>& typed) {
        const T* values = drafted != nullptr ? static_cast<const T*>(drafted) : typed.data();
        source.values = values;
        source.form = std::is_same_v<T, float> ? ValueSource::Reals
                      : sizeof(T) == 1         ? ValueSource::Bytes
                                               : ValueSource::Wholes;
        if (real != std::is_same_v<T, float>) {
            computeBy(source, real, [values](size_t row) { return values[row]; });
        }
    });
    if (!plain) {
        computeBy(source, real, [&column](size_t row) { return column.number(row); });
    }
}

} // namespace

ValueSource ValueSource::of(const AgentStore& agents, const Attribute& attribute,
                            const void* drafted)
{
    const std::string& name = attribute.name;
    const auto parameters = agents.settings().parameters();
    const bool isField = agents.kind().isField();
    const bool across = name == "x" || name == "vx" || name == "column";
    ValueSource source{.size = agents.stepped().size()};
    if (name == mealAttribute) {
        source.form = Meal;
    } else if (name == "id") {
        source.form = Ids;
        source.values = isField ? nullptr : agents.ids().data();
    } else if (const AnyColumn* column = agents.stepped().find(name)) {
        readColumn(source, *column, attribute.real, drafted);
    } else if (name == "x" || name == "y") {
        computeBy(source, true, [&agents, across](size_t row) {
            return across ? placeOf(agents, row).x : placeOf(agents, row).y;
        });
    } else if (name == "vx" || name == "vy") {
        computeBy(source, true, [&agents, across](size_t row) {
            return across ? agents.velocity(row).x : agents.velocity(row).y;
        });
    } else if (isField && (name == "column" || name == "row")) {
        computeBy(source, false, [across, columns = Row(agents.lattice().columns)](size_t row) {
            return across ? Row(row) % columns : Row(row) / columns;
        });
    } else if (const auto parameter = std::ranges::find(parameters, name, &Parameter::key);
               parameter != parameters.end()) {
        const ParameterHandle handle = agents.settings().handleOf(*parameter);
        source.fixed = wordOf(agents.settings().value(handle), attribute.real);
        if (const ZonedParameter local = agents.local(handle); local.zoned != nullptr) {
            computeBy(source, attribute.real,
                      [&agents, local](size_t row) { return local(placeOf(agents, row)); });
        }
    }
    return source;
}

void ValueSource::read(size_t first, const Word* rows, size_t count, Word* out) const
{
    const auto each = [&](const auto& valueOf) {
        if (rows == nullptr) {
            for (size_t lane = 0; lane < count; ++lane) {
                out[lane] = valueOf(first + lane);
            }
            return;
        }
        for (size_t lane = 0; lane < count; ++lane) {
            out[lane] = Row(rows[lane]) < size ? valueOf(size_t(rows[lane])) : 0;
        }
    };
    const auto from = [&]<typename T>(const T* array) {
        each([array](size_t row) {
            if constexpr (std::is_same_v<T, float>) {
                return std::bit_cast<Word>(array[row]);
            } else {
                return Word(array[row]);
            }
        });
    };
    if (form == Reals) {
        from(static_cast<const float*>(values));
    } else if (form == Wholes) {
        from(static_cast<const Word*>(values));
    } else if (form == Bytes) {
        from(static_cast<const std::uint8_t*>(values));
    } else if (form == Ids && values != nullptr) {
        from(static_cast<const Id*>(values));
    } else if (form == Ids) {
        each([](size_t row) { return Word(row); });
    } else if (form == Computed) {
        each(compute);
    } else {
        each([value = fixed](size_t) { return value; });
    }
}

} // namespace biotope::rules
