#pragma once

#include "core/io/scenario/input_files.h"
#include "core/text/strings.h"

#include <memory>
#include <vector>

namespace biotope {

class FileLock;

/// The files of one command, checked before it does any work: each output can be written, and is
/// neither an input nor another output, under any name. While the plan lives, no other command may
/// write its outputs. An empty path stands for no file.
class FilePlan {
public:
    explicit FilePlan(InputFiles inputs = {}) : m_inputs(std::move(inputs)) {}

    /// Inputs come first.
    void reads(const std::string& path) { m_inputs.add(path); }
    void writes(const std::string& path);
    /// It may replace the snapshot that was read.
    void writesSnapshot(const std::string& path);

    /// Whether an output goes where the standard output does.
    bool takesStandardOutput() const;

private:
    void claim(const std::string& path);

    InputFiles m_inputs;
    Strings m_outputs;
    std::vector<std::shared_ptr<FileLock>> m_locks;
};

} // namespace biotope
