// The flock's formula in docs/models.md. An agent is its place and its velocity.

layout(std430, binding = 3) buffer Starts { uint starts[]; }; // Counts, until they are scanned.
layout(std430, binding = 4) buffer Extra { uint extra[]; };   // A rank in the cell, then a density.
layout(std430, binding = 5) buffer Sorted { vec4 sorted[]; };
layout(std430, binding = 6) buffer Origins { int origins[]; };
layout(std430, binding = 7) buffer Members { uvec2 members[]; }; // Each cell's ids, in any order.

uniform float sight;
uniform float separation;
uniform float alignment;
uniform float cohesion;
uniform float kick;

void countBoid(int row)
{
    if (row < total) {
        extra[row] = atomicAdd(starts[cellOf(agents[row].xy)], 1u);
    }
}

void listBoid(int row)
{
    if (row < total) {
        members[starts[cellOf(agents[row].xy)] + extra[row]] = ids[row];
    }
}

void scatterBoid(int row)
{
    if (row < total) {
        int cell = cellOf(agents[row].xy);
        uvec2 id = ids[row];
        uint slot = starts[cell];
        for (uint other = slot, end = starts[cell + 1]; other < end; ++other) {
            uvec2 rival = members[other];
            slot += uint(rival.y < id.y || (rival.y == id.y && rival.x < id.x));
        }
        sorted[slot] = agents[row];
        origins[slot] = row;
    }
}

float skirt(float far, float radius) { return smoothstep(0.0, 1.0, skirtSlope * (1.0 - far / radius)); }

struct Sums { float weight; vec2 velocity; vec2 offset; vec2 crowding; };

void addCells(int first, int end, vec2 place, vec2 heading, bool nearWall, inout Sums sums)
{
    for (uint other = starts[first], last = starts[end]; other < last; ++other) {
        vec4 boid = sorted[other];
        vec2 offset = boid.xy - place;
        if (shape == torus) {
            offset -= arenaSize * round(offset / arenaSize);
        }
        float squared = dot(offset, offset);
        if (squared < sight * sight && squared > minSquaredDistance &&
            !(nearWall && firstHit(place, offset) != vec2(0.0))) {
            float far = sqrt(squared);
            float weight = skirt(far, sight) * (sideWeight + aheadWeight * dot(heading, offset) / far);
            sums.weight += weight;
            sums.velocity += weight * boid.zw;
            sums.offset += weight * offset;
            sums.crowding += skirt(far, personalShare * sight) / squared * offset;
        }
    }
}

// The first of the three cells around one, and how many there are: none twice on a small torus.
ivec2 stretch(int middle, int size)
{
    return shape == torus ? ivec2((middle - 1 + size) % size, min(3, size))
                          : ivec2(max(middle - 1, 0), min(middle + 1, size - 1) - max(middle - 1, 0) + 1);
}

Sums sumNeighbours(vec2 place, vec2 heading)
{
    Sums sums = Sums(0.0, vec2(0.0), vec2(0.0), vec2(0.0));
    bool nearWall = nearestWall(place, sight).z < sight;
    ivec2 wide = stretch(cellAt(place).x, columns);
    ivec2 down = stretch(cellAt(place).y, rows);
    for (int row = down.x; row < down.x + down.y; ++row) {
        int start = row % rows * columns;
        addCells(start + wide.x, start + min(wide.x + wide.y, columns), place, heading, nearWall, sums);
        if (wide.x + wide.y > columns) {
            addCells(start, start + wide.x + wide.y - columns, place, heading, nearWall, sums);
        }
    }
    return sums;
}

void steerBoid(int slot)
{
    if (slot >= total) {
        return;
    }
    int row = origins[slot];
    vec2 place = sorted[slot].xy;
    vec2 velocity = sorted[slot].zw;
    Sums sums = sumNeighbours(place, unit(velocity));
    vec2 steer = (alignment * (sums.velocity - sums.weight * velocity) +
                  cohesion * speed / sight * sums.offset) / max(sums.weight, 1.0) -
                 separation * speed * separationGain * sight * sums.crowding;

    vec3 wall = nearestWall(place, wallSights * sight);
    steer += unit(wall.xy) * min(1.0, 1.0 - wall.z / (wallSights * sight)) * wallGain * speed;
    if (shape == circle) {
        vec2 inward = 0.5 * arenaSize - place;
        float depth = max(2.0 * length(inward) / arenaRadius() - 1.0, 0.0);
        steer += unit(inward) * depth * depth * rimGain * speed * speed / arenaRadius();
    }

    vec2 draws = uniforms(ids[row]);
    velocity += steeringRate * dt * steer + kick * sqrt(draws.y) * direction(fullTurn * draws.x);
    velocity = unit(velocity) * min(mix(length(velocity), speed, relaxingRate * dt), topSpeeds * speed);
    place = moved(place, velocity * dt, velocity);
    agents[row] = vec4(place, velocity);
    extra[row] = floatBitsToUint(sums.weight);
}
