#include "core/space/zones/area.h"
#include "core/text/error.h"

namespace biotope {

namespace {

/// From a rectangle; negative inside.
float boxDistance(Vec2 low, Vec2 high, Vec2 place)
{
    const Vec2 beyond{std::max(low.x - place.x, place.x - high.x),
                      std::max(low.y - place.y, place.y - high.y)};
    return beyond.x > 0 && beyond.y > 0 ? length(beyond) : std::max(beyond.x, beyond.y);
}

float polygonDistance(const std::vector<Vec2>& corners, Vec2 place)
{
    float nearest = std::numeric_limits<float>::infinity();
    bool inside = false;
    Vec2 from = corners.back();
    for (const Vec2 to : corners) {
        const Vec2 offset = Obstacle{from, to}.offsetTo(place);
        nearest = std::min(nearest, dot(offset, offset));
        if ((from.y > place.y) != (to.y > place.y) &&
            (cross(to - from, place - from) > 0) == (to.y > from.y)) {
            inside = !inside;
        }
        from = to;
    }
    return inside ? -std::sqrt(nearest) : std::sqrt(nearest);
}

float paintedDistance(const std::vector<Obstacle>& strokes, Vec2 place)
{
    float distance = 4 * Area::farthest;
    for (const Obstacle& stroke : strokes) {
        const float own = length(stroke.offsetTo(place)) - std::abs(stroke.radius);
        distance = stroke.radius > 0 ? std::min(distance, own) : std::max(distance, -own);
    }
    return distance;
}

bool sidesCross(const std::vector<Vec2>& corners)
{
    const auto parts = [](Vec2 from, Vec2 to, Vec2 one, Vec2 other) {
        return double(cross(to - from, one - from)) * cross(to - from, other - from) < 0;
    };
    for (size_t first = 1; first < corners.size(); ++first) {
        for (size_t second = first + 1; second < corners.size(); ++second) {
            const Vec2 next = corners[(second + 1) % corners.size()];
            if (parts(corners[first - 1], corners[first], corners[second], next) &&
                parts(corners[second], next, corners[first - 1], corners[first])) {
                return true;
            }
        }
    }
    return false;
}

/// The middle is that of the box around its bright pixels.
Picture placedPicture(const Picture& picture, Placement placement, const Arena& arena)
{
    const Vec2 size{float(picture.width), float(picture.height)};
    Vec2 low = size;
    Vec2 high;
    for (int row = 0; row < picture.height; ++row) {
        for (int column = 0; column < picture.width; ++column) {
            if (picture.isBright(column, row)) {
                low = {std::min(low.x, float(column)), std::min(low.y, float(row))};
                high = {std::max(high.x, float(column + 1)), std::max(high.y, float(row + 1))};
            }
        }
    }
    // The pixel that one comes from along an axis, or -1.
    const auto origin = [&](int pixel, float Vec2::* axis, float extent) {
        const double count = size.*axis;
        const double middle = (low.*axis + high.*axis) / 2;
        double away = pixel + 0.5 - middle - placement.shift.*axis * count / extent;
        away -= arena.wraps() ? count * std::round(away / count) : 0;
        const double from = std::floor(middle + away / placement.scale);
        const bool isWithin = arena.wraps() ? std::abs(away) <= placement.scale * count / 2
                                            : from >= 0 && from < count;
        return isWithin ? int(from - count * std::floor(from / count)) : -1;
    };
    std::vector<int> columns(size_t(picture.width));
    for (int column = 0; column < picture.width; ++column) {
        columns[size_t(column)] = origin(column, &Vec2::x, arena.width);
    }
    Picture placed{picture.width, picture.height};
    for (int row = 0; row < picture.height; ++row) {
        const int from = origin(row, &Vec2::y, arena.height);
        for (const int column : columns) {
            placed.levels.push_back(
                from < 0 || column < 0
                    ? 0
                    : picture.levels[size_t(from) * columns.size() + size_t(column)]);
        }
    }
    return placed;
}

void require(bool valid, const std::string& message)
{
    if (!valid) {
        throw InputError("%1", message);
    }
}

} // namespace

void Area::check() const
{
    const auto near = [](Vec2 place) {
        return std::abs(place.x) <= farthest && std::abs(place.y) <= farthest;
    };
    const auto strokeIsNear = [&](const Obstacle& stroke) {
        return near(stroke.from) && near(stroke.to) && near({stroke.radius});
    };
    require(std::ranges::all_of(points, near) && std::ranges::all_of(strokes, strokeIsNear) &&
                near({radius}),
            filled(Text::tr("a zone's coordinates must be within %1"), farthest));
    require(edge >= 0 && edge <= farthest,
            filled(Text::tr("%1 must be from %2 to %3, not %4"), "edge", 0, farthest, edge));
    require((form == Form::Picture) == (picture != nullptr) &&
                (form == Form::Painted || strokes.empty()) &&
                (form < Form::Painted || points.empty()),
            Text::tr("a command is invalid"));
    switch (form) {
    case Form::Rect:
        return require(points.size() == 2 && points[0].x < points[1].x && points[0].y < points[1].y,
                       Text::tr("a rectangle is [left, top, right, bottom], with left less than "
                                "right and top less than bottom"));
    case Form::Disc:
        return require(points.size() == 1 && radius > 0,
                       Text::tr("a disc is [x, y, radius], with a radius above 0"));
    case Form::Polygon:
        require(points.size() >= 3 && points.size() <= maxCorners,
                filled(Text::tr("a polygon has from 3 to %1 corners, each written [x, y]"),
                       maxCorners));
        require(!sidesCross(points), Text::tr("this polygon is no area, because its sides cross"));
        return require(signedSize() != 0,
                       Text::tr("this polygon is no area, because its corners are on one line"));
    case Form::Painted:
        return require(!strokes.empty() && strokes.size() <= maxStrokes &&
                           strokes.front().radius > 0,
                       filled(Text::tr("a painted zone has from 1 to %1 strokes, each written [x1, "
                                       "y1, x2, y2, radius], and the first cannot erase"),
                              maxStrokes));
    default:
        require(form == Form::Picture, Text::tr("a command is invalid"));
    }
}

void Area::move(Vec2 offset)
{
    for (Vec2& point : points) {
        point += offset;
    }
    for (Obstacle& stroke : strokes) {
        stroke = {stroke.from + offset, stroke.to + offset, stroke.radius};
    }
}

Area Area::placed(Placement placement, const Arena& arena) const
{
    Area area = *this;
    if (placement == Placement()) {
        return area;
    }
    if (picture) {
        area.picture = std::make_shared<const Picture>(placedPicture(*picture, placement, arena));
        return area;
    }
    const PlacedArea bounds(area, arena);
    const auto scaled = [&, middle = (bounds.low() + bounds.high()) / 2](Vec2 place) {
        return placement.scale == 1 ? place : middle + (place - middle) * placement.scale;
    };
    std::ranges::transform(points, area.points.begin(), scaled);
    for (Obstacle& stroke : area.strokes) {
        stroke = {scaled(stroke.from), scaled(stroke.to), stroke.radius * placement.scale};
    }
    area.radius *= placement.scale;
    area.move(placement.shift);
    return area;
}

double Area::signedSize() const
{
    double twice = 0;
    for (size_t corner = 2; corner < points.size(); ++corner) {
        twice += cross(points[corner - 1] - points[0], points[corner] - points[0]);
    }
    return twice / 2;
}

bool Area::operator==(const Area& other) const
{
    return form == other.form && points == other.points && radius == other.radius &&
           strokes == other.strokes && edge == other.edge &&
           (picture == other.picture || (picture && other.picture && *picture == *other.picture));
}

PlacedArea::PlacedArea(Area area, const Arena& arena)
    : m_area(std::move(area)), m_arena(arena), m_high{arena.width, arena.height}
{
    if (m_area.form == Area::Form::Picture) {
        fadePicture();
        return;
    }
    m_low = Vec2{4, 4} * Area::farthest;
    m_high = -m_low;
    const auto include = [this](Vec2 place, float radius) {
        m_low = {std::min(m_low.x, place.x - radius), std::min(m_low.y, place.y - radius)};
        m_high = {std::max(m_high.x, place.x + radius), std::max(m_high.y, place.y + radius)};
    };
    for (const Vec2 point : m_area.points) {
        include(point, m_area.radius);
    }
    for (const Obstacle& stroke : m_area.strokes) {
        if (stroke.radius > 0) {
            include(stroke.from, stroke.radius);
            include(stroke.to, stroke.radius);
        }
    }
}

// Each pixel lights its neighbours a little less, in sweeps down and up the picture.
void PlacedArea::fadePicture()
{
    const Picture& picture = *m_area.picture;
    m_pixels = {picture.width, picture.height, float(picture.width) / m_arena.width,
                float(picture.height) / m_arena.height, m_arena.wraps()};
    if (m_area.edge == 0) {
        m_faded = picture.levels;
        return;
    }
    std::vector<float> light(picture.levels.begin(), picture.levels.end());
    const Vec2 loss = Vec2{1 / m_pixels.perX, 1 / m_pixels.perY} * (255 / m_area.edge);
    const std::array<std::tuple<int, int, float>, 4> earlier{
        {{-1, 0, loss.x}, {-1, -1, length(loss)}, {0, -1, loss.y}, {1, -1, length(loss)}}};
    const auto within = [this](int index, int size) {
        return m_pixels.wraps ? (index + size) % size : std::clamp(index, 0, size - 1);
    };
    for (int sweep = 0; sweep < (m_pixels.wraps ? 4 : 2); ++sweep) {
        const int sign = sweep % 2 == 0 ? 1 : -1;
        for (size_t done = 0; done < light.size(); ++done) {
            const int pixel = int(sign > 0 ? done : light.size() - 1 - done);
            for (const auto& [across, down, lost] : earlier) {
                const int other =
                    within(pixel / picture.width + sign * down, picture.height) * picture.width +
                    within(pixel % picture.width + sign * across, picture.width);
                light[size_t(pixel)] = std::max(light[size_t(pixel)], light[size_t(other)] - lost);
            }
        }
    }
    m_faded.assign(light.begin(), light.end());
}

bool PlacedArea::holds(Vec2 place) const
{
    return m_faded.empty()
               ? distance(place) <= 0
               : m_area.picture->isBright(m_pixels.columnOf(place.x), m_pixels.rowOf(place.y));
}

float PlacedArea::weight(Vec2 place) const
{
    return m_faded.empty() ? weightAt(distance(place))
                           : float(m_faded[size_t(m_pixels.cellOf(place))]) / 255;
}

float PlacedArea::weightAt(float distance) const
{
    if (distance <= 0) {
        return 1;
    }
    return distance < m_area.edge ? 1 - distance / m_area.edge : 0;
}

float PlacedArea::distance(Vec2 place) const
{
    if (!m_arena.wraps()) {
        return distanceUnwrapped(place);
    }
    // The nearest image of the place is the only one that matters, unless the area reaches more
    // than half way round.
    const Vec2 middle = (m_low + m_high) / 2;
    const Vec2 nearest{place.x - m_arena.width * nearestWhole((place.x - middle.x) / m_arena.width),
                       place.y -
                           m_arena.height * nearestWhole((place.y - middle.y) / m_arena.height)};
    float least = distanceUnwrapped(nearest);
    if (m_area.form == Area::Form::Polygon || m_area.form == Area::Form::Painted) {
        const Vec2 round{std::copysign(m_arena.width, middle.x - nearest.x),
                         std::copysign(m_arena.height, middle.y - nearest.y)};
        for (const Vec2 shift : {Vec2{round.x, 0}, Vec2{0, round.y}, round}) {
            least = std::min(least, distanceUnwrapped(nearest + shift));
        }
    }
    return least;
}

float PlacedArea::distanceUnwrapped(Vec2 place) const
{
    const float fromBox = boxDistance(m_low, m_high, place);
    if (m_area.form == Area::Form::Rect || fromBox > m_area.edge + (m_high.x - m_low.x) / 8) {
        return fromBox;
    }
    if (m_area.form == Area::Form::Disc) {
        return length(place - m_area.points[0]) - m_area.radius;
    }
    return m_area.form == Area::Form::Polygon ? polygonDistance(m_area.points, place)
                                              : paintedDistance(m_area.strokes, place);
}

std::pair<std::vector<Vec2>, Vec2> PlacedArea::spots() const
{
    const int side = m_faded.empty() ? 128 : 512;
    const Vec2 low = m_arena.wraps() ? m_low : Vec2{std::max(m_low.x, 0.F), std::max(m_low.y, 0.F)};
    const Vec2 high = m_arena.wraps() ? low + Vec2{m_arena.width, m_arena.height}
                                      : Vec2{m_arena.width, m_arena.height};
    const Vec2 spacing =
        Vec2{std::min(high.x, m_high.x) - low.x, std::min(high.y, m_high.y) - low.y} / float(side);
    std::vector<Vec2> found;
    for (int row = 0; row < side && spacing.x > 0 && spacing.y > 0; ++row) {
        for (int column = 0; column < side; ++column) {
            Vec2 spot =
                low + Vec2{(float(column) + 0.5F) * spacing.x, (float(row) + 0.5F) * spacing.y};
            spot = m_arena.wraps() ? m_arena.confined(spot) : spot;
            if (m_arena.contains(spot) && holds(spot)) {
                found.push_back(spot);
            }
        }
    }
    return {std::move(found), spacing};
}

} // namespace biotope
