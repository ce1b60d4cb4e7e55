/* example-terrain [PICTURE.png [SIDE [RUNS]]]
 * Splats a terrain's texture in three ways, and times each: uncompressed, with a separate pass that
 * encodes, and fused, where the uncompressed texels never reach memory. */
#include <sinter/vulkan.h>
#include <stdio.h>
#include <stdlib.h>

#include "engine.h"
#include "example_terrain_spirv.h"

enum { kMaterialSide = 512, kMaterialLayers = 5, kMostRuns = 4096 };

typedef enum Path { kUncompressed, kSeparate, kFused, kPathCount } Path;

typedef struct Terrain {
  uint32_t side;
  Image materials, uncompressed;
  Image scratch; /* For the blocks, if no shader may write the compressed image. */
  Shader draw, draw_and_encode;
  VkImageCreateInfo info;
  VkImage compressed;
  sinter_vulkan_recorder* recorder;
  sinter_vulkan_target* target;
} Terrain;

static Image make_materials(Engine* engine) {
  const Image image = create_render_target(engine, VK_FORMAT_R8G8B8A8_UNORM, kMaterialSide,
                                           kMaterialSide, kMaterialLayers);
  VkCommandBuffer commands = begin_frame(engine);
  transition(commands, image.handle, kDiscard, kDrawn);
  dispatch(engine, create_shader(engine, spirv_materials, sizeof spirv_materials, 0),
           (Dispatch){image.view, {0}, NULL, 0, kMaterialSide, kMaterialSide, kMaterialLayers});
  transition(commands, image.handle, kDrawn, kSampled);
  end_frame(engine);
  return image;
}

static Terrain create_terrain(Engine* engine, uint32_t side) {
  Terrain terrain = {.side = side, .recorder = create_recorder(engine)};
  const bool is_astc =
      (sinter_vulkan_recorder_features(terrain.recorder) & SINTER_FEATURE_BPTC) == 0;
  terrain.materials = make_materials(engine);
  terrain.uncompressed = create_render_target(engine, VK_FORMAT_R8G8B8A8_UNORM, side, side, 1);
  terrain.draw = create_shader(engine, spirv_uncompressed, sizeof spirv_uncompressed, 0);
  terrain.draw_and_encode = create_shader(engine, spirv_fused, sizeof spirv_fused, is_astc);
  terrain.info =
      image_info(is_astc ? VK_FORMAT_ASTC_4x4_UNORM_BLOCK : VK_FORMAT_BC7_UNORM_BLOCK, side, side);
  CHECK(sinter_vulkan_prepare_image(terrain.recorder, &terrain.info, &error));
  terrain.compressed = create_image(engine, &terrain.info);
  CHECK(sinter_vulkan_create_target(terrain.recorder, terrain.compressed, &terrain.info,
                                    &terrain.target, &error));
  if (sinter_vulkan_target_block_view(terrain.target, 0, 0) == VK_NULL_HANDLE) {
    terrain.scratch =
        create_render_target(engine, VK_FORMAT_R32G32B32A32_UINT, side / 4, side / 4, 1);
  }
  return terrain;
}

static void splat(Engine* engine, const Terrain* terrain, Shader shader, VkImageView result,
                  uint32_t invocations) {
  const float texel_size = 1 / (float)terrain->side;
  dispatch(engine, shader,
           (Dispatch){result,
                      {terrain->materials.view},
                      &texel_size,
                      sizeof texel_size,
                      invocations,
                      invocations,
                      1});
}

static void splat_and_encode(Engine* engine, const Terrain* terrain) {
  const uint32_t blocks = terrain->side / 4;
  const Image* scratch = &terrain->scratch;
  if (scratch->handle == VK_NULL_HANDLE) {
    splat(engine, terrain, terrain->draw_and_encode,
          sinter_vulkan_target_block_view(terrain->target, 0, 0), blocks);
    return;
  }
  VkCommandBuffer commands = engine->commands[engine->frame];
  const VkImageCopy copy = {.srcSubresource = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1},
                            .dstSubresource = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1},
                            .extent = {blocks, blocks, 1}};
  transition(commands, scratch->handle, kDiscard, kDrawn);
  splat(engine, terrain, terrain->draw_and_encode, scratch->view, blocks);
  transition(commands, scratch->handle, kDrawn, kCopiedFrom);
  vkCmdCopyImage(commands, scratch->handle, kCopiedFrom.layout, terrain->compressed,
                 kCopiedTo.layout, 1, &copy);
}

