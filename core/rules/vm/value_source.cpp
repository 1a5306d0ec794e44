#include "core/rules/vm/value_source.h"
#include "core/rules/vm/pending_columns.h"

namespace biotope::rules {
namespace {

Word asWord(double number, bool real)
{
    return real ? wordOf(number) : Word(std::round(number));
}

template <typename Number>
void computeBy(ValueSource& source, bool real, Number number)
{
    source.form = ValueSource::Computed;
    source.compute = [real, number](size_t row) { return asWord(double(number(row)), real); };
}

void readColumn(ValueSource& source, const AnyColumn& column, bool real, const void* drafted)
{
    const bool plain = visitPlain(column, [&]<typename T>(const Column<T>& typed) {
        const T* values = drafted != nullptr ? static_cast<const T*>(drafted) : typed.data();
        source.values = values;
        source.form = std::is_same_v<T, double>  ? ValueSource::Reals
                      : std::is_same_v<T, float> ? ValueSource::Singles
                      : sizeof(T) == 1           ? ValueSource::Bytes
                                                 : ValueSource::Wholes;
        if (real != std::is_floating_point_v<T>) {
            computeBy(source, real, [values](size_t row) { return values[row]; });
        }
    });
    if (!plain) {
        computeBy(source, real, [&column](size_t row) { return column.number(row); });
    }
}

void readParameter(ValueSource& source, const AgentStore& agents, ParameterHandle handle, bool real)
{
    const double usual = agents.settings().value(handle);
    source.fixed = asWord(usual, real);
    const ZonedParameter local = agents.local(handle);
    if (local.zoned == nullptr) {
        return;
    }
    // The map of zones has 32 bits, and tells which value it is unless edges blend them.
    computeBy(source, real,
              [&agents, local, usual,
               &exact = agents.zoneValues().exactValues[handle.index]](size_t row) {
                  const float rounded = local(agents.steppedPlace(row));
                  double value = rounded == local.usual ? usual : rounded;
                  for (size_t zone = 0; rounded != local.usual && zone < exact.size(); ++zone) {
                      const double ofZone = exact[zone].value_or(usual);
                      value = float(ofZone) == rounded ? ofZone : value;
                  }
                  return value;
              });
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
        source.form = isField ? Computed : Wholes;
        source.values = agents.ids().data();
        source.compute = [](size_t row) { return Word(row); };
    } else if (const AnyColumn* column = agents.stepped().find(name)) {
        source.column = column;
        readColumn(source, *column, attribute.real, drafted);
    } else if (name == "x" || name == "y") {
        computeBy(source, true, [&agents, across](size_t row) {
            return across ? agents.steppedPlace(row).x : agents.steppedPlace(row).y;
        });
    } else if (name == "vx" || name == "vy") {
        computeBy(source, true, [&agents, across](size_t row) {
            return across ? agents.velocity(row).x : agents.velocity(row).y;
        });
    } else if (isField && (name == "column" || name == "row")) {
        source.form = Computed;
        source.compute = [across, columns = Row(agents.lattice().columns)](size_t row) {
            return Word(across ? Row(row) % columns : Row(row) / columns);
        };
    } else if (const auto parameter = std::ranges::find(parameters, name, &Parameter::key);
               parameter != parameters.end()) {
        readParameter(source, agents, agents.settings().handleOf(*parameter), attribute.real);
    }
    return source;
}

double valueOf(const Setting& setting, const AgentStore& agents)
{
    return setting.parameter.empty()
               ? setting.number
               : realOf(ValueSource::of(agents, {.name = setting.parameter}).fixed);
}

} // namespace biotope::rules
