/* The C API of sinter::vulkan: the encoders of sinter.h as Vulkan compute shaders.
 *
 * It needs Vulkan 1.0 and no optional feature. The loader is opened at run time, so a program that
 * links this library still starts on a machine without one. The conventions are those of sinter.h.
 */
#ifndef SINTER_VULKAN_H
#define SINTER_VULKAN_H

#include <sinter/sinter.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Devices ---- */

/* In order of preference. */
typedef enum sinter_vulkan_device_kind SINTER_ENUM_BASE {
  SINTER_VULKAN_DEVICE_DISCRETE = 0,
  SINTER_VULKAN_DEVICE_INTEGRATED = 1,
  SINTER_VULKAN_DEVICE_VIRTUAL = 2,
  SINTER_VULKAN_DEVICE_OTHER = 3,
  SINTER_VULKAN_DEVICE_SOFTWARE = 4 /* Runs on the CPU, far slower than sinter_encode(). */
} sinter_vulkan_device_kind;

/* "discrete", "integrated", "virtual", "other" or "software"; NULL if `kind` is not one. */
const char* sinter_vulkan_device_kind_name(sinter_vulkan_device_kind kind);

typedef struct sinter_vulkan_device_info {
  char name[256];
  char driver[256]; /* For people to read: "NVIDIA 580.178". */
  sinter_vulkan_device_kind kind;
  uint32_t features; /* The SINTER_FEATURE_* bits that it samples. It encodes every format. */
} sinter_vulkan_device_info;

/* Sets `count` to the number of devices that can run compute shaders, and describes the first
 * `capacity` of them. `devices` may be NULL if `capacity` is 0. Fails with
 * SINTER_ERROR_UNSUPPORTED if there is no loader, no driver or no device; the message says which.
 */
sinter_status sinter_vulkan_list_devices(sinter_vulkan_device_info* devices, uint32_t capacity,
                                         uint32_t* count, sinter_error* error);

/* ---- An encoder on a device of its own: host memory in, host memory out ---- */

#define SINTER_VULKAN_BEST_DEVICE 0xffffffffu

typedef struct sinter_vulkan_encoder_desc {
  uint32_t struct_size;
  /* An index into the list of devices, or SINTER_VULKAN_BEST_DEVICE: the first of the best kind. */
  uint32_t device;
  bool allow_software; /* Whether the best device may be a software one. An index always may. */
  /* What sinter_vulkan_get_pipeline_cache() gave in an earlier run, or NULL. Bytes that are damaged
   * or from another device or driver are ignored. They are not kept after the call. */
  const void* pipeline_cache;
  size_t pipeline_cache_size;
} sinter_vulkan_encoder_desc;

static inline sinter_vulkan_encoder_desc sinter_vulkan_default_encoder_desc(void) {
  sinter_vulkan_encoder_desc desc;
  memset(&desc, 0, sizeof desc);
  desc.struct_size = sizeof desc;
  desc.device = SINTER_VULKAN_BEST_DEVICE;
  return desc;
}

typedef struct sinter_vulkan_encoder sinter_vulkan_encoder;

/* `desc` may be NULL for the defaults. Fails with SINTER_ERROR_UNSUPPORTED if there is no loader,
 * no driver or no allowed device. */
sinter_status sinter_vulkan_create_encoder(const sinter_vulkan_encoder_desc* desc,
                                           sinter_vulkan_encoder** encoder, sinter_error* error);

/* Accepts NULL. No other call on the encoder may be in progress. */
void sinter_vulkan_destroy_encoder(sinter_vulkan_encoder* encoder);

/* Lives as long as the encoder. */
const sinter_vulkan_device_info* sinter_vulkan_encoder_device(const sinter_vulkan_encoder* encoder);

/* Returns when the blocks are written. Calls on one encoder take turns on the device. The first
 * use of a format, level and pixel format builds its pipeline. A refused `desc` writes nothing; a
 * failing device may leave some rows of blocks written.
 *
 * `gpu_seconds`, if not NULL, receives the time that the device spent encoding, transfers excluded,
 * or 0 if it has no timestamps. */
sinter_status sinter_vulkan_encode(sinter_vulkan_encoder* encoder, const sinter_encode_desc* desc,
                                   double* gpu_seconds, sinter_error* error);

/* Saves the pipelines built so far, for `pipeline_cache` in a later run. Sets `size` to the bytes
 * they take, and writes them to `data` if they fit in `capacity`. `data` may be NULL if `capacity`
 * is 0. */
sinter_status sinter_vulkan_get_pipeline_cache(sinter_vulkan_encoder* encoder, void* data,
                                               size_t capacity, size_t* size, sinter_error* error);

/* The bytes that the encoder's device asks for to hold the texture as a sampled image of optimal
 * tiling. It allocates none of them, and `desc->gpu` plays no part. Fails with
 * SINTER_ERROR_UNSUPPORTED if the device cannot sample the format, or not at that size. */
sinter_status sinter_vulkan_get_footprint(const sinter_vulkan_encoder* encoder,
                                          const sinter_footprint_desc* desc, uint64_t* bytes,
                                          sinter_error* error);

#ifdef __cplusplus
}
#endif

#endif
