#include "core/text/regex.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <stdexcept>

namespace biotope {

Regex::Regex(std::string_view pattern)
{
    int problem = 0;
    size_t place = 0;
    m_code = {pcre2_compile(reinterpret_cast<PCRE2_SPTR>(pattern.data()), pattern.size(),
                            PCRE2_MATCH_INVALID_UTF, &problem, &place, nullptr),
              pcre2_code_free};
    if (!m_code) {
        throw std::logic_error("bad regular expression: " + std::string(pattern));
    }
}

Strings Regex::find(std::string_view text) const
{
    const std::unique_ptr<pcre2_match_data, void (*)(pcre2_match_data*)> match(
        pcre2_match_data_create_from_pattern(m_code.get(), nullptr), pcre2_match_data_free);
    const auto* subject = reinterpret_cast<PCRE2_SPTR>(text.empty() ? "" : text.data());
    if (pcre2_match(m_code.get(), subject, text.size(), 0, 0, match.get(), nullptr) < 0) {
        return {};
    }
    Strings groups(pcre2_get_ovector_count(match.get()));
    const size_t* ends = pcre2_get_ovector_pointer(match.get());
    for (std::string& group : groups) {
        group = ends[0] == PCRE2_UNSET ? "" : text.substr(ends[0], ends[1] - ends[0]);
        ends += 2;
    }
    return groups;
}

} // namespace biotope
