#include "core/text/decoder.h"

#include <iconv.h>
#include <memory>

namespace biotope {

std::string decoded(std::string_view bytes, const char* encoding, size_t unit, size_t& faults)
{
    const std::unique_ptr<void, int (*)(iconv_t)> converter(iconv_open("UTF-8", encoding),
                                                            iconv_close);
    std::string text;
    std::string part(size_t{1} << 14, 0);
    char* from = const_cast<char*>(bytes.data());
    for (size_t left = bytes.size(); left > 0;) {
        char* to = part.data();
        size_t room = part.size();
        iconv(converter.get(), &from, &left, &to, &room);
        text.append(part.data(), to);
        if (to == part.data()) {
            text += "\ufffd";
            ++faults;
            from += std::min(unit, left);
            left -= std::min(unit, left);
        }
    }
    return text;
}

} // namespace biotope
