#include "ui/edit/zones/handles.h"

namespace biotope {

std::vector<Vec2> handlesOf(const Area& area)
{
    const std::vector<Vec2>& points = area.points;
    if (area.form == Area::Form::Rect) {
        return {points[0], {points[1].x, points[0].y}, points[1], {points[0].x, points[1].y}};
    }
    if (area.form == Area::Form::Disc) {
        const Vec2 across{area.radius, 0};
        const Vec2 down{0, area.radius};
        return {points[0] + across, points[0] + down, points[0] - across, points[0] - down};
    }
    std::vector<Vec2> handles = points;
    for (size_t corner = 0; corner < points.size(); ++corner) {
        handles.push_back((points[corner] + points[(corner + 1) % points.size()]) / 2);
    }
    return handles;
}

Area withHandleAt(Area area, size_t handle, Vec2 place)
{
    if (area.form == Area::Form::Rect) {
        area.points = rectangleBetween(handlesOf(area)[(handle + 2) % 4], place).points;
    } else if (area.form == Area::Form::Disc) {
        area.radius = length(place - area.points[0]);
    } else if (handle < area.points.size()) {
        area.points[handle] = place;
    } else {
        area.points.insert(area.points.begin() + std::ptrdiff_t(handle - area.points.size() + 1),
                           place);
    }
    return area;
}

Area rectangleBetween(Vec2 one, Vec2 other)
{
    return {.points = {{std::min(one.x, other.x), std::min(one.y, other.y)},
                       {std::max(one.x, other.x), std::max(one.y, other.y)}}};
}

} // namespace biotope
