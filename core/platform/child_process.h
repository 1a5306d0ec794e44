#pragma once

#include "core/platform/file.h"

namespace biotope {

/// Another program, which is fed on its standard input. The signals that ask Biotope to stop do not
/// reach it, so that it can finish.
class ChildProcess {
public:
    static bool isInstalled(const std::string& program);

    /// The first word is the program.
    explicit ChildProcess(Strings words);
    /// Kills it, if it has not finished.
    ~ChildProcess();
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;

    /// False if it has stopped.
    bool write(std::string_view bytes);

    struct Exit {
        bool succeeded;
        std::string errors; ///< The start of what it has written to its standard error.
    };
    /// Ends its input, and waits.
    Exit finish();

private:
    struct Running;
    std::unique_ptr<Running> m_child;
};

} // namespace biotope
