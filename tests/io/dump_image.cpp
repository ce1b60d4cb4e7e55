// Prints "width height bytes-per-pixel" and then the pixels that read_image() gives.
#include <iostream>

#include "io/image_file.h"

int main(int argc, char** argv) try {
  if (argc != 2) throw std::invalid_argument("usage: dump_image IMAGE");
  sinter::Image image = sinter::read_image(sinter::InputFile(argv[1]));
  std::cout << image.width() << ' ' << image.height() << ' '
            << sinter_pixel_size(image.pixel_format()) << '\n';
  std::cout.write(reinterpret_cast<const char*>(image.bytes().data()),
                  static_cast<std::streamsize>(image.bytes().size()));
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
