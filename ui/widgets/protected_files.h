#pragma once

#include "core/io/scenario/input_files.h"

#include <QObject>

namespace biotope {

/// The files that a window's world has read. It is a child of the window, where the dialogs for
/// files find it.
class ProtectedFiles : public QObject, public InputFiles {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Null for a widget that belongs to no such window.
    static ProtectedFiles* of(const QObject* widget)
    {
        return widget == nullptr ? nullptr
               : widget->parent() != nullptr
                   ? of(widget->parent())
                   : widget->findChild<ProtectedFiles*>(QString(), Qt::FindDirectChildrenOnly);
    }

    void replace(const InputFiles& files) { InputFiles::operator=(files); }
};

} // namespace biotope
