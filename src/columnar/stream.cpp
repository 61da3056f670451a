#include "columnar/stream.hpp"

#include "chartlore/error.hpp"

#include <span>
#include <utility>

namespace chartlore::columnar {
namespace {

template <class T>
std::span<T> span_of(T* items, std::int64_t count) {
    return {items, static_cast<std::size_t>(count)};
}

template <class Struct>
std::shared_ptr<Struct> owning(Struct value) {
    return {new Struct{value}, [](Struct* owned) {
                if (owned->release != nullptr) owned->release(owned);
                delete owned;
            }};
}

/// Metadata is a count of pairs, and then each key and value after its length.
std::map<std::string, std::string> unpacked_metadata(const char* packed) {
    const auto take_number = [&] {
        return Buffer{std::string_view{std::exchange(packed, packed + 4), 4}}.at<std::uint32_t>(0);
    };
    const auto take_text = [&] {
        const std::size_t length = take_number();
        return std::string{std::exchange(packed, packed + length), length};
    };
    std::map<std::string, std::string> metadata;
    for (std::size_t pairs = packed == nullptr ? 0 : take_number(); pairs > 0; --pairs) {
        const std::string key = take_text();
        metadata[key] = take_text();
    }
    return metadata;
}

Field imported(const ArrowSchema& schema) {
    Field field{.name = schema.name == nullptr ? "" : schema.name,
                .format = schema.format,
                .metadata = unpacked_metadata(schema.metadata),
                .is_categorical = schema.dictionary != nullptr,
                .is_ordered = (schema.flags & ordered_dictionary_flag) != 0};
    for (const ArrowSchema* child : span_of(schema.children, schema.n_children))
        field.children.push_back(imported(*child));
    if (schema.dictionary != nullptr)
        field.dictionary = std::make_shared<Field>(imported(*schema.dictionary));
    return field;
}

Array imported(const ArrowArray& source) {
    Array array{static_cast<std::size_t>(source.length), static_cast<std::size_t>(source.offset)};
    for (const void* buffer : span_of(source.buffers, source.n_buffers)) array.buffers.emplace_back(buffer);
    if (source.null_count == 0 && !array.buffers.empty()) array.buffers[0] = {}; // it need not be filled in
    for (const ArrowArray* child : span_of(source.children, source.n_children))
        array.children.push_back(imported(*child));
    if (source.dictionary != nullptr)
        array.dictionary = std::make_shared<Array>(imported(*source.dictionary));
    return array;
}

} // namespace

Frame import_frame(ArrowSchema schema, const std::function<void(ArrowArray&)>& next) {
    Frame frame{imported(*owning(schema))};
    while (true) {
        const std::shared_ptr<ArrowArray> batch = owning(ArrowArray{});
        next(*batch);
        if (batch->release == nullptr) return frame;
        frame.batches.push_back(imported(*batch));
        frame.memory.push_back(batch);
    }
}

Frame read_stream(ArrowArrayStream& stream) {
    const auto check = [&](int status) {
        if (status == 0) return;
        const char* cause = stream.get_last_error(&stream);
        throw InputError{std::string{"the frame cannot be read: "} +
                             (cause == nullptr ? "it gives no cause" : cause),
                         "convert its columns to numbers, text or dates"};
    };
    ArrowSchema schema{};
    check(stream.get_schema(&stream, &schema));
    Frame frame = import_frame(schema, [&](ArrowArray& batch) { check(stream.get_next(&stream, &batch)); });
    if (frame.schema.format != "+s") throw InputError{"this is one column, and no table", "make it a frame"};
    return frame;
}

} // namespace chartlore::columnar
