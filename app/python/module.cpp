#include "app/python/bindings.h"
#include "core/agents/rules_fault.h"
#include "core/base/version.h"
#include "core/rules/syntax/compile_error.h"

namespace py = pybind11;

namespace biotope::python {
namespace {

void translate(std::exception_ptr failure)
{
    const auto raise = [](const char* type, const Error& error) {
        PyErr_SetString(py::module_::import("biotope.errors").attr(type).ptr(), error.what());
    };
    try {
        std::rethrow_exception(failure);
    } catch (const FaultError& error) {
        raise("RulesError", error);
    } catch (const rules::RulesError& error) {
        raise("RulesError", error);
    } catch (const InputError& error) {
        raise("InputError", error);
    } catch (const Error& error) {
        raise("Error", error);
    }
}

WorldSource sourceOf(const std::string& name, const std::optional<std::string>& text,
                     const std::optional<std::string>& seed, const Strings& assignments,
                     const Strings& events, std::optional<std::uint64_t> rewind)
{
    return {.name = name,
            .seed = seed ? std::optional(parseSeed(*seed)) : std::nullopt,
            .assignments = assignments,
            .rewind = rewind,
            .events = events,
            .text = text};
}

} // namespace

int threadsOf(std::optional<std::int64_t> threads)
{
    const auto count = threads.value_or(ThreadPool::availableCores());
    Parameter{.allowed = {1, ThreadPool::maxThreads}}.check("threads", double(count));
    return int(count);
}

std::vector<Condition> conditionsOf(const Strings& texts)
{
    std::vector<Condition> conditions;
    std::ranges::transform(texts, std::back_inserter(conditions), Condition::parse);
    return conditions;
}

} // namespace biotope::python

PYBIND11_MODULE(_core, module)
{
    using namespace biotope;
    using namespace biotope::python;
    joinInterpreter();
    py::register_local_exception_translator(translate);
    module.attr("version") = buildVersion();
    module.attr("causes") = Strings(fateNames.begin() + 1, fateNames.end());
    module.def("presets", [] { return concatenated(presetNames(), lessonNames()); });
    py::class_<Buffer>(module, "Buffer", py::buffer_protocol()).def_buffer([](Buffer& buffer) {
        // Even an empty array needs an address.
        buffer.bytes.reserve(1);
        return py::buffer_info(reinterpret_cast<std::uint8_t*>(buffer.bytes.data()),
                               py::ssize_t(buffer.bytes.size()));
    });
    py::class_<WorldSource>(module, "Source").def(py::init(&sourceOf));
    RunClass run(module, "Run");
    bindWorld(run);
    bindPopulations(run);
    bindSweep(module);
    bindSearch(module);
    bindTeam(module);
}
