uniform vec2 viewport;

out vec2 fromMiddle;

void main()
{
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    fromMiddle = corner * vec2(0.5, -0.5) * viewport;
    gl_Position = vec4(corner, 0.0, 1.0);
}
