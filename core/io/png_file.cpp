#include "core/io/png_file.h"

#include "core/base/error.h"
#include "core/io/files.h"
#include "core/picture/scene.h"

#include <png.h>

namespace biotope {

void writePng(const Image& image, const QString& path)
{
    png_image png{.version = PNG_IMAGE_VERSION,
                  .width = png_uint_32(image.width),
                  .height = png_uint_32(image.height),
                  .format = PNG_FORMAT_RGBA};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    QByteArray bytes(qsizetype(size), Qt::Uninitialized);
    if (png_image_write_to_memory(&png, bytes.data(), &size, 0, image.pixels.data(), 0, nullptr) ==
        0) {
        throw Error("%1: %2", path, QString::fromLatin1(png.message));
    }
    writeFile(path, QByteArrayView(bytes).first(qsizetype(size)));
}

} // namespace biotope
