/* Shows that sinter.h is C. */
#include <sinter/sinter.h>

sinter_status encode_white_from_c(uint8_t block[8]) {
  const uint8_t white = 255;
  sinter_encode_desc desc = sinter_default_encode_desc();
  desc.format = SINTER_FORMAT_BC4;
  desc.source = (sinter_image){&white, SINTER_PIXEL_R8, 1, 1, 0};
  desc.blocks = block;
  desc.blocks_size = 8;

  sinter_encoder* encoder = NULL;
  sinter_status status = sinter_create_encoder(NULL, &encoder, NULL);
  if (status == SINTER_OK) status = sinter_encode(encoder, &desc, NULL);
  sinter_destroy_encoder(encoder);
  return status;
}
