#include "core/io/scenario/rules_file.h"
#include "core/io/scenario/input_files.h"
#include "core/platform/embedded_files.h"
#include "core/platform/files.h"
#include "core/rules/kind/compile.h"
#include "core/rules/syntax/syntax.h"
#include "core/scenario/rules_reload.h"
#include "core/text/encoding.h"

namespace biotope {

namespace {

/// None if the text has a mistake.
Strings filesNamedIn(const std::string& text)
{
    using rules::Syntax;
    Strings names;
    try {
        rules::walk(rules::parse(text.size() <= rules::maxBytes ? text : std::string(), 0),
                    [&](const Syntax& node) {
                        if (node.kind == Syntax::Keyword && node[0].isName("file") &&
                            node[1].kind == Syntax::String) {
                            names.push_back(rules::contentsOf(node[1]));
                        }
                        return true;
                    });
    } catch (const rules::CompileError&) {
        return {};
    }
    return names;
}

bool isFileWithin(const std::string& folder, const std::string& path)
{
    if (folder.starts_with(":/")) {
        return std::ranges::count(embeddedFiles(), path, &EmbeddedFile::path) > 0;
    }
    const std::string root = pathIn(resolvedPath(folder), "");
    return isPlainFile(path) && resolvedPath(path).starts_with(root);
}

} // namespace

RulesFile withData(RulesFile file, const std::string& folder, InputFiles* inputs)
{
    const Strings names = filesNamedIn(file.text);
    std::erase_if(file.data, [&](const auto& data) { return !contains(names, data.first); });
    size_t bytes = 0;
    for (const std::string& name : names) {
        // The compiler refuses rules that are past the limit, so no more need be read.
        if (const std::string path = pathIn(folder, name);
            !file.data.contains(name) && !folder.empty() && bytes <= RulesFile::maxDataBytes &&
            isFileWithin(folder, path)) {
            bytes += (file.data[name] = readFile(path, RulesFile::maxDataBytes)).size();
            if (inputs != nullptr) {
                inputs->add(path);
            }
        }
    }
    return file;
}

std::map<std::string, std::string> dataOf(const Scenario& scenario)
{
    std::map<std::string, std::string> data;
    for (const RulesFile& file :
         scenario.rules ? scenario.rules->files() : std::vector<RulesFile>()) {
        data.insert(file.data.begin(), file.data.end());
    }
    return data;
}

bool isRulesPath(const std::string& path)
{
    return extensionOf(path) == "rules";
}

RulesFile readRules(const std::string& path)
{
    // UTF-16 takes twice the bytes; the compiler applies the limit itself.
    return {fileNameOf(path), plainText(readFile(path, 2 * rules::maxBytes + 2))};
}

Scenario scenarioOfRules(const RulesFile& file, const KindRegistry& kinds)
{
    const auto rulebook = rules::compile({file});
    return at(file.name, [&] {
        if (rulebook->kinds().empty()) {
            throw InputError(Text::tr("it has no Agent or Field, so there is nothing to run; a "
                                      "Trait needs a scenario that gives it to a population"));
        }
        Scenario scenario{.title = beforeLast(fileNameOf(file.name), '.'), .kinds = kinds};
        rulebook->shapeArena(scenario);
        setRules(scenario, rulebook);
        return scenario;
    });
}

} // namespace biotope
