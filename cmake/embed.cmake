# Writes a source file that defines embedded_files() for every file under the given folders,
# so that the binary runs from anywhere.
function(embed_files output)
  set(entries "")
  foreach(folder IN LISTS ARGN)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${folder}/*)
    foreach(file IN LISTS files)
      set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
      file(READ ${PROJECT_SOURCE_DIR}/${file} text)
      string(APPEND entries "        {\"${file}\", R\"embedded(${text})embedded\"},\n")
    endforeach()
  endforeach()
  file(CONFIGURE OUTPUT ${output} @ONLY CONTENT [[
#include "support/embedded.hpp"

const std::map<std::string_view, std::string_view>& chartlore::embedded_files() {
    static const std::map<std::string_view, std::string_view> files{
@entries@    };
    return files;
}
]])
endfunction()
