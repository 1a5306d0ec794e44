#pragma once

#include "core/base/allocators.h"
#include "core/base/bytes.h"
#include "core/base/parameter.h"

#include <cmath>
#include <cstdint>
#include <limits>

namespace biotope {

using Id = std::uint64_t;
using Row = std::uint32_t;

/// Kernels load whole vectors, so arrays that they read have this many spare items at the end.
inline constexpr size_t vectorPadding = 16;

inline constexpr Range anyValue{-1e30, 1e30};

enum class ColumnRole : std::uint8_t {
    Trait,   ///< Shown in the inspector and written to agents files.
    Gene,    ///< A trait that is inherited.
    Internal ///< Only in snapshots.
};

struct ColumnSpec {
    std::string name;
    std::string label;
    ColumnRole role = ColumnRole::Trait;
    Range allowed = anyValue; ///< Values from files are checked against this.
    double initial = 0;       ///< For new rows, and for snapshots older than the column.
    bool copyable = false;    ///< Whether the inspector offers to copy it.
    bool added = false;       ///< As Parameter::added.
    bool hashed = true;       ///< False for a tally that no rule reads.
};

/// A column of any type. Snapshots, hashes, CSV files and the inspector are written against this.
class AnyColumn {
public:
    AnyColumn(ColumnSpec spec, const char* typeName) : m_spec(std::move(spec)), m_typeName(typeName)
    {
    }
    virtual ~AnyColumn() = default;
    AnyColumn(const AnyColumn&) = delete;
    AnyColumn& operator=(const AnyColumn&) = delete;

    const ColumnSpec& spec() const { return m_spec; }
    const char* typeName() const { return m_typeName; }
    bool isReal() const { return typeName()[0] == 'f'; }
    virtual void resize(size_t rows) = 0;
    virtual void copyRow(size_t from, size_t to) = 0;
    /// Adds a row, as copyRow() would fill it.
    virtual void appendCopy(size_t from) = 0;

    virtual double number(size_t row) const = 0;
    /// Sets the nearest value that is allowed.
    virtual void setNumber(size_t row, double value) = 0;
    virtual std::string text(size_t row) const = 0;
    virtual void parse(size_t row, std::string_view text) = 0;

    virtual void write(size_t begin, size_t end, ByteWriter& writer) const = 0;
    virtual void read(size_t begin, size_t end, ByteReader& reader) = 0;

    /// Reordering has three stages, so that the middle one can run in strips.
    virtual void beginReorder(size_t rows) = 0;
    virtual void reorder(std::span<const Row> order, size_t begin, size_t end) = 0;
    virtual void endReorder() = 0;
    /// Frees what these rows hold on the heap.
    virtual void release(std::span<const Row> rows) = 0;

protected:
    [[noreturn]] void refuse(const std::string& value) const;
    [[noreturn]] void refuseAsNumber(std::string_view text, bool whole) const;

private:
    ColumnSpec m_spec;
    const char* m_typeName;
};

/// A value of varying length, such as a brain.
template <typename T>
concept Blob = requires(const T& blob, ByteWriter& writer, ByteReader& reader) {
    blob.write(writer);
    { T::read(reader) } -> std::same_as<T>;
};

/// A blob that keeps its contents in its column's pool.
template <typename T>
concept Pooled = requires(ByteReader& reader, BlockPool* pool) { T::read(reader, pool); };

/// A blob that a copy of its agent does not get.
template <typename T>
concept Personal = T::isPersonal;

template <typename T>
class Column final : public AnyColumn {
    static_assert(std::is_arithmetic_v<T> || Blob<T>);

public:
    explicit Column(const ColumnSpec& spec) : AnyColumn(spec, nameOfType()) {}

    T& operator[](size_t row) { return m_values[row]; }
    const T& operator[](size_t row) const { return m_values[row]; }
    T* data() { return m_values.data(); }
    const T* data() const { return m_values.data(); }
    size_t size() const { return m_values.size() - vectorPadding; }
    std::span<T> values() { return {data(), size()}; }
    std::span<const T> values() const { return {data(), size()}; }

    BlockPool* pool() { return m_pool.get(); }

    /// A second buffer of the same size, for a phase that reads old values and writes new ones.
    T* next()
    {
        beginReorder(size());
        return m_spare.data();
    }
    /// Makes what was written to next() the column's values.
    void advance() { m_values.swap(m_spare); }

    void resize(size_t rows) override
    {
        const size_t before = size();
        fit(m_values, rows);
        for (size_t row = before; row < rows; ++row) {
            if constexpr (Blob<T>) {
                m_values[row] = T{};
            } else {
                m_values[row] = T(spec().initial);
            }
        }
    }

    void copyRow([[maybe_unused]] size_t from, size_t to) override
    {
        if constexpr (Personal<T>) {
            m_values[to] = T{};
        } else {
            m_values[to] = m_values[from];
        }
    }

    void appendCopy(size_t from) override
    {
        if (m_values.size() == m_values.capacity()) {
            fit(m_values, size() + 1);
        } else {
            m_values.emplace_back();
        }
        copyRow(from, size() - 1);
    }

