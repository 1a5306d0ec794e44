#include "core/base/parameter.h"
#include "core/text/error.h"

#include <algorithm>
#include <cmath>

namespace biotope {

Range Parameter::limits() const
{
    switch (type) {
    case ValueType::Switch:
        return {0, 1};
    case ValueType::Choice:
        return {0, double(choices.size() - 1)};
    default:
        return allowed;
    }
}

std::string Parameter::text(double value) const
{
    switch (type) {
    case ValueType::Switch:
        return value != 0 ? "true" : "false";
    case ValueType::Choice:
        return choices[size_t(value)];
    default:
        return toText(value);
    }
}

Strings Parameter::words() const
{
    return type == ValueType::Switch ? Strings{"false", "true"} : choices;
}

std::string Parameter::allowedText() const
{
    return words().empty() ? trimmed(filled("%1 to %2 %3", allowed.low, allowed.high, unit))
                           : joined(words(), ", ");
}
double Parameter::parse(const std::string& fullKey, const std::string& written) const
{
    const std::string word = lowerCase(trimmed(written));
    if (type == ValueType::Switch) {
        if (const auto truth = parseTruth(word); truth || word == "0" || word == "1") {
            return truth.value_or(word == "1") ? 1 : 0;
        }
        throw InputError(Text::tr("%1 must be true or false, not \"%2\""), fullKey, written);
    }
    if (type == ValueType::Choice) {
        const Strings names = words();
        const auto chosen = std::ranges::find_if(
            names, [&](const std::string& name) { return sameName(name, keyForm(word)); });
        if (chosen == names.end()) {
            throw InputError(Text::tr("%1 cannot be \"%2\"; %3"), fullKey, written,
                             suggestion(word, names));
        }
        return double(chosen - names.begin());
    }
    const auto value = parseNumber<double>(word);
    if (!value) {
        throw InputError(Text::tr("%1 must be a number such as 1.5, not \"%2\""), fullKey, written);
    }
    check(fullKey, *value);
    return *value + 0.0; // Turns -0 into 0.
}

void Parameter::check(const std::string& fullKey, double value) const
{
    const Range range = limits();
    if (!range.contains(value)) {
        std::string message = filled(Text::tr("%1 must be from %2 to %3, not %4"), fullKey,
                                     range.low, range.high, value);
        if (bytesEach > 0 && value > range.high && std::isfinite(value)) {
            message +=
                filled(Text::tr("; that many would need %1"), byteSizeText(value * bytesEach));
        }
        throw InputError(message);
    }
    if (type != ValueType::Real && value != std::floor(value)) {
        throw InputError(Text::tr("%1 must be a whole number, not %2"), fullKey, value);
    }
}

ParameterHandle ParameterList::add(Parameter parameter)
{
    m_parameters.push_back(std::move(parameter));
    return {m_parameters.size() - 1};
}

ParameterHandle ParameterList::real(const std::string& key, const std::string& label,
                                    const std::string& help, const Values& values)
{
    return add({key,
                label,
                help,
                values.unit,
                ValueType::Real,
                values.initial,
                values.slider,
                values.allowed,
                {},
                values.effect});
}

ParameterHandle ParameterList::whole(const std::string& key, const std::string& label,
                                     const std::string& help, const Values& values)
{
    const ParameterHandle handle = real(key, label, help, values);
    m_parameters.back().type = ValueType::Whole;
    return handle;
}

ParameterHandle ParameterList::toggle(const std::string& key, const std::string& label,
                                      const std::string& help, bool initial, Effect effect)
{
    return add({key, label, help, {}, ValueType::Switch, initial ? 1. : 0., {}, {}, {}, effect});
}

ParameterHandle ParameterList::choice(const std::string& key, const std::string& label,
                                      const std::string& help, const Strings& choices,
                                      Effect effect)
{
    return add({key, label, help, {}, ValueType::Choice, 0, {}, {}, choices, effect});
}

void ParameterList::group(const std::string& label, std::initializer_list<ParameterHandle> members)
{
    for (const ParameterHandle member : members) {
        (*this)[member].group = label;
    }
}

void ParameterList::varyByPlace(std::initializer_list<ParameterHandle> members)
{
    for (const ParameterHandle member : members) {
        (*this)[member].byPlace = true;
    }
}

void ParameterList::markAdded(std::initializer_list<ParameterHandle> members)
{
    for (const ParameterHandle member : members) {
        (*this)[member].added = true;
    }
}

Range sliderAround(const Parameter& parameter, double value)
{
    Range span = parameter.slider;
    if (value != parameter.initial) {
        span.low = value <= span.low
                       ? std::max(std::min(value / 2, value * 2), parameter.allowed.low)
                       : span.low;
        span.high = value >= span.high ? std::min(value * 2, parameter.allowed.high) : span.high;
    }
    return parameter.type == ValueType::Whole ? Range{std::floor(span.low), span.high} : span;
}

std::string shownValue(const Parameter& parameter, double value)
{
    switch (parameter.type) {
    case ValueType::Switch:
        return value != 0 ? Text::tr("on") : Text::tr("off");
    case ValueType::Choice:
        return shownName(translated(parameter.text(value)));
    default:
        return Text::number(value, 9);
    }
}

Settings::Settings(const ParameterList& declared) : m_parameters(declared.all())
{
    for (const Parameter& parameter : m_parameters) {
        m_values.push_back(parameter.initial);
    }
}

} // namespace biotope
