#include "core/io/scenario/rules_file.h"
#include "core/platform/files.h"
#include "core/rules/kind/compile.h"
#include "core/scenario/rules_reload.h"
#include "core/text/encoding.h"

namespace biotope {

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
