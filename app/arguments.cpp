#include "app/arguments.h"
#include "core/base/version.h"
#include "core/platform/files.h"
#include "core/platform/system.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <csignal>
#include <iostream>

namespace biotope {
namespace {

CLI::Option* add(CLI::App& app, const char* name, const char* form, const char* help,
                 Arguments::Take take)
{
    const auto read = [name, take = std::move(take)](const CLI::results_t& values) {
        for (const std::string& value : values) {
            at(name, [&] { take(value); });
        }
        return true;
    };
    return app.add_option(name, read, help)->type_name(form);
}

/// CLI11 only says that a word was not expected; a slip deserves the word that was meant.
void refuseStrays(const CLI::App& app)
{
    for (const CLI::App* command : app.get_subcommands()) {
        refuseStrays(*command);
    }
    const auto strays = app.remaining();
    if (strays.empty()) {
        return;
    }
    const std::string& stray = strays.front();
    Strings known;
    for (const CLI::App* command : app.get_subcommands({})) {
        known.push_back(command->get_name());
    }
    if (known.empty() || stray.starts_with('-')) {
        for (const CLI::Option* option : app.get_options()) {
            // A hidden one has no name.
            if (option->nonpositional() && !option->get_name().empty()) {
                known.push_back(option->get_name());
            }
        }
    }
    if (!stray.starts_with('-') && app.get_subcommands({}).empty()) {
        throw InputError("\"%1\" was not expected; see --help", stray);
    }
    throw InputError("\"%1\" was not expected; %2", stray, suggestion(stray, known));
}

} // namespace

void checkStandardOutput()
{
    if (!std::cout) {
        throw Error("the output could not be written: %1", describeSystemError(errno));
    }
}

std::optional<int> Arguments::parse(const char* program, const char* description, int argc,
                                    char** argv, const std::function<void(Arguments)>& declare)
{
    const auto fail = [program](const std::string& message, int status) {
        std::cerr << program << ": " << message << '\n';
        return status;
    };
    prepareConsole();
#ifdef SIGXFSZ
    // A limit on the size of files then fails the write, which is reported, and kills nobody.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    try {
        CLI::App app(description, program);
        // Otherwise a path that begins with a slash is an option on Windows.
        app.allow_windows_style_options(false);
        app.set_version_flag("--version", std::string("Biotope ") + buildVersion());
        declare(Arguments(app));
        try {
            app.parse(argc, argv);
        } catch (const CLI::Success& request) {
            return app.exit(request);
        } catch (const CLI::ParseError& error) {
            refuseStrays(app);
            return fail(std::string(error.what()) + "; see --help", BadInput);
        }
        std::cout.flush();
        checkStandardOutput();
        return std::nullopt;
    } catch (const InputError& error) {
        return fail(error.what(), BadInput);
    } catch (const Abandoned& error) {
        return fail(error.what(), Interrupted);
    } catch (const std::bad_alloc&) {
        return fail("there is not enough memory", Failure);
    } catch (const std::exception& error) {
        return fail(error.what(), Failure);
    }
}

Arguments Arguments::command(const char* name, const char* help) const
{
    return Arguments(*m_app->add_subcommand(name, help));
}

void Arguments::then(std::function<void()> action) const
{
    m_app->callback(std::move(action));
}

void Arguments::needsCommand() const
{
    m_app->require_subcommand(1);
}

void Arguments::required(const char* name, const char* form, const char* help, Take take) const
{
    add(*m_app, name, form, help, std::move(take))->required();
}

void Arguments::option(const char* name, const char* form, const char* help, Take take) const
{
    add(*m_app, name, form, help, std::move(take))->take_last();
}

void Arguments::repeated(const char* name, const char* form, const char* help, Take take) const
{
    add(*m_app, name, form, help, std::move(take))->take_all();
}

void Arguments::list(const char* name, const char* form, const char* help, Take take) const
{
    add(*m_app, name, form, help, std::move(take))->expected(1, -1)->allow_extra_args()->take_all();
}

void Arguments::flag(const char* name, const char* help, bool& value) const
{
    m_app->add_flag(name, value, help);
}

Arguments::Take Arguments::into(std::string& text)
{
    return [&text](const std::string& value) {
        if (value.empty()) {
            throw InputError("must not be empty");
        }
        text = value;
    };
}

void Arguments::source(WorldSource& source, bool isRequired, bool choosesSeeds) const
{
    add(*m_app, "SOURCE", "",
        "A preset's name, a scenario (.toml), rules (.rules) or a snapshot (.biotope)",
        into(source.name))
        ->required(isRequired);
    if (choosesSeeds) {
        // A group without a name is left out of the help.
        add(*m_app, "--seed", "N", "", [](const std::string&) {
            throw InputError("a sweep takes no --seed; --seeds 7:7 runs the one seed 7");
        })->group("");
    } else {
        option("--seed", "N", "64 bits; by default the source's, or 1",
               [&source](const std::string& text) { source.seed = parseSeed(text); });
    }
    repeated("--set", "KEY=VALUE", "Changes a parameter; may be repeated",
             [&source](const std::string& text) { source.assignments.push_back(text); });
    repeated("--at", "STEP:KEY=VALUE", "Changes one at the world's own step; may be repeated",
             [&source](const std::string& text) { source.events.push_back(text); });
}

void Arguments::rewind(WorldSource& source) const
{
    option("--rewind", "STEP", "Starts from that earlier step of a snapshot's run",
           into(source.rewind, 0));
}

void Arguments::until(std::vector<Condition>& conditions) const
{
    repeated(
        "--until", "STAT<N", "Stops a run when a statistic passes a value; also >",
        [&conditions](const std::string& text) { conditions.push_back(Condition::parse(text)); });
}

void Arguments::measure(Strings& keys) const
{
    repeated("--measure", "STAT", "Adds a statistic that takes long, such as fish.milling",
             [&keys](const std::string& text) { append(keys, split(text, ',')); });
}

void Arguments::threads(int& threads) const
{
    threads = ThreadPool::availableCores();
    option("--threads", "N", "By default, the cores that this process may use",
           [&threads](const std::string& text) {
               threads = int(whole(text, 1, ThreadPool::maxThreads));
           });
}

void Arguments::backend(bool& onCard) const
{
    option("--backend", "cpu|gpu", "What steps a flock or a slime mould; by default the processor",
           [&onCard](const std::string& text) {
               onCard = sameName(text, "gpu");
               if (!onCard && !sameName(text, "cpu")) {
                   throw InputError("must be cpu or gpu, not \"%1\"", text);
               }
           });
}

std::uint64_t Arguments::whole(const std::string& text, std::uint64_t minimum,
                               std::uint64_t maximum)
{
    const auto number = parseNumber<std::uint64_t>(text);
    if (!number || *number < minimum || *number > maximum) {
        throw InputError("must be a whole number from %1 to %2, not \"%3\"", minimum, maximum,
                         text);
    }
    return *number;
}

} // namespace biotope
