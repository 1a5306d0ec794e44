// The flock's formula in docs/models.md. An agent is its place and its velocity.

layout(std430, binding = 3) buffer Starts { uint starts[]; }; // Counts, until they are scanned.
layout(std430, binding = 4) buffer Extra { uint extra[]; };   // A rank in the cell, then a density.
layout(std430, binding = 5) buffer Sorted { vec4 sorted[]; };   // Then, in a crowd, two of sums for each.
layout(std430, binding = 6) buffer Origins { int origins[]; };  // Then the largest crowd.
layout(std430, binding = 7) buffer Members { uvec2 members[]; }; // Each cell's ids, in any order.

uniform float sight;
uniform float separation;
uniform float alignment;
uniform float cohesion;
uniform float kick;
// A driver may end long loops, so each pass goes through only so many of a boid's neighbours.
uniform int quota;
uniform int skipped; // Those that earlier passes have been through.
uniform int isLastPass;

// The first of the three cells around one, and how many there are: none twice on a small torus.
ivec2 stretchAround(int middle, int size)
{
    return shape == torus ? ivec2((middle - 1 + size) % size, min(3, size))
                          : ivec2(max(middle - 1, 0), min(middle + 1, size - 1) - max(middle - 1, 0) + 1);
}

// The slots of the boids in a stretch of a row: two runs, if it goes round a torus.
ivec4 runsOf(int row, ivec2 wide)
{
    int start = row % rows * columns;
    int beyond = wide.x + wide.y - columns;
    return ivec4(starts[start + wide.x], starts[start + columns + min(beyond, 0)],
                 beyond > 0 ? uvec2(starts[start], starts[start + beyond]) : uvec2(0));
}

void countBoid(int row)
{
    if (row < total) {
        extra[row] = atomicAdd(starts[cellOf(agents[row].xy)], 1u);
    }
    if (row == 0) {
        origins[total] = 0;
    }
}

void listBoid(int row)
{
    if (row < total) {
        members[starts[cellOf(agents[row].xy)] + extra[row]] = ids[row];
        ivec2 cell = cellAt(agents[row].xy);
        ivec2 down = stretchAround(cell.y, rows);
        int crowd = 0;
        for (int line = down.x; line < down.x + down.y; ++line) {
            ivec4 runs = runsOf(line, stretchAround(cell.x, columns));
            crowd += runs.y - runs.x + runs.w - runs.z;
        }
        if (crowd > quota) {
            atomicMax(origins[total], crowd);
        }
    }
}

void scatterBoid(int row)
{
    if (row < total) {
        int cell = cellOf(agents[row].xy);
        uvec2 id = ids[row];
        uint slot = skipped == 0 ? starts[cell] : extra[row];
        uint first = starts[cell] + uint(skipped);
        for (uint other = first, end = min(starts[cell + 1], first + uint(quota)); other < end; ++other) {
            uvec2 rival = members[other];
            slot += uint(rival.y < id.y || (rival.y == id.y && rival.x < id.x));
        }
        if (isLastPass == 0) {
            extra[row] = slot;
            return;
        }
        sorted[slot] = agents[row];
        origins[slot] = row;
    }
}

float skirt(float far, float radius) { return smoothstep(0.0, 1.0, skirtSlope * (1.0 - far / radius)); }

struct Sums { float weight; vec2 velocity; vec2 offset; vec2 crowding; float twins; };

// `passed` counts the boids of the runs before this one.
void addRun(ivec2 run, vec2 place, vec2 velocity, bool nearWall, inout int passed, inout Sums sums)
{
    vec2 heading = unit(velocity);
    int first = run.x + max(skipped - passed, 0);
    int last = min(run.y, run.x + skipped + quota - passed);
    passed += run.y - run.x;
    for (int other = first; other < last; ++other) {
        vec4 boid = sorted[other];
        vec2 offset = boid.xy - place;
        if (shape == torus) {
            offset -= arenaSize * round(offset / arenaSize);
        }
        float squared = dot(offset, offset);
        sums.twins += float(squared <= minSquaredDistance && boid.zw == velocity);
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

Sums sumNeighbours(int slot, vec2 place, vec2 velocity)
{
    vec4 first = skipped == 0 ? vec4(0.0) : sorted[total + 2 * slot];
    vec4 second = skipped == 0 ? vec4(0.0) : sorted[total + 2 * slot + 1];
    Sums sums = Sums(first.x, first.zw, second.xy, second.zw, first.y);
    bool nearWall = nearestWall(place, sight).z < sight;
    ivec2 wide = stretchAround(cellAt(place).x, columns);
    ivec2 down = stretchAround(cellAt(place).y, rows);
    int passed = 0;
    for (int row = down.x; row < down.x + down.y; ++row) {
        ivec4 runs = runsOf(row, wide);
        addRun(runs.xy, place, velocity, nearWall, passed, sums);
        if (runs.w > runs.z) {
            addRun(runs.zw, place, velocity, nearWall, passed, sums);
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
    Sums sums = sumNeighbours(slot, place, velocity);
    if (isLastPass == 0) {
        sorted[total + 2 * slot] = vec4(sums.weight, sums.twins, sums.velocity);
        sorted[total + 2 * slot + 1] = vec4(sums.offset, sums.crowding);
        return;
    }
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
    float parting = sums.twins > 1.0 ? separation * speed * partingGain * steeringRate * dt : 0.0;
    velocity += steeringRate * dt * steer + (kick * sqrt(draws.y) + parting) * direction(fullTurn * draws.x);
    velocity = unit(velocity) * min(mix(length(velocity), speed, relaxingRate * dt), topSpeeds * speed);
    place = moved(place, velocity * dt, velocity);
    agents[row] = vec4(place, velocity);
    extra[row] = floatBitsToUint(sums.weight);
}
