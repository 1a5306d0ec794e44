#include "core/space/zones/outline.h"

namespace biotope {

namespace {

using Loop = std::vector<Vec2>;

/// Right, down, left and up: each is a right turn from the one before.
constexpr std::array<std::pair<int, int>, 4> headings{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

/// Whether a side of a pixel leaves this corner that way, with bright on its right and dark on its
/// left.
bool leadsOn(const Picture& picture, int column, int row, size_t heading)
{
    constexpr std::array<std::pair<int, int>, 4> onTheRight{{{0, 0}, {-1, 0}, {-1, -1}, {0, -1}}};
    const auto isBright = [&](size_t index) {
        return picture.isBright(column + onTheRight[index].first, row + onTheRight[index].second);
    };
    return isBright(heading) && !isBright((heading + 3) % 4);
}

/// Follows the sides of the pixels. The corners are counted in pixels.
std::vector<Loop> traced(const Picture& picture)
{
    std::vector<Loop> loops;
    std::vector<bool> passed(picture.levels.size()); // The top side of each pixel.
    for (size_t pixel = 0; pixel < passed.size(); ++pixel) {
        const std::pair start{int(pixel) % picture.width, int(pixel) / picture.width};
        auto [column, row] = start;
        if (passed[pixel] || !leadsOn(picture, column, row, 0)) {
            continue;
        }
        Loop& loop = loops.emplace_back();
        size_t heading = 0;
        while (loop.empty() || heading != 0 || std::pair(column, row) != start) {
            if (heading == 0) {
                passed[size_t(row) * size_t(picture.width) + size_t(column)] = true;
            }
            column += headings[heading].first;
            row += headings[heading].second;
            const size_t former = heading;
            heading = (heading + 1) % 4;
            while (!leadsOn(picture, column, row, heading)) {
                heading = (heading + 3) % 4;
            }
            if (heading != former) {
                loop.push_back({float(column), float(row)});
            }
        }
    }
    return loops;
}

/// Leaves out the corners that lie within `tolerance` of a line between others.
Loop simplified(const Loop& loop, float tolerance)
{
    const auto corner = [&](size_t index) { return loop[index % loop.size()]; };
    const auto fits = [&](size_t from, size_t to) {
        for (size_t between = from + 1; between < to; ++between) {
            if (length(Obstacle{corner(from), corner(to)}.offsetTo(corner(between))) > tolerance) {
                return false;
            }
        }
        return true;
    };
    // No line spans half of the loop, so even a speck keeps an inside.
    const size_t longest = std::min<size_t>((loop.size() - 1) / 2, 64);
    Loop kept;
    for (size_t from = 0; from < loop.size();) {
        kept.push_back(corner(from));
        size_t to = from + 1;
        while (to < loop.size() && to - from < longest && fits(from, to + 1)) {
            ++to;
        }
        from = to;
    }
    return kept;
}

/// `size` is that of a pixel, and `origin` the picture's top left.
Outline outlineOf(const Picture& picture, Vec2 origin, Vec2 size, float coarsest)
{
    Outline outline{traced(picture), std::min(0.75F * std::max(size.x, size.y), coarsest)};
    for (Loop& loop : outline.loops) {
        for (Vec2& corner : loop) {
            corner = origin + Vec2{corner.x * size.x, corner.y * size.y};
        }
        loop = simplified(loop, outline.tolerance);
    }
    return outline;
}

Outline paintedOutline(const PlacedArea& area, float finest)
{
    const Vec2 extent = area.high() - area.low();
    const float side = std::max(finest, std::max(extent.x, extent.y) / Picture::maxSide);
    Picture picture{int(extent.x / side) + 1, int(extent.y / side) + 1};
    picture.levels.resize(size_t(picture.width) * size_t(picture.height));
    const Cells pixels{picture.width, picture.height, 1 / side, 1 / side};
    for (const Obstacle& stroke : area.area().strokes) {
        const Obstacle path{stroke.from - area.low(), stroke.to - area.low(),
                            std::abs(stroke.radius)};
        const Cells::Block block = pixels.block({std::min(path.from.x, path.to.x) - path.radius,
                                                 std::min(path.from.y, path.to.y) - path.radius},
                                                {std::max(path.from.x, path.to.x) + path.radius,
                                                 std::max(path.from.y, path.to.y) + path.radius});
        for (int run = 0; run < block.runs(); ++run) {
            for (auto [pixel, end] = block.run(run); pixel < end; ++pixel) {
                if (length(path.offsetTo(pixels.centreOf(pixel % picture.width,
                                                         pixel / picture.width))) <= path.radius) {
                    picture.levels[size_t(pixel)] = stroke.radius > 0 ? 255 : 0;
                }
            }
        }
    }
    Outline outline = outlineOf(picture, area.low(), {side, side}, side);
    outline.tolerance += side / 2;
    return outline;
}

} // namespace

Outline Outline::of(const PlacedArea& area, const Arena& arena)
{
    const Area& given = area.area();
    const float extent = std::max(arena.width, arena.height);
    const float fine = std::max(extent / 8192, 0.01F);
    switch (given.form) {
    case Area::Form::Rect:
        return {{{area.low(),
                  {area.high().x, area.low().y},
                  area.high(),
                  {area.low().x, area.high().y}}},
                fine};
    case Area::Form::Disc: {
        Loop loop(size_t(std::clamp(pi * std::sqrt(given.radius / fine), 12.F, 4096.F)));
        for (size_t corner = 0; corner < loop.size(); ++corner) {
            loop[corner] = given.points[0] +
                           direction(fullTurn * float(corner) / float(loop.size())) * given.radius;
        }
        return {{loop}, fine};
    }
    case Area::Form::Polygon:
        return {{given.signedSize() > 0 ? given.points
                                        : Loop(given.points.rbegin(), given.points.rend())},
                fine};
    case Area::Form::Painted:
        return paintedOutline(area, 4 * fine);
    default:
        return outlineOf(*given.picture, {},
                         {arena.width / float(given.picture->width),
                          arena.height / float(given.picture->height)},
                         6 * fine);
    }
}

size_t Outline::pixelSidesOf(const Picture& picture)
{
    size_t sides = 0;
    for (int row = 0; row <= picture.height; ++row) {
        for (int column = 0; column <= picture.width; ++column) {
            const bool here = picture.isBright(column, row);
            sides += size_t(here != picture.isBright(column - 1, row)) +
                     size_t(here != picture.isBright(column, row - 1));
        }
    }
    return sides;
}

} // namespace biotope
