#include "core/io/export/video_file.h"
#include "core/io/export/ffmpeg.h"
#include "core/picture/scene.h"
#include "core/platform/files.h"
#include "core/text/error.h"

namespace biotope {

namespace {

/// ffmpeg's formats that are one file, by their endings.
const std::map<std::string, std::string> formats{
    {"mp4", "mp4"},   {"m4v", "ipod"},  {"mov", "mov"},     {"mkv", "matroska"},
    {"webm", "webm"}, {"gif", "gif"},   {"apng", "apng"},   {"webp", "webp"},
    {"avi", "avi"},   {"ogv", "ogg"},   {"ogg", "ogg"},     {"mpg", "mpeg"},
    {"mpeg", "mpeg"}, {"ts", "mpegts"}, {"m2ts", "mpegts"}, {"flv", "flv"},
    {"wmv", "asf"},   {"nut", "nut"},   {"h264", "h264"},   {"y4m", "yuv4mpegpipe"}};

std::string formatOf(const std::string& path)
{
    const auto found = formats.find(extensionOf(path));
    if (found == formats.end()) {
        throw InputError(
            Text::tr("%1: this is no video's name; try one that ends in .mp4, .webm or .gif"),
            path);
    }
    return found->second;
}

Strings encodingFor(const std::string& format)
{
    // A GIF's palette is fitted to all its frames, so they are first kept without loss.
    if (format == "gif") {
        return {"-c:v", "ffv1", "-f", "nut"};
    }
    if (format == "apng") {
        return {"-pix_fmt", "rgb24", "-f", format};
    }
    // What every player can show, which needs even sides.
    const std::string even = "pad=ceil(iw/2)*2:ceil(ih/2)*2";
    if (!contains(Strings{"mp4", "ipod", "mov", "matroska", "webm", "h264"}, format)) {
        return {"-vf", even, "-pix_fmt", "yuv420p", "-f", format};
    }
    // Players take BT.709 for granted at these sizes, and ffmpeg would use BT.601.
    return {"-vf",
            even + ",scale=out_color_matrix=bt709:out_range=tv" +
                // From version 7.1 on, ffmpeg takes these from the frames and not from its options.
                ",setparams=color_primaries=bt709:color_trc=bt709:colorspace=bt709:range=tv",
            "-pix_fmt",
            "yuv420p",
            "-colorspace",
            "bt709",
            "-color_primaries",
            "bt709",
            "-color_trc",
            "bt709",
            "-color_range",
            "tv",
            "-f",
            format};
}

} // namespace

VideoFile::VideoFile(const std::string& path, int width, int height)
    : m_path(path), m_width(width), m_height(height)
{
    formatOf(path);
    checkWritable(path);
    if (!Ffmpeg::isInstalled()) {
        throw Error(Text::tr("%1: a video needs the program ffmpeg, which is not installed (%2)"),
                    path, Ffmpeg::howToInstall);
    }
    // ffmpeg refuses a format or a size only once it has a frame, which should not be after the
    // run.
    // The trial writes nowhere, so a full disk cannot be taken for a wrong name.
    const std::unique_ptr<Ffmpeg> trial = encoderTo(nullDevice);
    trial->write(std::string(size_t(width) * height * size_t(sizeof(Colour)), 0));
    if (const std::string complaint = trial->finish(); !complaint.empty()) {
        throw InputError(Text::tr("%1: ffmpeg cannot write this video; try a name that ends in "
                                  ".mp4, .webm or .gif (%2)"),
                         path, complaint);
    }
    m_draft = std::make_unique<ScratchFile>();
    m_encoder = encoderTo(m_draft->path);
}

VideoFile::~VideoFile() = default;

std::unique_ptr<Ffmpeg> VideoFile::encoderTo(const std::string& path) const
{
    const Strings input{"-f",
                        "rawvideo",
                        "-pixel_format",
                        "rgb0",
                        "-video_size",
                        filled("%1x%2", m_width, m_height),
                        "-framerate",
                        toText(framesPerSecond),
                        "-i",
                        "pipe:0"};
    return std::make_unique<Ffmpeg>(
        concatenated(concatenated(input, encodingFor(formatOf(m_path))), Strings{path}));
}

void VideoFile::check(const std::string& complaint) const
{
    if (!complaint.empty()) {
        failWriting(m_path, replaced(complaint, m_draft->path, temporaryFolder()));
    }
}

void VideoFile::add(const Image& image)
{
    if (!m_encoder->write({reinterpret_cast<const char*>(image.pixels.data()),
                           image.pixels.size() * sizeof(Colour)})) {
        const std::string complaint = m_encoder->finish();
        check(complaint.empty() ? Text::tr("ffmpeg has stopped") : complaint);
    }
}

void VideoFile::fitPalette()
{
    const ScratchFile palette;
    auto gif = std::make_unique<ScratchFile>();
    check(Ffmpeg({"-i", m_draft->path, "-vf", "palettegen", "-c:v", "png", "-f", "image2pipe",
                  palette.path})
              .finish());
    check(Ffmpeg({"-i", m_draft->path, "-f", "png_pipe", "-i", palette.path, "-lavfi",
                  "paletteuse=dither=none:diff_mode=rectangle", "-f", "gif", gif->path})
              .finish());
    m_draft = std::move(gif);
}

void VideoFile::commit()
{
    check(m_encoder->finish());
    if (formatOf(m_path) == "gif") {
        fitPalette();
    }
    OutputFile file(m_path);
    for (std::string part; !(part = m_draft->file.read(1 << 20)).empty();) {
        file.write(part);
    }
    file.commit();
}

} // namespace biotope
