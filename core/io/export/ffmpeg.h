#pragma once

#include "core/platform/child_process.h"

namespace biotope {

/// One run of ffmpeg.
class Ffmpeg {
public:
#ifdef _WIN32
    static constexpr const char* howToInstall = "winget install ffmpeg";
#else
    static constexpr const char* howToInstall = "Debian: apt install ffmpeg";
#endif
    static bool isInstalled() { return ChildProcess::isInstalled("ffmpeg"); }

    explicit Ffmpeg(const Strings& arguments);

    /// To its standard input. False if it has stopped.
    bool write(std::string_view bytes) { return m_process.write(bytes); }
    /// Waits for its end. Returns its complaint, which is empty if all went well.
    std::string finish();

private:
    ChildProcess m_process;
};

/// A temporary file that ffmpeg can open.
struct ScratchFile {
    /// An Error if there is no temporary folder.
    ScratchFile();

    File file;
    std::string path;
};

} // namespace biotope
