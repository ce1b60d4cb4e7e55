# Compiles compute shaders at build time. Each becomes `const uint32_t spirv_<name>[]`, and a target
# gets all of its own by including <target>_spirv.h.
find_program(SINTER_GLSLANG glslangValidator REQUIRED)
find_program(SINTER_SPIRV_VAL spirv-val REQUIRED)
find_program(SINTER_SPIRV_OPT spirv-opt REQUIRED)
set(SINTER_SPIRV_DIR ${PROJECT_BINARY_DIR}/spirv)
if(NOT CMAKE_BUILD_TYPE STREQUAL Debug)
  set(SINTER_SPIRV_OPTIMISE -Os)
endif()
file(GLOB_RECURSE SINTER_CODEC_FILES CONFIGURE_DEPENDS
  ${PROJECT_SOURCE_DIR}/codecs/*.h ${PROJECT_SOURCE_DIR}/src/vulkan/*.glsl)

# sinter_embed_shader(<target> <name> <source> [FLAGS <glslang flag>...] [DEPENDS <file>...])
function(sinter_embed_shader target name source)
  cmake_parse_arguments(PARSE_ARGV 3 arg "" "" "FLAGS;DEPENDS")
  set(stem ${SINTER_SPIRV_DIR}/${name})
  # glslang's optimiser leaves much code that never runs, which a driver would spend time on.
  if(-Os IN_LIST arg_FLAGS)
    set(prune COMMAND ${SINTER_SPIRV_OPT} --ccp --eliminate-dead-branches --simplify-instructions
      --eliminate-dead-code-aggressive ${stem}.spv -o ${stem}.spv)
  endif()
  add_custom_command(OUTPUT ${stem}.spv ${stem}.h
    COMMAND ${SINTER_GLSLANG} --quiet --target-env vulkan1.0 ${arg_FLAGS} ${source} -o ${stem}.spv
    ${prune}
    COMMAND ${SINTER_SPIRV_VAL} --target-env vulkan1.0 ${stem}.spv
    COMMAND ${CMAKE_COMMAND} -DSTEM=${stem} -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/EmbedWords.cmake
    DEPENDS ${source} ${arg_DEPENDS}
    COMMENT "Compiling ${name}.spv"
    VERBATIM)
  target_sources(${target} PRIVATE ${stem}.h)

  get_property(has_index TARGET ${target} PROPERTY SINTER_SPIRV_INCLUDES SET)
  set_property(TARGET ${target} APPEND PROPERTY SINTER_SPIRV_INCLUDES "#include \"${name}.h\"")
  if(NOT has_index)
    # As system headers, their millions of words are spared clang-tidy.
    target_include_directories(${target} SYSTEM PRIVATE ${SINTER_SPIRV_DIR})
    file(GENERATE OUTPUT ${SINTER_SPIRV_DIR}/${target}_spirv.h
      CONTENT "$<JOIN:$<TARGET_PROPERTY:${target},SINTER_SPIRV_INCLUDES>,\n>\n")
  endif()
endfunction()

# Embeds src/vulkan/shaders/encode.comp around the function encode_<name> of `header`. glslang cannot
# include a file that a macro names, so each codec gets a folder with a codec.h, and a row.h of
# its macros.
function(sinter_embed_codec target name header channels signed floats block_bytes streams)
  set(folder ${SINTER_SPIRV_DIR}/${name})
  file(CONFIGURE OUTPUT ${folder}/codec.h @ONLY CONTENT [[
#include "@header@"
]])
  file(CONFIGURE OUTPUT ${folder}/row.h @ONLY CONTENT [[
#define SN_CODEC_FUNCTION encode_@name@
#define SN_CODEC_CHANNELS @channels@
#define SN_CODEC_SIGNED @signed@
#define SN_CODEC_FLOATS @floats@
#define SN_CODEC_BLOCK_BYTES @block_bytes@
#define SN_CODEC_STREAMS @streams@
]])
  if(streams)
    # Drivers build ASTC's pipelines faster from a module with its copies removed.
    set(optimise ${SINTER_SPIRV_OPTIMISE})
  endif()
  sinter_embed_codec_module(${target} ${name} ${name} ${header} ${optimise})
endfunction()

# A further module around a codec that sinter_embed_codec() has set up. The rest are glslang's flags.
function(sinter_embed_codec_module target name codec header)
  set(folder ${SINTER_SPIRV_DIR}/${codec})
  sinter_embed_shader(${target} ${name} ${Sinter_SOURCE_DIR}/src/vulkan/shaders/encode.comp
    FLAGS ${ARGN} -g0 -I${Sinter_SOURCE_DIR} -I${folder}
    DEPENDS ${folder}/codec.h ${folder}/row.h ${Sinter_SOURCE_DIR}/${header} ${SINTER_CODEC_FILES})
endfunction()
