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

/// From anything that NumPy can make a row of numbers of.
template <typename T>
struct Numbers {
    std::vector<T> values;
};

} // namespace biotope::python

namespace pybind11::detail {

template <>
struct type_caster<QString> {
    PYBIND11_TYPE_CASTER(QString, const_name("str"));

    bool load(handle source, bool convert)
    {
        make_caster<std::string> text;
        const bool loaded = text.load(source, convert);
        value = QString::fromStdString(cast_op<std::string&>(text));
        return loaded;
    }
    static handle cast(const QString& text, return_value_policy /*policy*/, handle /*parent*/)
    {
        return str(text.toStdString()).release();
    }
};

template <>
struct type_caster<QByteArray> {
    PYBIND11_TYPE_CASTER(QByteArray, const_name("bytes"));

    bool load(handle source, bool /*convert*/)
    {
        if (!isinstance<bytes>(source)) {
            return false;
        }
        value = QByteArray(PyBytes_AsString(source.ptr()), PyBytes_Size(source.ptr()));
        return true;
    }
    static handle cast(const QByteArray& data, return_value_policy /*policy*/, handle /*parent*/)
    {
        return bytes(data.constData(), size_t(data.size())).release();
    }
};

template <>
struct type_caster<QStringList> : list_caster<QStringList, QString> {};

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
