find_path(SINTER_STB_INCLUDE_DIR stb_dxt.h PATH_SUFFIXES stb REQUIRED)

add_executable(sinter_bench
  classes.cpp corpus.cpp cpu.cpp gpu.cpp gpu_timer.cpp main.cpp mips.cpp options.cpp peers.cpp
  pipeline_statistics.cpp routes.cpp score.cpp task.cpp)
sinter_configure_target(sinter_bench)
set_target_properties(sinter_bench PROPERTIES
  UNITY_BUILD ON OUTPUT_NAME sinter-bench RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_include_directories(sinter_bench SYSTEM PRIVATE ${SINTER_STB_INCLUDE_DIR})
target_link_libraries(sinter_bench PRIVATE
  sinter::io sinter::vulkan CLI11::CLI11 fmt::fmt astcenc::astcenc)

foreach(bytes 8 16)
  sinter_embed_shader(sinter_bench floor${bytes} ${CMAKE_CURRENT_SOURCE_DIR}/floor.comp
    FLAGS -DBLOCK_BYTES=${bytes})
endforeach()
sinter_embed_codec(sinter_bench unpack bench/unpack.h 4 false 0 16 0)
sinter_embed_codec(sinter_bench unpack_floats bench/unpack.h 3 false 1 16 0)
