add_executable(sinter_guarantee_tests guarantees_test.cpp levels_test.cpp modes_test.cpp round_trip.cpp)
sinter_configure_target(sinter_guarantee_tests)
target_link_libraries(sinter_guarantee_tests PRIVATE sinter_vulkan_test_support)

# A test for each codec, since a process takes longer to start Vulkan than most checks take to run.
foreach(codec IN LISTS SINTER_CODECS)
  add_test(NAME Guarantees/${codec} COMMAND sinter_guarantee_tests --gtest_filter=*/${codec}_?_?pu)
  set_tests_properties(Guarantees/${codec} PROPERTIES FAIL_REGULAR_EXPRESSION "Running 0 tests")
endforeach()
