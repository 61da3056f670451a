#include "columnar/frame.hpp"

#include "chartlore/error.hpp"

namespace chartlore::columnar {
namespace {

template <class Offset>
std::string_view text_between_offsets(const Array& array, std::size_t row) {
    const auto start = static_cast<std::size_t>(array.value<Offset>(row));
    return array.buffer(2).bytes(start, static_cast<std::size_t>(array.value<Offset>(row + 1)) - start);
}

/// A view is a length, followed by a short text itself or else by the place of a longer one.
std::string_view text_of_view(const Array& array, std::size_t row) {
    struct View {
        std::uint32_t length, prefix, buffer, start;
    };
    constexpr std::size_t longest_inline = 12;
    const View view = array.value<View>(row);
    if (view.length > longest_inline)
        return array.buffer(std::size_t{2} + view.buffer).bytes(view.start, view.length);
    return array.buffer(1).bytes(((array.offset + row) * sizeof(View)) + sizeof view.length, view.length);
}

} // namespace

void fail_as_damaged() {
    throw InputError{"its data is damaged or cut off", "check that the file is whole, or export it again"};
}

bool is_text(std::string_view format) { return format == "u" || format == "U" || format == "vu"; }

std::string_view text_at(std::string_view format, const Array& array, std::size_t row) {
    if (format == "vu") return text_of_view(array, row);
    return format == "u" ? text_between_offsets<std::uint32_t>(array, row)
                         : text_between_offsets<std::uint64_t>(array, row);
}

} // namespace chartlore::columnar
