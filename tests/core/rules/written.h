#pragma once

#include "core/io/scenario/rules_file.h"
#include "core/life/registry.h"
#include "core/rules/kind/compile.h"
#include "tests/support/worlds.h"

namespace biotope {

/// A scenario with these rules, whose TOML goes on with `rest`.
inline Scenario written(const std::string& rules, const std::string& rest)
{
    return scenarioOf("rules = [{name = 'a.rules', text = '''\n" + rules + "\n'''}]\n" + rest);
}

inline SetRules swapFor(const std::string& rules)
{
    return {rules::compile({{"a.rules", rules}})};
}

inline std::string libraryRules(const std::string& name)
{
    return contentsOf(SOURCE_FOLDER "/resources/presets/" + name + ".rules");
}

} // namespace biotope