    double number([[maybe_unused]] size_t row) const override
    {
        if constexpr (Blob<T>) {
            return 0;
        } else {
            return double(m_values[row]);
        }
    }

    void setNumber([[maybe_unused]] size_t row, [[maybe_unused]] double value) override
    {
        if constexpr (!Blob<T>) {
            m_values[row] = T(std::clamp(
                value, std::max(spec().allowed.low, double(std::numeric_limits<T>::lowest())),
                std::min(spec().allowed.high, largest())));
        }
    }

    std::string text([[maybe_unused]] size_t row) const override
    {
        if constexpr (Blob<T>) {
            return {};
        } else {
            return toText(m_values[row]);
        }
    }

    void parse([[maybe_unused]] size_t row, std::string_view text) override
    {
        if constexpr (!Blob<T>) {
            auto value = parseNumber<T>(text);
            // Data frames write whole numbers as "3.0", and nobody minds a float that underflows.
            if (const auto real = value ? std::nullopt : parseNumber<double>(text);
                real && holds(*real)) {
                value = T(*real);
            }
            if (const auto truth = value || sizeof(T) > 1 ? std::nullopt : parseTruth(text)) {
                value = T(*truth);
            }
            if (value) {
                check(*value);
                m_values[row] = *value;
                return;
            }
        }
        refuseAsNumber(text, std::is_integral_v<T>);
    }

    void write(size_t begin, size_t end, ByteWriter& writer) const override
    {
        const auto rows = values().subspan(begin, end - begin);
        if constexpr (Blob<T>) {
            for (const T& blob : rows) {
                blob.write(writer);
            }
        } else {
            writer.putAll(rows);
        }
    }

    void read(size_t begin, size_t end, ByteReader& reader) override
    {
        const auto rows = values().subspan(begin, end - begin);
        if constexpr (Blob<T>) {
            for (T& blob : rows) {
                if constexpr (Pooled<T>) {
                    blob = T::read(reader, pool());
                } else {
                    blob = T::read(reader);
                }
            }
        } else {
            reader.getAll(rows);
            for (const T value : rows) {
                check(value);
            }
        }
    }

    void beginReorder(size_t rows) override { fit(m_spare, rows); }

    void reorder(std::span<const Row> order, size_t begin, size_t end) override
    {
        T* from = m_values.data();
        T* to = m_spare.data();
#pragma GCC unroll 4
        for (size_t row = begin; row < end; ++row) {
            to[row] = std::move(from[order[row]]);
        }
    }

    void endReorder() override { advance(); }

    void release([[maybe_unused]] std::span<const Row> rows) override
    {
        if constexpr (Blob<T>) {
            for (const Row row : rows) {
                m_values[row] = T{};
            }
        }
    }

private:
    using Storage = LargeVector<T>;

    static const char* nameOfType()
    {
        if constexpr (Blob<T>) {
            return "record";
        } else if constexpr (std::is_floating_point_v<T>) {
            return sizeof(T) == 4 ? "f32" : "f64";
        } else if constexpr (std::is_signed_v<T>) {
            return sizeof(T) == 4 ? "i32" : "i64";
        } else {
            static_assert(sizeof(T) == 1 || sizeof(T) == 8);
            return sizeof(T) == 1 ? "u8" : "u64";
        }
    }

    /// Grows by an eighth: doubling would waste too much at millions of rows.
    static void fit(Storage& storage, size_t rows)
    {
        const size_t padded = rows + vectorPadding;
        if (padded > storage.capacity()) {
            storage.reserve(std::max(padded, storage.capacity() + storage.capacity() / 8));
        }
        storage.resize(padded);
    }

    /// The nearest double to a 64-bit integer's limit lies beyond it.
    static double largest()
        requires std::is_arithmetic_v<T>
    {
        const auto limit = double(std::numeric_limits<T>::max());
        return std::is_integral_v<T> && sizeof(T) == 8 ? std::nextafter(limit, 0.0) : limit;
    }

    static bool holds(double real)
        requires std::is_arithmetic_v<T>
    {
        constexpr double exactlyWhole = 0x1p53;
        const bool inRange = real >= double(std::numeric_limits<T>::lowest()) &&
                             real <= double(std::numeric_limits<T>::max());
        return inRange && (std::is_floating_point_v<T> ||
                           (real == std::floor(real) && std::abs(real) < exactlyWhole));
    }

    void check(const T& value) const
        requires std::is_arithmetic_v<T>
    {
        const Range allowed = spec().allowed;
        const bool valid = std::is_same_v<T, float>
                               ? value >= float(allowed.low) && value <= float(allowed.high)
                               : allowed.contains(double(value));
        if (!valid) {
            refuse(toText(value));
        }
    }

    std::unique_ptr<BlockPool> m_pool = Pooled<T> ? std::make_unique<BlockPool>() : nullptr;
    Storage m_values = Storage(vectorPadding);
    Storage m_spare;
};

} // namespace biotope
