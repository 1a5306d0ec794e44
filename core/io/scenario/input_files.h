#pragma once

#include "core/text/strings.h"

#include <map>

namespace biotope {

/// The files that a run has read, which none of its outputs may replace.
class InputFiles {
public:
    /// An empty path stands for no file.
    void add(const std::string& path);
    void add(const InputFiles& others)
    {
        m_names.insert(others.m_names.begin(), others.m_names.end());
    }
    /// An InputError if it is one of them.
    void protectFrom(const std::string& output) const;
    /// The same, but a snapshot may be saved over the one that it continues.
    void protectFromSnapshot(const std::string& output) const;
    /// They stay the same if the working folder changes.
    Strings absolutePaths() const;

private:
    std::map<std::string, std::string> m_names;
};

} // namespace biotope
