cmake_minimum_required(VERSION 3.25)
project(chartlore VERSION 0.1.0 LANGUAGES CXX)

option(CHARTLORE_TESTS "Build the tests" OFF)
option(CHARTLORE_PYTHON "Build the Python module" OFF)
option(CHARTLORE_SANITIZE "Build the library under the address and undefined-behaviour sanitizers" OFF)
option(CHARTLORE_LARGE_UNITS "Compile each top-level folder as one unit: quicker from scratch, slower after an edit" OFF)
set(CHARTLORE_CCACHE "" CACHE PATH "A folder in which ccache shares compiled files between builds")

if(CHARTLORE_CCACHE)
  find_program(CCACHE ccache REQUIRED)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE} cache_dir=${CHARTLORE_CCACHE}
    base_dir=${PROJECT_SOURCE_DIR}/src:${PROJECT_SOURCE_DIR}/apps:${PROJECT_SOURCE_DIR}/include:${PROJECT_SOURCE_DIR}/tests:${PROJECT_BINARY_DIR})
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

# Without contraction, the vector instructions chosen at run time all round alike.
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers -ffp-contract=off -fno-semantic-interposition)
# By default GCC collects its garbage after 128 MB, which costs a tenth of its time.
add_compile_options("$<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=786432>")

# -O3 takes longer to compile, and gains little outside the learner's kernels.
string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

include(GNUInstallDirs)
include(cmake/dependencies.cmake)
find_package(CLI11 REQUIRED)
find_program(FLATC flatc REQUIRED)
find_library(DUCKDB_LIBRARY duckdb REQUIRED)
find_path(HTTPLIB_INCLUDE httplib.h REQUIRED)
find_path(BOOST_MATH_INCLUDE boost/math/distributions.hpp REQUIRED)

include(cmake/units.cmake)
include(cmake/assets.cmake)
include(cmake/drawing.cmake)

set(ipc_header ${PROJECT_BINARY_DIR}/generated/ipc_generated.h)
add_custom_command(OUTPUT ${ipc_header} VERBATIM
  COMMAND ${FLATC} --cpp --scoped-enums -o ${PROJECT_BINARY_DIR}/generated ${PROJECT_SOURCE_DIR}/src/columnar/ipc.fbs
  DEPENDS src/columnar/ipc.fbs)
add_custom_target(generated-headers DEPENDS ${ipc_header})

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.cpp)
add_library(chartlore STATIC ${library_sources} ${asset_sources})
target_compile_features(chartlore PUBLIC cxx_std_20)
target_include_directories(chartlore PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_include_directories(chartlore SYSTEM PRIVATE ${BOOST_MATH_INCLUDE} ${HTTPLIB_INCLUDE} ${PROJECT_BINARY_DIR}/generated)
target_compile_definitions(chartlore PRIVATE CHARTLORE_VERSION="${PROJECT_VERSION}")
target_link_libraries(chartlore
  PUBLIC fmt::fmt nlohmann_json::nlohmann_json
  PRIVATE chartlore::lz4 chartlore::miniz chartlore::plutovg chartlore::quickjs chartlore::snappy chartlore::z chartlore::zstd
    ICU::i18n ICU::uc libclingo pugixml::pugixml TBB::tbb ${CMAKE_DL_LIBS})
add_dependencies(chartlore generated-headers node-packages)
compile_in_units(chartlore)
# DuckDB is not linked, but loaded from here when a Parquet file is read.
set_source_files_properties(src/columnar/duckdb.cpp PROPERTIES COMPILE_DEFINITIONS CHARTLORE_DUCKDB="${DUCKDB_LIBRARY}")
# The learner's inner loops need all of the vectoriser.
set_source_files_properties(src/learn/svm/kernels.cpp PROPERTIES COMPILE_OPTIONS -O3)
# This holds all of cpp-httplib, which takes a minute to optimise fully and serves one person.
set_source_files_properties(src/label/server.cpp PROPERTIES COMPILE_OPTIONS -Og)

if(CHARTLORE_SANITIZE)
  # The checks that are left out are slow to compile, and the address sanitizer finds most of what they would.
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize=null,object-size,pointer-overflow,vptr
    -fno-sanitize-recover=all)
  target_compile_options(chartlore PRIVATE -Og -g1 -D_GLIBCXX_ASSERTIONS ${sanitizers})
  target_link_options(chartlore PUBLIC ${sanitizers})
endif()

file(GLOB_RECURSE cli_sources CONFIGURE_DEPENDS apps/cli/*.cpp)
add_executable(chartlore-cli ${cli_sources})
set_target_properties(chartlore-cli PROPERTIES OUTPUT_NAME chartlore)
target_include_directories(chartlore-cli PRIVATE apps)
target_compile_definitions(chartlore-cli PRIVATE CLI11_COMPILE)
# clingo spends a fifth of its time in malloc. Nothing calls TBB's by name, so the linker must keep it.
target_link_libraries(chartlore-cli
  PRIVATE chartlore CLI11::CLI11 -Wl,--push-state,--no-as-needed TBB::tbbmalloc_proxy -Wl,--pop-state)
compile_in_units(chartlore-cli)
set_source_files_properties(apps/cli/cli11.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(CHARTLORE_PYTHON)
  add_subdirectory(apps/python)
endif()
if(NOT SKBUILD)
  include(cmake/install.cmake)
endif()
if(CHARTLORE_TESTS)
  add_subdirectory(tests)
endif()
