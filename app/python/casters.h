#pragma once

// How the engine's values cross into Python. All of them are copied. Arrays cross by Python's
// buffer protocol and not by NumPy's own structs, whose layout differs between its versions.

#include "core/base/bytes.h"

#include <pybind11/stl.h>

namespace biotope::python {

/// Becomes a NumPy array that owns these bytes.
struct Array {
    const char* type; ///< As NumPy names it.
    std::vector<size_t> shape;
    Bytes values;

    template <typename T>
    static Array of(const char* type, std::vector<size_t> shape, std::span<const T> values)
    {
        Array array{type, std::move(shape), {}};
        ByteWriter(array.values).putAll(values);
        return array;
    }
};

/// The class `_core.Buffer`, which an array keeps alive.
struct Buffer {
    Bytes bytes;
};

/// Becomes `bytes`, where a std::string would become `str`.
struct Binary {
    std::string bytes;
};

/// From anything that NumPy can make a row of numbers of.
template <typename T>
struct Numbers {
    std::vector<T> values;
};

} // namespace biotope::python

namespace pybind11::detail {

template <>
struct type_caster<biotope::python::Binary> {
    PYBIND11_TYPE_CASTER(biotope::python::Binary, const_name("bytes"));

    static handle cast(const biotope::python::Binary& from, return_value_policy /*policy*/,
                       handle /*parent*/)
    {
        return bytes(from.bytes).release();
    }
};

template <>
struct type_caster<biotope::python::Array> {
    PYBIND11_TYPE_CASTER(biotope::python::Array, const_name("numpy.ndarray"));

    static handle cast(biotope::python::Array&& from, return_value_policy /*policy*/,
                       handle /*parent*/)
    {
        const object owner = pybind11::cast(biotope::python::Buffer{std::move(from.values)});
        return module_::import("numpy").attr("ndarray")(from.shape, from.type, owner).release();
    }
};

template <typename T>
struct type_caster<biotope::python::Numbers<T>> {
    PYBIND11_TYPE_CASTER(biotope::python::Numbers<T>, const_name("numpy.ndarray"));

    bool load(handle source, bool /*convert*/)
    {
        const buffer array = module_::import("numpy").attr("ascontiguousarray")(
            source, format_descriptor<T>::format());
        const buffer_info row = array.request();
        if (row.ndim != 1) {
            return false;
        }
        const auto* first = static_cast<const T*>(row.ptr);
        value.values.assign(first, first + row.size);
        return true;
    }
};

} // namespace pybind11::detail
