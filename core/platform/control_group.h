#pragma once

#include "core/text/strings.h"

#include <limits>

namespace biotope {

/// What Linux's control groups allow a process, as a container or a batch system has set them.
struct ControlGroup {
    double memory = std::numeric_limits<double>::infinity();
    double cores = std::numeric_limits<double>::infinity();

    static const ControlGroup& own();
    /// The tightest limits of the process's groups and those above them, from /proc and /sys under
    /// `root`.
    static ControlGroup read(const std::string& root);
};

} // namespace biotope
