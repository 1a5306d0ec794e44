#include "core/io/rules_file.h"

#include "core/io/files.h"
#include "core/rules/compile.h"
#include "core/world/rewriting.h"

#include <QFileInfo>

namespace biotope {

bool isRulesPath(const QString& path)
{
    return path.endsWith(".rules", Qt::CaseInsensitive);
}

RulesFile readRules(const QString& path)
{
    // UTF-16 takes twice the bytes; the compiler applies the limit itself.
    return {QFileInfo(path).fileName(),
            QString::fromStdString(plainText(readFile(path, 2 * rules::maxBytes + 2)))};
}

Scenario scenarioOfRules(const RulesFile& file, const KindRegistry& kinds)
{
    const auto rulebook = rules::compile({file});
    return at(file.name, [&] {
        if (rulebook->kinds().empty()) {
            throw InputError(Text::tr("it has no Agent or Field, so there is nothing to run; a "
                                      "Trait needs a scenario that gives it to a population"));
        }
        Scenario scenario{.title = QFileInfo(file.name).completeBaseName(), .kinds = kinds};
        setRules(scenario, rulebook);
        return scenario;
    });
}

} // namespace biotope
