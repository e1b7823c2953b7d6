#version 330 core
// Flat pictures on the play plane.

uniform mat4 matrix;
uniform vec4 keep; // the drawn side of a split screen, as a plane in clip space

layout(location = 0) in vec2 position;
layout(location = 1) in vec4 color;
layout(location = 2) in vec2 texture_point;

flat out vec4 tint;
noperspective out vec2 texel;

void main() {
    gl_Position = matrix * vec4(position, 0.0, 1.0);
    gl_ClipDistance[0] = dot(keep, gl_Position);
    tint = vec4(color.rgb * color.a, color.a);
    texel = texture_point;
}
