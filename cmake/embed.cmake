# A script that writes OUTPUT, a source file in which FUNCTION returns the text of each of FILES by its path
# from BASE. So the binary runs from anywhere.
file(WRITE ${OUTPUT} "#include \"${HEADER}\"

const std::map<std::string_view, std::string_view>& chartlore::${FUNCTION}() {
    static const std::map<std::string_view, std::string_view> files{
")
foreach(name IN LISTS FILES)
  file(READ ${BASE}/${name} text)
  file(APPEND ${OUTPUT} "        {\"${name}\", R\"embedded(${text})embedded\"},\n")
endforeach()
file(APPEND ${OUTPUT} "    };\n    return files;\n}\n")
