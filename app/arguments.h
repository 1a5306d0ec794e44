#pragma once

#include "core/io/load/world_source.h"
#include "core/measure/condition.h"

#include <functional>

namespace CLI {
class App;
}

namespace biotope {

enum ExitStatus : std::uint8_t { Done = 0, Failure = 1, BadInput = 2, Interrupted = 130 };

/// Just after writing to it: an Error with the cause, if that has failed.
void checkStandardOutput();

/// Declares a command's arguments. It keeps CLI11, which is slow to compile, in one file, and reads
/// numbers strictly: CLI11 would take "-1" for a huge count and "010" for eight.
class Arguments {
public:
    using Take = std::function<void(const std::string&)>;

    /// Declares a program, parses its arguments and does what they chose. Returns nothing if that
    /// went well, and otherwise the status to exit with, having printed the help or the error.
    static std::optional<int> parse(const char* program, const char* description, int argc,
                                    char** argv, const std::function<void(Arguments)>& declare);

    Arguments command(const char* name, const char* help) const;
    /// What to do once this command's arguments have been read.
    void then(std::function<void()> action) const;
    void needsCommand() const;

    /// Names without dashes are positional.
    void required(const char* name, const char* form, const char* help, Take take) const;
    void option(const char* name, const char* form, const char* help, Take take) const;
    void repeated(const char* name, const char* form, const char* help, Take take) const;
    /// Takes all the words that follow it.
    void list(const char* name, const char* form, const char* help, Take take) const;
    void flag(const char* name, const char* help, bool& value) const;

    static Take into(std::string& text);
    template <typename T>
    static Take into(T& number, std::uint64_t minimum,
                     std::uint64_t maximum = std::numeric_limits<std::int64_t>::max())
    {
        return [&number, minimum, maximum](const std::string& text) {
            number = whole(text, minimum, maximum);
        };
    }

    /// SOURCE, --seed, --set and --at. A command that `choosesSeeds` itself refuses --seed.
    void source(WorldSource& source, bool isRequired = true, bool choosesSeeds = false) const;
    void rewind(WorldSource& source) const;
    void until(std::vector<Condition>& conditions) const;
    void measure(Strings& keys) const;
    void threads(int& threads) const;
    void backend(bool& onCard) const;

private:
    explicit Arguments(CLI::App& app) : m_app(&app) {}
    static std::uint64_t whole(const std::string& text, std::uint64_t minimum,
                               std::uint64_t maximum);

    CLI::App* m_app;
};

} // namespace biotope
