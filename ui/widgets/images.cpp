#include "ui/widgets/images.h"

#include "core/picture/scene.h"

#include <QBuffer>

namespace biotope {

QImage viewOf(const Image& image)
{
    return {reinterpret_cast<const uchar*>(image.pixels.data()), image.width, image.height,
            QImage::Format_RGBX8888};
}

QByteArray pngOf(const QImage& image)
{
    QBuffer png;
    image.save(&png, "PNG");
    return png.data();
}

} // namespace biotope
