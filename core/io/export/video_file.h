#pragma once

#include "core/text/strings.h"

#include <memory>

namespace biotope {

struct ScratchFile;
class Ffmpeg;
struct Image;

/// A video that ffmpeg encodes as its frames come. It replaces the old file only when it is
/// complete.
class VideoFile {
public:
    static constexpr int framesPerSecond = 30;

    /// The path's ending chooses the format. An Error if ffmpeg is missing, and an InputError if it
    /// cannot write such a file.
    VideoFile(const std::string& path, int width, int height);
    ~VideoFile();
    VideoFile(const VideoFile&) = delete;
    VideoFile& operator=(const VideoFile&) = delete;

    /// An opaque image of the video's size.
    void add(const Image& image);
    void commit();

private:
    std::unique_ptr<Ffmpeg> encoderTo(const std::string& path) const;
    void check(const std::string& complaint) const;
    void fitPalette();

    std::string m_path;
    int m_width;
    int m_height;
    std::unique_ptr<ScratchFile> m_draft;
    std::unique_ptr<Ffmpeg> m_encoder;
};

} // namespace biotope
