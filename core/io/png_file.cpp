#include "core/io/png_file.h"

#include "core/base/error.h"
#include "core/io/files.h"
#include "core/picture/scene.h"
#include "core/space/area.h"

#include <QScopeGuard>
#include <png.h>

namespace biotope {

namespace {

QByteArray encoded(int width, int height, png_uint_32 format, const void* pixels)
{
    png_image png{.version = PNG_IMAGE_VERSION,
                  .width = png_uint_32(width),
                  .height = png_uint_32(height),
                  .format = format};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    QByteArray bytes(qsizetype(size), Qt::Uninitialized);
    if (png_image_write_to_memory(&png, bytes.data(), &size, 0, pixels, 0, nullptr) == 0) {
        throw Error("PNG: %1", QString::fromLatin1(png.message));
    }
    bytes.truncate(qsizetype(size));
    return bytes;
}

/// Each new pixel is the mean of a block of old ones.
Picture shrunk(Picture large)
{
    const int factor =
        (std::max(large.width, large.height) + Picture::maxSide - 1) / Picture::maxSide;
    if (factor == 1) {
        return large;
    }
    Picture small{(large.width + factor - 1) / factor, (large.height + factor - 1) / factor};
    std::vector<std::pair<int, int>> sums(size_t(small.width) * size_t(small.height));
    for (int pixel = 0; pixel < int(large.levels.size()); ++pixel) {
        const int block = pixel / large.width * small.height / large.height * small.width +
                          pixel % large.width * small.width / large.width;
        sums[size_t(block)].first += large.levels[size_t(pixel)];
        ++sums[size_t(block)].second;
    }
    for (const auto& [sum, count] : sums) {
        small.levels.push_back(std::uint8_t(sum / count));
    }
    return small;
}

} // namespace

QByteArray encodePng(const Image& image)
{
    return encoded(image.width, image.height, PNG_FORMAT_RGBA, image.pixels.data());
}

void writePng(const Image& image, const QString& path)
{
    writeFile(path, encodePng(image));
}

std::shared_ptr<const Picture> readPicture(const QString& path)
{
    constexpr qint64 maxBytes = 128 << 20;
    const QByteArray bytes = readFile(path, maxBytes);
    return at(path, [&] { return decodePicture(bytes); });
}

std::shared_ptr<const Picture> decodePicture(const QByteArray& png)
{
    png_image image{.version = PNG_IMAGE_VERSION};
    const auto freeing = qScopeGuard([&] { png_image_free(&image); });
    const auto require = [&](int succeeded) {
        if (succeeded == 0) {
            throw InputError(Text::tr("this is not a whole PNG picture (%1)"),
                             QString::fromLatin1(image.message));
        }
    };
    require(png_image_begin_read_from_memory(&image, png.data(), size_t(png.size())));
    if (std::max(image.width, image.height) > maxPngSide) {
        throw InputError(
            Text::tr("a picture may have at most %1 pixels on a side, and this has %2 by %3"),
            maxPngSide, image.width, image.height);
    }
    image.format = PNG_FORMAT_GRAY;
    image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    Picture picture{int(image.width), int(image.height)};
    picture.levels.resize(size_t(image.width) * image.height);
    const png_color black{};
    require(png_image_finish_read(&image, &black, picture.levels.data(), 0, nullptr));
    return std::make_shared<const Picture>(shrunk(std::move(picture)));
}

QByteArray encodePicture(const Picture& picture)
{
    return encoded(picture.width, picture.height, PNG_FORMAT_GRAY, picture.levels.data());
}

} // namespace biotope
