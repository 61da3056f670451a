find_package(Python 3.12 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
  OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)

nanobind_add_module(chartlore-python NB_STATIC NOMINSIZE core.cpp)
target_link_libraries(chartlore-python PRIVATE chartlore)
set_target_properties(nanobind-static PROPERTIES SYSTEM ON COMPILE_OPTIONS -w)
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
