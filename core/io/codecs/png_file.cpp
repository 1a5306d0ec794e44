#include "core/io/codecs/png_file.h"
#include "core/base/scope_exit.h"
#include "core/io/codecs/picture_shrinking.h"
#include "core/picture/scene.h"
#include "core/platform/files.h"
#include "core/space/zones/area.h"
#include "core/text/error.h"

#include <cstring>
#include <png.h>

namespace biotope {

namespace {

std::string encoded(int width, int height, png_uint_32 format, const void* pixels)
{
    png_image png{.version = PNG_IMAGE_VERSION,
                  .width = png_uint_32(width),
                  .height = png_uint_32(height),
                  .format = format};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    std::string bytes(size, 0);
    if (png_image_write_to_memory(&png, bytes.data(), &size, 0, pixels, 0, nullptr) == 0) {
        throw Error("PNG: %1", png.message);
    }
    bytes.resize(size);
    return bytes;
}

/// Reads the values that a PNG stores. libpng's simplified reader would correct them for gamma,
/// and misreads interlaced pictures of 16 bits.
class PngReader {
public:
    explicit PngReader(std::string_view bytes) : m_rest(bytes)
    {
        png_set_read_fn(m_png, this, take);
        guarded([this] { png_read_info(m_png, m_info); });
    }
    ~PngReader() = default;
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;

    size_t width() const { return png_get_image_width(m_png, m_info); }
    size_t height() const { return png_get_image_height(m_png, m_info); }

    std::vector<Colour> pixels()
    {
        std::vector<Colour> pixels(width() * height());
        std::vector<png_bytep> rows(height());
        for (size_t row = 0; row < rows.size(); ++row) {
            rows[row] = reinterpret_cast<png_bytep>(&pixels[row * width()]);
        }
        guarded([&] {
            png_set_expand(m_png);
            png_set_scale_16(m_png);
            png_set_gray_to_rgb(m_png);
            png_set_add_alpha(m_png, 255, PNG_FILLER_AFTER);
            png_read_image(m_png, rows.data());
        });
        return pixels;
    }

private:
    /// libpng leaves `work` by a long jump, so that must own nothing.
    template <typename Work>
    void guarded(const Work& work)
    {
        // NOLINTNEXTLINE(modernize-avoid-setjmp-longjmp): it is how libpng reports errors.
        if (setjmp(png_jmpbuf(m_png)) != 0) {
            throw InputError(Text::tr("this is not a whole PNG picture (%1)"), m_problem);
        }
        work();
    }

    static void take(png_structp png, png_bytep into, size_t size)
    {
        std::string_view& rest = static_cast<PngReader*>(png_get_io_ptr(png))->m_rest;
        if (size > rest.size()) {
            png_error(png, "read beyond end of data");
        }
        std::memcpy(into, rest.data(), size);
        rest.remove_prefix(size);
    }

    static void fail(png_structp png, png_const_charp problem)
    {
        static_cast<PngReader*>(png_get_error_ptr(png))->m_problem = problem;
        png_longjmp(png, 1);
    }

    std::string_view m_rest;
    std::string m_problem;
    png_structp m_png = png_create_read_struct(PNG_LIBPNG_VER_STRING, this, fail,
                                               [](png_structp, png_const_charp) {});
    png_infop m_info = png_create_info_struct(m_png);
    // It frees those even if the constructor throws.
    ScopeExit<std::function<void()>> m_freeing{
        [this] { png_destroy_read_struct(&m_png, &m_info, nullptr); }};
};

} // namespace

std::string encodePng(const Image& image)
{
    return encoded(image.width, image.height, PNG_FORMAT_RGBA, image.pixels.data());
}

void writePng(const Image& image, const std::string& path)
{
    writeFile(path, encodePng(image));
}

std::shared_ptr<const Picture> readPicture(const std::string& path)
{
    constexpr std::int64_t maxBytes = 128 << 20;
    const std::string bytes = readFile(path, maxBytes);
    return at(path, [&] { return decodePicture(bytes); });
}

std::shared_ptr<const Picture> decodePicture(const std::string& png)
{
    PngReader reader(png);
    if (std::max(reader.width(), reader.height()) > maxPngSide) {
        throw InputError(
            Text::tr("a picture may have at most %1 pixels on a side, and this has %2 by %3"),
            maxPngSide, reader.width(), reader.height());
    }
    Picture picture{int(reader.width()), int(reader.height())};
    picture.levels.reserve(reader.width() * reader.height());
    for (const Colour pixel : reader.pixels()) {
        // The weights of BT.709, in 256ths.
        const int grey = 54 * pixel.red + 183 * pixel.green + 19 * pixel.blue;
        picture.levels.push_back(std::uint8_t((grey * pixel.alpha + 128 * 255) / (256 * 255)));
    }
    return std::make_shared<const Picture>(shrunk(std::move(picture)));
}

std::string encodePicture(const Picture& picture)
{
    return encoded(picture.width, picture.height, PNG_FORMAT_GRAY, picture.levels.data());
}

} // namespace biotope