static void record_path(Engine* engine, const Terrain* terrain, Path path) {
  VkCommandBuffer commands = engine->commands[engine->frame];
  if (path != kFused) {
    transition(commands, terrain->uncompressed.handle, kDiscard, kDrawn);
    splat(engine, terrain, terrain->draw, terrain->uncompressed.view, terrain->side / 2);
    transition(commands, terrain->uncompressed.handle, kDrawn, kSampled);
  }
  if (path == kUncompressed) return;

  const sinter_vulkan_access written = sinter_vulkan_target_access(terrain->target);
  transition(commands, terrain->compressed, kDiscard, written);
  if (path == kFused) {
    splat_and_encode(engine, terrain);
  } else {
    sinter_vulkan_record_desc encode = sinter_vulkan_default_record_desc();
    encode.source.views = &terrain->uncompressed.view;
    encode.source.pixel_format = VK_FORMAT_R8G8B8A8_UNORM;
    encode.source.width = encode.source.height = terrain->side;
    encode.destination.target = terrain->target;
    encode.quality = 0;
    encode.ignore_alpha = true;
    CHECK(sinter_vulkan_record(terrain->recorder, commands, &encode, &error));
  }
  transition(commands, terrain->compressed, written, kSampled);
}

static int by_size(const void* a, const void* b) {
  return (*(const double*)a > *(const double*)b) - (*(const double*)a < *(const double*)b);
}

/* The paths take turns, so that all see the same clock speed. Gives each one's median. */
static void time_paths(Engine* engine, const Terrain* terrain, uint32_t runs,
                       double microseconds[kPathCount]) {
  const VkQueryPoolCreateInfo info = {.sType = VK_STRUCTURE_TYPE_QUERY_POOL_CREATE_INFO,
                                      .queryType = VK_QUERY_TYPE_TIMESTAMP,
                                      .queryCount = kPathCount + 1};
  VkQueryPool queries;
  check_vulkan(vkCreateQueryPool(engine->device, &info, NULL, &queries));
  destroy_on_close(engine, VK_OBJECT_TYPE_QUERY_POOL, (uint64_t)queries);
  static double times[kPathCount][kMostRuns];
  for (uint32_t run = 0; run < runs; ++run) {
    VkCommandBuffer commands = begin_frame(engine);
    sinter_vulkan_begin_frame(terrain->recorder);
    vkCmdResetQueryPool(commands, queries, 0, kPathCount + 1);
    for (Path path = kUncompressed; path <= kPathCount; ++path) {
      vkCmdWriteTimestamp(commands, VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, queries, path);
      if (path < kPathCount) record_path(engine, terrain, path);
    }
    end_frame(engine);
    check_vulkan(vkDeviceWaitIdle(engine->device));
    uint64_t ticks[kPathCount + 1];
    check_vulkan(vkGetQueryPoolResults(engine->device, queries, 0, kPathCount + 1, sizeof ticks,
                                       ticks, sizeof ticks[0], VK_QUERY_RESULT_64_BIT));
    for (int path = 0; path < kPathCount; ++path) {
      times[path][run] =
          (double)(ticks[path + 1] - ticks[path]) * engine->properties.limits.timestampPeriod / 1e3;
    }
  }
  for (int path = 0; path < kPathCount; ++path) {
    qsort(times[path], runs, sizeof times[0][0], by_size);
    microseconds[path] = times[path][runs / 2];
  }
}

int main(int argc, char** argv) {
  const uint32_t side = number_argument(argc, argv, 2, 16384, 4096);
  const uint32_t runs = number_argument(argc, argv, 3, kMostRuns, 1000);
  if (side % 32 != 0) fail("the side is not a multiple of 32");
  Engine engine;
  open_engine(&engine, NULL, 0);
  const Terrain terrain = create_terrain(&engine, side);

  double times[kPathCount];
  time_paths(&engine, &terrain, runs, times);
  printf("Uncompressed:  %10.1f us, 4 bytes of traffic a pixel\n", times[kUncompressed]);
  printf("Separate pass: %10.1f us, 9 bytes\n", times[kSeparate]);
  printf("Fused:         %10.1f us, 1 byte\n", times[kFused]);
  printf("Fused is %.2f times as fast as the separate pass, and %.2f times as uncompressed\n",
         times[kSeparate] / times[kFused], times[kUncompressed] / times[kFused]);

  begin_frame(&engine); /* The fused path wrote the texture last. */
  save_texture(&engine, sinter_vulkan_target_view(terrain.target), &terrain.info, false,
               argc > 1 ? argv[1] : "terrain.png");
  sinter_vulkan_destroy_target(terrain.target);
  sinter_vulkan_destroy_recorder(terrain.recorder);
  close_engine(&engine);
  return 0;
}
