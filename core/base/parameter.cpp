#include "core/base/parameter.h"

#include "core/base/error.h"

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

QString Parameter::text(double value) const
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

QStringList Parameter::words() const
{
    return type == ValueType::Switch ? QStringList{"false", "true"}
                                     : QStringList(choices.begin(), choices.end());
}

QString Parameter::allowedText() const
{
    return words().isEmpty() ? filled("%1 to %2 %3", allowed.low, allowed.high, unit).trimmed()
                             : words().join(", ");
}
double Parameter::parse(const QString& fullKey, const QString& written) const
{
    const QString word = written.trimmed().toLower();
    if (type == ValueType::Switch) {
        if (QStringList{"true", "on", "yes", "1"}.contains(word)) {
            return 1;
        }
        if (QStringList{"false", "off", "no", "0"}.contains(word)) {
            return 0;
        }
        throw InputError(Text::tr("%1 must be true or false, not \"%2\""), fullKey, written);
    }
    if (type == ValueType::Choice) {
        const QStringList names = words();
        if (!names.contains(word)) {
            throw InputError(Text::tr("%1 cannot be \"%2\"; %3"), fullKey, written,
                             suggestion(word, names));
        }
        return double(names.indexOf(word));
    }
    const auto value = parseNumber<double>(word);
    if (!value) {
        throw InputError(Text::tr("%1 must be a number such as 1.5, not \"%2\""), fullKey, written);
    }
    check(fullKey, *value);
    return *value + 0.0; // Turns -0 into 0.
}

void Parameter::check(const QString& fullKey, double value) const
{
    const Range range = limits();
    if (!range.contains(value)) {
        QString message = filled(Text::tr("%1 must be from %2 to %3, not %4"), fullKey, range.low,
                                 range.high, value);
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

Settings::Settings(Parameters declared) : m_parameters(declared)
{
    for (const Parameter* parameter : declared) {
        m_values.push_back(parameter->initial);
    }
}

const Parameter* Settings::find(const QString& key) const
{
    const auto found = std::ranges::find_if(m_parameters, [&](const Parameter* parameter) {
        return key.compare(QLatin1String(parameter->key), Qt::CaseInsensitive) == 0;
    });
    return found == m_parameters.end() ? nullptr : *found;
}

size_t Settings::indexOf(const Parameter& parameter) const
{
    const auto found = std::ranges::find(m_parameters, &parameter);
    if (found == m_parameters.end()) {
        throw std::logic_error(std::string("undeclared parameter ") + parameter.key);
    }
    return size_t(found - m_parameters.begin());
}

} // namespace biotope
