/* Writes every frame of the GIF on standard input as raw RGBA, as stb_image reads it. */
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_GIF
#include <stb/stb_image.h>

int main(void) {
    static unsigned char gif[1 << 24];
    int length = fread(gif, 1, sizeof gif, stdin), *delays, width, height, frames, channels;
    unsigned char *pixels = stbi_load_gif_from_memory(gif, length, &delays, &width, &height, &frames, &channels, 4);
    if (!pixels) {
        fprintf(stderr, "stb_image: %s\n", stbi_failure_reason());
        return 1;
    }
    fwrite(pixels, 4, (size_t)width * height * frames, stdout);
}
