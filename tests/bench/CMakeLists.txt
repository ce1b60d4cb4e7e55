set(texture ${CMAKE_CURRENT_BINARY_DIR}/dusk.ktx2)
set(floats ${CMAKE_CURRENT_BINARY_DIR}/dusk.exr)
add_test(NAME Bench.GetsAFloatImage COMMAND sh -c
  "\"$0\" encode \"$1\" -o \"$2\" --device cpu && \"$0\" decode \"$2\" -o \"$3\""
  $<TARGET_FILE:sinter_cli> ${PROJECT_SOURCE_DIR}/samples/dusk.png ${texture} ${floats})
set_property(TEST Bench.GetsAFloatImage PROPERTY FIXTURES_SETUP float_image)
# CTest ignores the exit status of a test that has an expression to pass by.
set(checked sh -c "\"$@\" || echo Exit status $?" sh)
# The validation layers leak, and this program does not suppress that.
add_test(NAME Bench.ScoresOnTheGpu COMMAND ${checked} ${CMAKE_COMMAND} -E env ${validation_layers}
  LSAN_OPTIONS=detect_leaks=0 $<TARGET_FILE:sinter_bench> --device gpu --gpu-side 256
  --codec bc1,astc_5x4_rgb,bc6h --level 0 --float-format R11G11B10F
  --spirv bc4 ${SINTER_SPIRV_DIR}/bc4.spv ${PROJECT_SOURCE_DIR}/samples ${floats})
add_test(NAME Bench.ScoresOnTheCpu COMMAND ${checked} $<TARGET_FILE:sinter_bench> --device cpu --runs 1 --threads 2
  --codec bc1,bc7_rgb,astc_6x5_rgb,bc6h,bc7_rgbm --level 0 ${PROJECT_SOURCE_DIR}/samples ${floats})
set(good " +[3-9][0-9]\\.[0-9]+ ") # Decibels that only right blocks reach.
set_property(TEST Bench.ScoresOnTheGpu PROPERTY PASS_REGULAR_EXPRESSION
  "floor, 16 bytes.*\nbc1 +0${good}.*\nastc_5x4_rgb +0${good}.*\nbc4.spv +0${good}.*R11G11B10F.*\nbc6h +0${good}")
set_property(TEST Bench.ScoresOnTheCpu PROPERTY PASS_REGULAR_EXPRESSION
  "\nbc7_rgb +0${good}.*astc_6x5_rgb +0${good}.*stb_dxt bc1 +highqual${good}.*astcenc 4x4 rgb +fastest${good}.*astcenc 6x5 rgb +fastest${good}.*\nbc6h +0${good}.*\nbc7_rgbm +0${good}.*astcenc 4x4 hdr +fastest${good}")
set_property(TEST Bench.ScoresOnTheGpu Bench.ScoresOnTheCpu PROPERTY FIXTURES_REQUIRED float_image)
set_property(TEST Bench.ScoresOnTheGpu Bench.ScoresOnTheCpu PROPERTY FAIL_REGULAR_EXPRESSION
  "Exit status|Validation|Sanitizer|runtime error")
