# The patterns and the digest need no test framework, so that they can be cross-built.
add_library(sinter_test_patterns STATIC half_patterns.cpp patterns.cpp surfaces.cpp)
sinter_configure_target(sinter_test_patterns)
# Unoptimised, they take longer to draw than to encode.
target_compile_options(sinter_test_patterns PRIVATE -O1)
target_link_libraries(sinter_test_patterns PUBLIC sinter::core)

add_executable(sinter_digest digest.cpp)
sinter_configure_target(sinter_digest)
target_link_libraries(sinter_digest PRIVATE sinter_test_patterns)

if(NOT SINTER_BUILD_TESTS)
  return()
endif()

add_executable(sinter_core_tests
  api_test.cpp choose_for_size_test.cpp cube_test.cpp edit_test.cpp float_pixels_test.cpp
  footprint_test.cpp format_test.cpp from_c.c options_test.cpp pixel_formats_test.cpp
  resize_test.cpp same_bytes_test.cpp swizzle_test.cpp)
sinter_configure_target(sinter_core_tests)
target_link_libraries(sinter_core_tests PRIVATE sinter_test_patterns GTest::gtest_main)
gtest_discover_tests(sinter_core_tests NO_PRETTY_VALUES DISCOVERY_MODE PRE_TEST TEST_FILTER -Cpu/*)

# One process, so that over a thousand short tests share ASTC's tables.
add_test(NAME Cpu.EveryKernel COMMAND sinter_core_tests --gtest_brief=1 --gtest_filter=Cpu/*)
set_tests_properties(Cpu.EveryKernel PROPERTIES FAIL_REGULAR_EXPRESSION "] 0 tests from")

# A weak function in a kernel is an inline one, which the linker could share between instruction sets.
get_property(kernels GLOBAL PROPERTY SINTER_KERNEL_OBJECTS)
add_test(NAME Kernels.ShareNoFunction COMMAND ${CMAKE_NM} -g "${kernels}" COMMAND_EXPAND_LISTS)
set_tests_properties(Kernels.ShareNoFunction PROPERTIES
  PASS_REGULAR_EXPRESSION " T .*kernel_" FAIL_REGULAR_EXPRESSION " W ")
