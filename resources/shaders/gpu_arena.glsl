// What every compute pass shares: the agents, the arena and its walls, cells and noise. These follow
// core/space and core/agents/context.h. core/gpu/constants.cpp declares the shared numbers.

layout(local_size_x = GROUP_SIZE) in;

layout(std430, binding = 0) buffer Agents { vec4 agents[]; };
layout(std430, binding = 1) readonly buffer Ids { uvec2 ids[]; };
layout(std430, binding = 2) readonly buffer Walls { uint walls[]; };

const float endless = 1e30;

uniform int total; // Of the indices that the pass is called for.
uniform int shape;
uniform vec2 arenaSize;
uniform int columns;
uniform int rows;
uniform vec2 cellsPerUnit;
uniform int wallBlocks;
uniform int noiseFirst;
uniform int noiseSecond;
uniform float dt;
uniform float speed;

vec2 direction(float angle) { return vec2(cos(angle), sin(angle)); }
vec2 rotated(vec2 v, vec2 by) { return vec2(v.x * by.x - v.y * by.y, v.x * by.y + v.y * by.x); }
vec2 unit(vec2 v) { return dot(v, v) > 1e-30 ? v / length(v) : vec2(0.0); }
float across(vec2 a, vec2 b) { return a.x * b.y - a.y * b.x; }
float arenaRadius() { return 0.5 * min(arenaSize.x, arenaSize.y); }
vec2 wrapped(vec2 place) { return place - arenaSize * floor(place / arenaSize); }

ivec2 cellAt(vec2 place)
{
    return ivec2(clamp(place * cellsPerUnit, vec2(0.0), vec2(columns - 1, rows - 1)));
}

int cellOf(vec2 place) { return cellAt(place).y * columns + cellAt(place).x; }

uint mixBits(uint bits)
{
    bits = (bits ^ bits >> 16) * uint(firstMixer);
    bits = (bits ^ bits >> 15) * uint(secondMixer);
    return bits ^ bits >> 16;
}

// The same two numbers that LaneNoise gives the processor.
vec2 uniforms(uvec2 id)
{
    uint both = mixBits(mixBits(id.x ^ uint(noiseFirst)) + id.y + uint(noiseSecond));
    return (vec2(both & 0xffffu, both >> 16) + 0.5) / 65536.0;
}

struct Wall { vec2 from; vec2 to; float radius; };
const uint wallWords = 5u;

// The first word of the walls near a place, and the one after the last.
uvec2 wallsNear(vec2 place)
{
    ivec2 block = clamp(ivec2(place / arenaSize * wallBlocks), 0, wallBlocks - 1);
    int index = block.y * wallBlocks + block.x;
    return uvec2(walls[index], walls[index + 1]);
}

Wall wallAt(uint word)
{
    vec4 ends = uintBitsToFloat(uvec4(walls[word], walls[word + 1], walls[word + 2], walls[word + 3]));
    return Wall(ends.xy, ends.zw, uintBitsToFloat(walls[word + 4]));
}

vec2 offsetFrom(Wall wall, vec2 place)
{
    vec2 axis = wall.to - wall.from;
    float along = clamp(dot(place - wall.from, axis) / max(dot(axis, axis), 1e-30), 0.0, 1.0);
    return place - wall.from - axis * along;
}

float discHit(vec2 toCentre, float radius, vec2 heading)
{
    float slack = radius * radius - across(toCentre, heading) * across(toCentre, heading);
    float ahead = dot(toCentre, heading);
    return slack < 0.0 || ahead < 0.0 ? endless : max(0.0, ahead - sqrt(slack));
}

