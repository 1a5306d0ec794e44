#pragma once

#include "core/space/cells.h"
#include "core/space/obstacles.h"

#include <memory>
#include <vector>

namespace biotope {

/// Brightness from 0 to 255, in rows from the top.
struct Picture {
    static constexpr int maxSide = 1024;
    /// From this brightness on, a pixel is part of the area itself.
    static constexpr std::uint8_t bright = 128;

    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> levels;

    /// False beyond the picture.
    bool isBright(int column, int row) const
    {
        return column >= 0 && column < width && row >= 0 && row < height &&
               levels[size_t(row) * size_t(width) + size_t(column)] >= bright;
    }
    bool operator==(const Picture&) const = default;
};

/// An area is scaled about its middle, and then shifted.
struct Placement {
    Vec2 shift;
    float scale = 1;

    bool operator==(const Placement&) const = default;
};

/// A part of the ground, as a user describes it.
struct Area {
    enum class Form : std::uint8_t { Rect, Disc, Polygon, Painted, Picture };
    static constexpr size_t maxCorners = 1000;
    static constexpr size_t maxStrokes = 2000;
    static constexpr float farthest = 2e6;

    Form form = Form::Rect;
    /// A rectangle's top left and bottom right, a disc's centre, or a polygon's corners.
    std::vector<Vec2> points;
    float radius = 0;
    std::vector<Obstacle> strokes;          ///< In the order of painting. A negative radius erases.
    std::shared_ptr<const Picture> picture; ///< It covers the arena.
    float edge = 0;                         ///< It fades out over this distance beyond its border.

    /// An InputError unless it is an area.
    void check() const;
    void move(Vec2 offset);
    /// Its soft edge keeps its width.
    Area placed(Placement placement, const Arena& arena) const;
    /// Of a polygon: positive if its corners run clockwise on the screen.
    double signedSize() const;
    bool operator==(const Area& other) const;
};

/// An area in an arena. On a torus, what lies past one side comes in at the other.
class PlacedArea {
public:
    PlacedArea(Area area, const Arena& arena);

    const Area& area() const { return m_area; }
    /// The corners of a rectangle around it, without its soft edge.
    Vec2 low() const { return m_low; }
    Vec2 high() const { return m_high; }

    /// Whether a place is in the area itself, and not only in its soft edge.
    bool holds(Vec2 place) const;
    /// 1 inside, and falling to 0 across the soft edge. A picture's is its brightness.
    float weight(Vec2 place) const;
    /// Negative inside, and never further from 0 than the border is. Not for a picture.
    float distance(Vec2 place) const;
    float weightAt(float distance) const;
    /// Some places, evenly spread, that it holds within the arena, and how far apart they are.
    std::pair<std::vector<Vec2>, Vec2> spots() const;

private:
    float distanceUnwrapped(Vec2 place) const;
    void fadePicture();

    Area m_area;
    Arena m_arena;
    Vec2 m_low;
    Vec2 m_high;
    Cells m_pixels;
    std::vector<std::uint8_t> m_faded; ///< The picture with its soft edge.
};

} // namespace biotope
