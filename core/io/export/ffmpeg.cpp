#include "core/io/export/ffmpeg.h"
#include "core/platform/files.h"

namespace biotope {

Ffmpeg::Ffmpeg(const Strings& arguments)
    : m_process(
          concatenated({"ffmpeg", "-loglevel", "error", "-xerror", "-nostdin", "-y"}, arguments))
{
}

std::string Ffmpeg::finish()
{
    const ChildProcess::Exit exit = m_process.finish();
    // On a full disk it complains, and yet may exit with 0.
    const std::string complaint = before(trimmed(exit.errors), '\n');
    return exit.succeeded || !complaint.empty() ? complaint : Text::tr("ffmpeg has stopped");
}

ScratchFile::ScratchFile() : file(File::forChildren(temporaryFolder()))
{
    if (!file.isOpen()) {
        throw Error(Text::tr("%1: cannot be written: %2"), temporaryFolder(), file.failure());
    }
    path = file.pathForChildren();
}

} // namespace biotope