float hitAlong(Wall wall, vec2 origin, vec2 heading)
{
    float nearest = min(discHit(wall.from - origin, wall.radius, heading),
                        discHit(wall.to - origin, wall.radius, heading));
    vec2 axis = unit(wall.to - wall.from);
    float aside = across(axis, origin - wall.from);
    float closing = aside > 0.0 ? -across(axis, heading) : across(axis, heading);
    if (closing > 0.0) {
        float far = max(0.0, abs(aside) - wall.radius) / closing;
        float along = dot(origin + heading * far - wall.from, axis);
        if (along >= 0.0 && along <= length(wall.to - wall.from)) {
            nearest = min(nearest, far);
        }
    }
    return nearest;
}

// The normal of the first wall on the way, or zero.
vec2 firstHit(vec2 origin, vec2 offset)
{
    vec2 found = vec2(0.0);
    float nearest = length(offset);
    uvec2 near = wallsNear(origin);
    for (uint word = near.x; word < near.y; word += wallWords) {
        float far = hitAlong(wallAt(word), origin, unit(offset));
        if (far < nearest) {
            vec2 normal = unit(offsetFrom(wallAt(word), origin + unit(offset) * far));
            if (dot(normal, offset) < 0.0) {
                nearest = far;
                found = normal;
            }
        }
    }
    return found;
}

// The offset from the nearest wall within `reach`, and the gap to it.
vec3 nearestWall(vec2 place, float reach)
{
    vec3 nearest = vec3(0.0, 0.0, reach);
    uvec2 near = wallsNear(place);
    for (uint word = near.x; word < near.y; word += wallWords) {
        vec2 offset = offsetFrom(wallAt(word), place);
        float gap = length(offset) - wallAt(word).radius;
        nearest = gap < nearest.z ? vec3(offset, gap) : nearest;
    }
    return nearest;
}

bool inArena(vec2 place)
{
    return shape == circle ? length(place - 0.5 * arenaSize) <= arenaRadius()
                           : all(greaterThanEqual(place, vec2(0.0))) && all(lessThan(place, arenaSize));
}

// Where a move ends. The walls and the edge may turn the velocity. It is inside the arena by the
// processor's rounding too, so that copying a world back and forth changes nothing.
vec2 moved(vec2 from, vec2 offset, inout vec2 velocity)
{
    vec2 normal = firstHit(from, offset);
    if (normal != vec2(0.0)) {
        velocity -= normal * 2.0 * min(0.0, dot(velocity, normal));
        return from;
    }
    vec2 to = from + offset;
    if (shape == torus) {
        return clamp(wrapped(to), vec2(0.0), arenaSize * 0.9999999);
    }
    if (shape == box ? inArena(to) : length(to - 0.5 * arenaSize) <= arenaRadius() * 0.999999) {
        return to;
    }
    if (shape == box) {
        // Every two crossings of the arena bring a move back.
        bvec2 far = greaterThan(abs(to - 0.5 * arenaSize), 1.5 * arenaSize);
        vec2 folded = to - 2.0 * arenaSize * round(to / (2.0 * arenaSize));
        velocity = mix(velocity, velocity * sign(folded), far);
        to = mix(to, abs(folded), far);
        bvec2 past = greaterThanEqual(to, arenaSize);
        velocity = mix(mix(velocity, abs(velocity), lessThan(to, vec2(0.0))), -abs(velocity), past);
        to = clamp(mix(abs(to), 2.0 * arenaSize - to, past), vec2(0.0), arenaSize * 0.9999999);
    } else {
        vec2 outward = unit(to - 0.5 * arenaSize);
        float radius = arenaRadius();
        float back = 2.0 * radius - length(to - 0.5 * arenaSize);
        back -= 4.0 * radius * round(back / (4.0 * radius));
        float along = abs(back) <= radius ? back : sign(back) * 2.0 * radius - back;
        to = 0.5 * arenaSize + outward * clamp(along, -radius * 0.999999, radius * 0.999999);
        velocity -= outward * (abs(back) <= radius ? 2.0 : 0.0) * max(0.0, dot(velocity, outward));
    }
    return firstHit(from, to - from) != vec2(0.0) ? from : to;
}
