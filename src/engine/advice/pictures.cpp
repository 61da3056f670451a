#include "engine/advice/pictures.hpp"

#include "chartlore/error.hpp"
#include "support/files.hpp"

namespace chartlore {

bool is_picture_name(const std::filesystem::path& path) {
    return extension_of(path) == ".svg" || extension_of(path) == ".png";
}

draw::Picture::Kind picture_kind_for(const std::filesystem::path& path) {
    return extension_of(path) == ".png" ? draw::Picture::Kind::png : draw::Picture::Kind::svg;
}

void check_picture_destination(const std::filesystem::path& path, bool force) {
    if (!is_picture_name(path))
        throw InputError{
            {path.string()}, "a picture is written as SVG or PNG", "end the name in .svg or .png"};
    const bool is_png = picture_kind_for(path) == draw::Picture::Kind::png;
    const auto is_picture = [&] {
        const std::string start = start_of_file(path, 1024);
        return is_png ? start.starts_with("\x89PNG") : start.find("<svg") != std::string::npos;
    };
    if (!force) check_replaceable(path, is_png ? "PNG picture" : "SVG picture", is_picture);
}

} // namespace chartlore
