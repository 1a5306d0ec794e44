#pragma once

#include "core/text/error.h"

#include <bit>
#include <cstring>
#include <span>
#include <type_traits>
#include <vector>

namespace biotope {

static_assert(std::endian::native == std::endian::little, "stored numbers are little-endian");

using Bytes = std::vector<std::byte>;

template <typename T>
concept Plain = std::is_trivially_copyable_v<T>;

inline std::string_view asText(std::span<const std::byte> bytes)
{
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

class ByteWriter {
public:
    explicit ByteWriter(Bytes& bytes) : m_bytes(bytes) {}

    template <Plain T>
    void put(const T& value)
    {
        putAll(std::span(&value, 1));
    }

    template <Plain T>
    void putAll(std::span<T> values)
    {
        if (values.empty()) {
            return;
        }
        const size_t end = m_bytes.size();
        m_bytes.resize(end + values.size_bytes());
        std::memcpy(m_bytes.data() + end, values.data(), values.size_bytes());
    }

private:
    Bytes& m_bytes;
};

/// Reads untrusted bytes; running past their end is an InputError.
class ByteReader {
public:
    explicit ByteReader(std::span<const std::byte> bytes) : m_rest(bytes) {}

    size_t remaining() const { return m_rest.size(); }

    std::span<const std::byte> take(size_t count)
    {
        if (count > m_rest.size()) {
            throw InputError(Text::tr("the data ends too early"));
        }
        const auto taken = m_rest.first(count);
        m_rest = m_rest.subspan(count);
        return taken;
    }

    template <Plain T>
    T get()
    {
        T value{};
        getAll(std::span(&value, 1));
        return value;
    }

    template <Plain T>
    void getAll(std::span<T> values)
    {
        if (!values.empty()) {
            std::memcpy(values.data(), take(values.size_bytes()).data(), values.size_bytes());
        }
    }

private:
    std::span<const std::byte> m_rest;
};

/// The length of a list, whose items must have at least a byte each.
inline size_t readCount(ByteReader& reader, size_t limit = SIZE_MAX)
{
    const auto count = reader.get<std::uint64_t>();
    if (count > std::min(limit, reader.remaining())) {
        throw InputError(Text::tr("a list is longer than it can be"));
    }
    return count;
}

inline void writeText(ByteWriter& writer, const std::string& text)
{
    writer.put(std::uint64_t(text.size()));
    writer.putAll(std::span(text));
}

inline std::string readText(ByteReader& reader)
{
    const auto bytes = reader.take(readCount(reader));
    return std::string(asText(bytes));
}

} // namespace biotope
