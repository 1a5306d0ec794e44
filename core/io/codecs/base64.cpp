#include "core/io/codecs/base64.h"

#include <boost/beast/core/detail/base64.hpp>

namespace biotope {

namespace base64 = boost::beast::detail::base64;

std::string toBase64(std::string_view bytes)
{
    std::string text(base64::encoded_size(bytes.size()), 0);
    base64::encode(text.data(), bytes.data(), bytes.size());
    return text;
}

std::string fromBase64(std::string text)
{
    std::erase_if(text, [](unsigned char byte) { return byte <= ' '; });
    std::string bytes(text.size(), 0);
    bytes.resize(base64::decode(bytes.data(), text.data(), text.size()).first);
    return bytes;
}

} // namespace biotope
