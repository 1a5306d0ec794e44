// The slime's rule in docs/models.md. An agent is its place, its heading and its species.

layout(std430, binding = 3) buffer Trail { int trail[]; };
layout(std430, binding = 4) buffer Extra { float moving[]; };
layout(std430, binding = 5) buffer Next { int next[]; }; // Arrivals in each cell, then the new trail.
layout(std430, binding = 6) buffer Occupants { int occupants[]; };

uniform int channels;
uniform float sensorDistance;
uniform vec2 sensorTurn;
uniform float rotation;
uniform float avoidance;
uniform int crowding;
uniform int deposit;
uniform float given;
uniform float faded;

void countParticle(int row)
{
    if (row < total) {
        atomicAdd(occupants[cellOf(agents[row].xy)], 1);
    }
}

float sense(vec2 place, vec2 facing, int species)
{
    vec2 sensor = place + facing * sensorDistance;
    bool outside = any(lessThan(sensor, vec2(0.0))) || any(greaterThanEqual(sensor, arenaSize));
    if ((outside && shape != torus) || firstHit(place, sensor - place) != vec2(0.0)) {
        return 0.0;
    }
    int cell = cellOf(wrapped(sensor));
    float sum = 0.0;
    for (int channel = 0; channel < channels; ++channel) {
        sum += (channel == species ? 1.0 : -avoidance) * float(trail[channel * columns * rows + cell]);
    }
    return sum;
}

void crawl(int row)
{
    if (row >= total) {
        return;
    }
    vec2 place = agents[row].xy;
    float heading = agents[row].z;
    int species = int(agents[row].w);
    vec2 facing = direction(heading);
    vec2 draws = uniforms(ids[row]);
    float left = sense(place, rotated(facing, sensorTurn * vec2(1.0, -1.0)), species);
    float right = sense(place, rotated(facing, sensorTurn), species);
    if (max(left, right) > sense(place, facing, species)) {
        heading += right > left || (right == left && draws.x > 0.5) ? rotation : -rotation;
    }

    vec2 wanted = direction(heading);
    vec2 ahead = place + wanted * speed * dt;
    int cell = cellOf(shape == torus ? wrapped(ahead) : ahead);
    bool free = crowding == 0 || min(occupants[cell], 255) - int(cell == cellOf(place)) < crowding;
    moving[row] = float(free);
    if (!free) {
        agents[row].z = (draws.y - 0.5) * fullTurn;
        return;
    }
    facing = wanted;
    place = moved(place, wanted * speed * dt, facing);
    if (facing == wanted) {
        atomicAdd(next[species * columns * rows + cellOf(place)], 1);
    } else {
        heading = atan(facing.y, facing.x);
    }
    agents[row].xyz = vec3(place, heading - fullTurn * round(heading / fullTurn));
}

void lay(int index)
{
    if (index < total && next[index] > 0 && deposit > 0) {
        trail[index] = min(trail[index] + min(next[index], fullCell / deposit + 1) * deposit, fullCell);
    }
}

bool isOpen(ivec2 cell)
{
    if (wallBlocks == 1 && shape != circle) { // No walls.
        return true;
    }
    vec2 middle = (vec2(cell) + 0.5) / cellsPerUnit;
    return inArena(middle) && nearestWall(middle, 0.0).z >= 0.0;
}

void spread(int index)
{
    if (index >= total) {
        return;
    }
    ivec2 size = ivec2(columns, rows);
    ivec2 cell = ivec2(index % columns, index / columns % rows);
    int first = index - cell.y * columns - cell.x;
    int units = trail[index];
    int gift = int(float(units) * given);
    for (int near = 0; near < 9; ++near) {
        ivec2 other = cell + ivec2(near % 3, near / 3) - 1;
        other = shape == torus ? (other + size) % size : clamp(other, ivec2(0), size - 1);
        if (isOpen(other)) {
            units += int(float(trail[first + other.y * columns + other.x]) * given) - gift;
        }
    }
    units -= int(float(units) * faded) + int(faded > 0.0);
    next[index] = isOpen(cell) ? clamp(units, 0, fullCell) : 0;
}
