#pragma once

#include <QStringList>

namespace biotope {

/// The files of one command, checked before it does any work: each output can be written, and is
/// neither an input nor another output, under any name. An empty path stands for no file.
class FilePlan {
public:
    /// Inputs come first. A snapshot that has been read whole may be `renewed` by a later one.
    void reads(const QString& path);
    void writes(const QString& path, const QString& renewed = {});

    /// Whether an output goes where the standard output does.
    bool takesStandardOutput() const;

private:
    QStringList m_inputs;
    QStringList m_outputs;
};

} // namespace biotope
