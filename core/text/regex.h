#pragma once

#include "core/text/strings.h"

#include <memory>

struct pcre2_real_code_8;

namespace biotope {

/// A regular expression in Perl's syntax, over UTF-8.
class Regex {
public:
    explicit Regex(std::string_view pattern);

    /// The first match and then each of its groups; none if there is no match.
    Strings find(std::string_view text) const;
    bool occursIn(std::string_view text) const { return !find(text).empty(); }

private:
    std::shared_ptr<pcre2_real_code_8> m_code;
};

} // namespace biotope
