#include "core/io/codecs/png_file.h"
#include "core/space/zones/area.h"
#include "tests/support/worlds.h"
#include "ui/widgets/qt_text.h"

#include <png.h>

namespace biotope {
namespace {

struct PngForm {
    int type = PNG_COLOR_TYPE_GRAY;
    int depth = 8;
    int interlace = PNG_INTERLACE_NONE;
    double gamma = 0;
};

std::string pngOf(int side, const PngForm& form, std::string samples)
{
    std::string file;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(
        png, &file,
        [](png_structp writer, png_bytep bytes, size_t size) {
            static_cast<std::string*>(png_get_io_ptr(writer))
                ->append(reinterpret_cast<const char*>(bytes), ptrdiff_t(size));
        },
        nullptr);
    png_set_IHDR(png, info, side, side, form.depth, form.type, form.interlace, 0, 0);
    if (form.gamma > 0) {
        png_set_gAMA(png, info, form.gamma);
    }
    std::vector<png_bytep> rows(side);
    for (int row = 0; row < side; ++row) {
        rows[row] = reinterpret_cast<png_bytep>(samples.data() + row * (samples.size() / side));
    }
    png_set_rows(png, info, rows.data());
    png_write_png(png, info, PNG_TRANSFORM_IDENTITY, nullptr);
    png_destroy_write_struct(&png, &info);
    return file;
}

RC_GTEST_PROP(Pictures, HaveTheStoredValuesInEveryForm,
              (std::uint64_t seed, bool coloured, bool alpha, bool deep, bool interlaced,
               bool gamma))
{
    constexpr int side = 19;
    Random random = randomFrom(seed);
    std::string samples;
    std::vector<std::uint8_t> expected;
    for (int pixel = 0; pixel < side * side; ++pixel) {
        const size_t grey = random.below(256);
        const size_t opacity = alpha ? random.below(256) : 255;
        samples += std::string(ptrdiff_t(coloured ? 3 : 1) * (deep ? 2 : 1), char(grey)) +
                   std::string(ptrdiff_t(alpha) * (deep ? 2 : 1), char(opacity));
        expected.push_back(std::uint8_t(std::lround(double(grey * opacity) / 255)));
    }
    const PngForm form{(coloured ? PNG_COLOR_MASK_COLOR : 0) | (alpha ? PNG_COLOR_MASK_ALPHA : 0),
                       deep ? 16 : 8, interlaced ? PNG_INTERLACE_ADAM7 : PNG_INTERLACE_NONE,
                       gamma ? 1.0 : 0};
    const std::string file = pngOf(side, form, samples);
    RC_ASSERT(decodePicture(file)->levels == expected);
    RC_ASSERT(refusal([&] {
                  decodePicture(file.substr(0, file.size() / 2));
              }).starts_with("this is not a whole PNG"));
}

TEST(Pictures, AThinWallOfEitherShadeStillHoldsOnceShrunk)
{
    constexpr int side = 2100;
    for (const bool bright : {true, false}) {
        std::string samples(ptrdiff_t(side) * side, bright ? 0 : char(255));
        for (int row = 0; row < side; ++row) {
            samples[row * side + 950 + row / 10] = bright ? char(255) : 0;
        }
        const std::string image =
            "image = '" + embeddedPng +
            toStd(QByteArray::fromStdString(pngOf(side, {}, samples)).toBase64()) + "'\n";
        TestWorld world(
            std::string("[flock]\nregrowth = 0\nnoise = 0.5\n") +
                (bright ? ""
                        : "[[zones]]\nname = 'sea'\nrect = [0, 0, 1600, 1000]\nsolid = true\n") +
                "[[zones]]\nname = 'map'\n" + image + (bright ? "solid = true" : "solid = false"),
            {{"flock", "x,y,vx,vy\n780,500,900,0\n700,100,900,0\n840,900,900,0"}});
        world.run(90);
        const AgentStore& boids = world.population("flock");
        for (size_t row = 0; row < boids.size(); ++row) {
            EXPECT_LT(boids.x()[row], 724 + 0.16 * boids.y()[row]) << bright;
        }
    }
}

} // namespace
} // namespace biotope
