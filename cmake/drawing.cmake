# Adds to `asset_sources` the generated file that defines src/draw/assets.hpp.

find_program(QJSC qjsc REQUIRED)
set(drawing ${PROJECT_BINARY_DIR}/drawing)

file(GLOB_RECURSE script_files CONFIGURE_DEPENDS src/draw/script/*.js)
add_custom_command(OUTPUT ${drawing}/bytecode.inc VERBATIM
  COMMAND ${NODE} src/draw/script/bundle.js ${drawing}/main.js
  COMMAND ${QJSC} -c -s -N script -o ${drawing}/bytecode.inc ${drawing}/main.js
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  DEPENDS ${installed} ${script_files})

# The assembler takes in the fonts as they are, where the compiler would need seconds for each.
foreach(font IN ITEMS sans=Arimo serif=Tinos mono=Cousine)
  string(REGEX MATCH "(.*)=(.*)" ignored ${font})
  string(TOLOWER ${CMAKE_MATCH_2} package)
  foreach(weight IN ITEMS 400Regular 700Bold)
    set(symbol chartlore_${package}_${weight})
    set(file ${PROJECT_SOURCE_DIR}/node_modules/@expo-google-fonts/${package}/${weight}/${CMAKE_MATCH_2}_${weight}.ttf)
    string(APPEND font_symbols "asm(R\"(.pushsection .rodata\n${symbol}: .incbin \"${file}\"\n${symbol}_end:\n.popsection)\");\n"
      "extern \"C\" [[gnu::visibility(\"hidden\")]] const char ${symbol}[], ${symbol}_end[];\n")
    set(face ${CMAKE_MATCH_1})
    if(weight STREQUAL 700Bold)
      string(APPEND face -bold)
    endif()
    string(APPEND font_entries "{\"${face}\", {${symbol}, ${symbol}_end}},")
  endforeach()
endforeach()

file(CONFIGURE OUTPUT ${drawing}/assets.cpp @ONLY CONTENT [[
#include "draw/assets.hpp"
#include "bytecode.inc"
@font_symbols@
std::string_view chartlore::draw::bytecode() { return {reinterpret_cast<const char*>(script), script_size}; }
const std::map<std::string_view, std::string_view>& chartlore::draw::font_files() {
    static const std::map<std::string_view, std::string_view> files{@font_entries@};
    return files;
}
]])
set_source_files_properties(${drawing}/assets.cpp PROPERTIES OBJECT_DEPENDS ${drawing}/bytecode.inc SKIP_UNITY_BUILD_INCLUSION ON)
list(APPEND asset_sources ${drawing}/assets.cpp)
