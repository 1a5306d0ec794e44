#pragma once

#include "core/base/text.h"

#include <stdexcept>

namespace biotope {

/// A failure whose message is written for the user.
class Error : public std::runtime_error {
public:
    template <typename... Values>
    explicit Error(const QString& pattern, const Values&... values)
        : std::runtime_error(filled(pattern, values...).toStdString())
    {
    }

    QString message() const { return QString::fromUtf8(what()); }
};

/// A failure that the user can mend: a bad value, file or path.
class InputError : public Error {
public:
    using Error::Error;
};

/// An InputError whose message begins with its own file and line.
class PlacedError : public InputError {
public:
    using InputError::InputError;
};

/// Runs `action`, and puts `place` ("pond.toml:14") before the message of an InputError that
/// has no place yet.
template <typename Action>
decltype(auto) at(const QString& place, Action&& action)
{
    try {
        return action();
    } catch (const PlacedError&) {
        throw;
    } catch (const InputError& error) {
        throw InputError("%1: %2", place, error.message());
    }
}

} // namespace biotope
