#version 330 core
// The picture's colours and the tint's are already multiplied by their alphas.

uniform sampler2D picture;

flat in vec4 tint;
noperspective in vec2 texel;

out vec4 pixel;

void main() {
    pixel = tint * texture(picture, texel);
}
