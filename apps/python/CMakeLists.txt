find_package(Python 3.12 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
  OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)

# As in the command, the optimised copies of templates come first, and nothing in the front is hot.
add_library(python-front STATIC core.cpp)
nanobind_add_module(chartlore-python NB_STATIC NOMINSIZE $<TARGET_OBJECTS:chartlore>)
target_link_libraries(python-front PRIVATE chartlore nanobind-static)
set_target_properties(nanobind-static PROPERTIES SYSTEM ON COMPILE_OPTIONS -w)
target_compile_options(python-front PRIVATE -O0 -fvisibility=hidden)
target_link_libraries(chartlore-python PRIVATE $<LINK_LIBRARY:WHOLE_ARCHIVE,python-front>)
set_target_properties(chartlore-python PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY package/chartlore)

# With these links, the package can be imported from the build folder.
file(GLOB modules CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} chartlore/*.py)
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/package/chartlore)
foreach(module IN LISTS modules)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${module} ${CMAKE_CURRENT_BINARY_DIR}/package/${module} SYMBOLIC)
endforeach()

if(SKBUILD)
  install(TARGETS chartlore-python LIBRARY DESTINATION chartlore)
  install(TARGETS chartlore-cli RUNTIME DESTINATION ${SKBUILD_SCRIPTS_DIR})
endif()
