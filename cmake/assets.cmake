# Sets `asset_sources` to the generated files that hold the built-in data and the pages' scripts.

function(embed function header base)
  list(TRANSFORM ARGN PREPEND ${base}/ OUTPUT_VARIABLE paths)
  set(output ${PROJECT_BINARY_DIR}/assets/${function}.cpp)
  add_custom_command(OUTPUT ${output} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=${output} -DFUNCTION=${function} -DHEADER=${header} -DBASE=${base} "-DFILES=${ARGN}"
      -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
    DEPENDS ${paths} ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
  set(asset_sources ${asset_sources} ${output} PARENT_SCOPE)
endfunction()

file(GLOB_RECURSE data_files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} domains/* knowledge/* models/*)
embed(embedded_files support/embedded.hpp ${PROJECT_SOURCE_DIR} ${data_files})

find_program(NODE node REQUIRED)
find_program(NPM npm REQUIRED)
cmake_path(GET NODE PARENT_PATH node_folder)
set(installed ${PROJECT_SOURCE_DIR}/node_modules/.package-lock.json)
add_custom_command(OUTPUT ${installed} VERBATIM
  COMMAND ${CMAKE_COMMAND} -E env --modify PATH=path_list_prepend:${node_folder}
    ${CMAKE_COMMAND} -DNPM=${NPM} -P cmake/npm.cmake
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  DEPENDS package-lock.json)
add_custom_target(node-packages DEPENDS ${installed})

set(bundles main.js vega.js gosling.js style.css)
list(TRANSFORM bundles PREPEND ${PROJECT_BINARY_DIR}/bundles/ OUTPUT_VARIABLE bundle_paths)
file(GLOB web_files CONFIGURE_DEPENDS web/*)
add_custom_command(OUTPUT ${bundle_paths} VERBATIM
  COMMAND ${NODE} web/bundle.js ${PROJECT_BINARY_DIR}/bundles
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  DEPENDS ${installed} ${web_files})
embed(bundled_scripts report/scripts.hpp ${PROJECT_BINARY_DIR}/bundles ${bundles})

set(outlines_script src/formats/vegalite/present/outlines.js)
add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/outlines.json VERBATIM
  COMMAND ${NODE} ${outlines_script} ${PROJECT_BINARY_DIR}/outlines.json
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  DEPENDS ${installed} ${outlines_script})
embed(map_files formats/vegalite/present/outlines.hpp ${PROJECT_BINARY_DIR} outlines.json)
