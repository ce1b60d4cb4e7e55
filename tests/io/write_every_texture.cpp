// Fills a folder with textures for other people's readers to check.
#include <iostream>

#include "every_texture.h"

int main(int argc, char** argv) try {
  if (argc != 2) throw std::invalid_argument("usage: write_every_texture FOLDER");
  sinter::test::write_every_texture(argv[1]);
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
