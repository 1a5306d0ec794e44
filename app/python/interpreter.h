#pragma once

// How the engine's work gets on with the interpreter: its lock, Ctrl-C and its exit.

#include "core/base/interruption.h"

#include <functional>
#include <optional>

namespace biotope::python {

/// Once, on import.
void joinInterpreter();

/// Runs `work` while other Python threads run too. It must touch no Python object.
void runUnlocked(const std::function<void()>& work);
/// The same, but Ctrl-C and the interpreter's exit request the interruption. If the work is then
/// Abandoned, and the signal's handler raises nothing, it is run again.
void runInterruptibly(const std::function<void(const Interruption&)>& work);

template <typename Work>
auto unlocked(const Work& work)
{
    std::optional<decltype(work())> result;
    runUnlocked([&] { result.emplace(work()); });
    return std::move(*result);
}

template <typename Work>
auto interruptibly(const Work& work)
{
    std::optional<decltype(work(std::declval<const Interruption&>()))> result;
    runInterruptibly([&](const Interruption& interruption) { result.emplace(work(interruption)); });
    return std::move(*result);
}

} // namespace biotope::python
