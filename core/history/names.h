#pragma once

#include "core/agents/ids.h"

#include <map>

namespace biotope {

/// What the user has called creatures and groups. Names are no part of a world's state.
struct Names {
    static constexpr size_t maxLetters = 80;

    struct Key {
        Serial population;
        bool isGroup;
        Id id;

        auto operator<=>(const Key&) const = default;
    };

    static Key ofCreature(Serial population, Id id) { return {population, false, id}; }
    static Key ofGroup(Serial population, Id id) { return {population, true, id}; }

    /// Empty if there is none.
    std::string operator[](const Key& key) const
    {
        const auto found = byKey.find(key);
        return found != byKey.end() ? found->second : std::string();
    }

    /// An empty name takes the old one away.
    void set(const Key& key, const std::string& name)
    {
        if (const std::string tidy = firstLetters(simplified(name), maxLetters); tidy.empty()) {
            byKey.erase(key);
        } else {
            byKey[key] = tidy;
        }
    }

    std::map<Key, std::string> byKey;
};

} // namespace biotope
