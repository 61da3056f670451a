cmake_minimum_required(VERSION 3.25)
project(chartlore VERSION 0.1.0 LANGUAGES CXX)

option(CHARTLORE_TESTS "Build the tests" OFF)
option(CHARTLORE_PYTHON "Build the Python module" OFF)
option(CHARTLORE_SANITIZE "Build the library under the address and undefined-behaviour sanitizers" OFF)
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

include(GNUInstallDirs)
include(cmake/dependencies.cmake)
find_package(CLI11 REQUIRED)
find_program(FLATC flatc REQUIRED)
find_library(DUCKDB_LIBRARY duckdb REQUIRED)
find_path(HTTPLIB_INCLUDE httplib.h REQUIRED)
find_path(BOOST_MATH_INCLUDE boost/math/distributions.hpp REQUIRED)

include(cmake/by_folder.cmake)
include(cmake/assets.cmake)

set(ipc_header ${PROJECT_BINARY_DIR}/generated/ipc_generated.h)
add_custom_command(OUTPUT ${ipc_header} VERBATIM
  COMMAND ${FLATC} --cpp --scoped-enums -o ${PROJECT_BINARY_DIR}/generated ${PROJECT_SOURCE_DIR}/src/columnar/ipc.fbs
  DEPENDS src/columnar/ipc.fbs)
add_custom_target(generated-headers DEPENDS ${ipc_header})

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.cpp)
add_library(chartlore STATIC ${library_sources} ${asset_sources})
target_compile_features(chartlore PUBLIC cxx_std_20)
target_include_directories(chartlore
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/chartlore>)
target_include_directories(chartlore SYSTEM PRIVATE ${BOOST_MATH_INCLUDE} ${HTTPLIB_INCLUDE} ${PROJECT_BINARY_DIR}/generated)
target_compile_definitions(chartlore PUBLIC CHARTLORE_VERSION="${PROJECT_VERSION}")
target_link_libraries(chartlore
  PUBLIC fmt::fmt nlohmann_json::nlohmann_json
  PRIVATE chartlore::lz4 chartlore::miniz chartlore::snappy chartlore::z chartlore::zstd
    ICU::i18n ICU::uc libclingo pugixml::pugixml TBB::tbb ${CMAKE_DL_LIBS})
add_dependencies(chartlore generated-headers node-packages)
compile_by_folder(chartlore)
# DuckDB is not linked, but loaded from here when a Parquet file is read.
set_source_files_properties(src/columnar/duckdb.cpp PROPERTIES COMPILE_DEFINITIONS CHARTLORE_DUCKDB="${DUCKDB_LIBRARY}")
# The server answers one person, and takes longer to optimise than any whole folder.
set_source_files_properties(src/label/server.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O0)

if(CHARTLORE_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  target_compile_options(chartlore PRIVATE -Og -g1 -D_GLIBCXX_ASSERTIONS ${sanitizers})
  target_link_options(chartlore PUBLIC ${sanitizers})
endif()

file(GLOB cli_sources CONFIGURE_DEPENDS apps/cli/*.cpp)
add_library(chartlore-commands STATIC ${cli_sources})
target_include_directories(chartlore-commands PRIVATE apps)
target_link_libraries(chartlore-commands PRIVATE chartlore CLI11::CLI11)
# Nothing in the front is hot, and CLI11 takes long to optimise.
target_compile_options(chartlore-commands PRIVATE -O0)
compile_by_folder(chartlore-commands)

# The linker keeps the first copy of a template that it meets, so the optimised ones must come first.
add_executable(chartlore-cli $<TARGET_OBJECTS:chartlore>)
set_target_properties(chartlore-cli PROPERTIES OUTPUT_NAME chartlore)
# clingo spends a fifth of its time in malloc. Nothing calls TBB's by name, so the linker must keep it.
target_link_libraries(chartlore-cli
  PRIVATE chartlore-commands -Wl,--push-state,--no-as-needed TBB::tbbmalloc_proxy -Wl,--pop-state)

if(CHARTLORE_PYTHON)
  add_subdirectory(apps/python)
endif()
if(NOT SKBUILD)
  include(cmake/install.cmake)
endif()
if(CHARTLORE_TESTS)
  add_subdirectory(tests)
endif()
