find_package(GTest REQUIRED)

# The hot code is in the library, so the tests need no optimising.
add_compile_options(-O0)

# Their folders are small, and this way the sanitizers' build finds them compiled already.
set(CHARTLORE_LARGE_UNITS ON)

file(GLOB helper_sources CONFIGURE_DEPENDS helpers/*.cpp)
add_library(test-helpers STATIC ${helper_sources})
target_include_directories(test-helpers PUBLIC .)
target_link_libraries(test-helpers PUBLIC chartlore GTest::gmock GTest::gtest_main PRIVATE libclingo)
compile_in_units(test-helpers)

file(GLOB test_sources CONFIGURE_DEPENDS */*_test.cpp)
list(FILTER test_sources EXCLUDE REGEX "/acceptance/[^/]+$")
add_library(test-cases STATIC ${test_sources})
target_link_libraries(test-cases PRIVATE test-helpers)
compile_in_units(test-cases)
target_compile_definitions(test-cases PRIVATE CHARTLORE_SOURCE="${PROJECT_SOURCE_DIR}")

# The library's copies of templates come first, since they are the optimised or sanitized ones.
add_executable(chartlore-tests $<TARGET_OBJECTS:chartlore>)
target_link_libraries(chartlore-tests PRIVATE $<LINK_LIBRARY:WHOLE_ARCHIVE,test-cases> test-helpers)

file(GLOB acceptance_sources CONFIGURE_DEPENDS acceptance/*_test.cpp)
add_executable(chartlore-acceptance ${acceptance_sources})
target_link_libraries(chartlore-acceptance PRIVATE test-helpers)
compile_in_units(chartlore-acceptance)
