#include "columnar/ipc.hpp"

#include "chartlore/error.hpp"
#include "columnar/compression.hpp"
#include "ipc_generated.h"
#include "support/files.hpp"

#include <fmt/format.h>

#include <bit>
#include <optional>

namespace chartlore::columnar {
namespace {

constexpr std::string_view file_magic = "ARROW1";
constexpr std::string_view message_marker = "\xFF\xFF\xFF\xFF";

template <class T>
const T& required(const T* part) {
    if (part == nullptr) fail_as_damaged();
    return *part;
}

/// A copy, because the verifier does not check that a list's items are aligned.
template <class Item>
auto item_at(const flatbuffers::Vector<Item>* list, std::size_t index) {
    if (index >= required(list).size()) fail_as_damaged();
    return Buffer{list->Data()}.template at<std::remove_cv_t<std::remove_pointer_t<Item>>>(index);
}

/// A table of the format, in a copy of its bytes that is aligned and has been checked.
template <class Table>
class Verified {
  public:
    explicit Verified(std::string_view bytes) : bytes_{bytes} {
        flatbuffers::Verifier verifier{reinterpret_cast<const std::uint8_t*>(bytes_.data()), bytes_.size()};
        if (!verifier.VerifyBuffer<Table>()) fail_as_damaged();
    }

    const Table* operator->() const { return flatbuffers::GetRoot<Table>(bytes_.data()); }

  private:
    std::string bytes_;
};

struct Message {
    Verified<wire::Message> header;
    std::string_view body;
};

/// A message is a marker, the size of its header, the header and a body. A stream ends with a size of 0.
std::optional<Message> take_message(std::string_view& bytes) {
    if (bytes.empty()) return std::nullopt;
    const Buffer all{bytes};
    if (all.bytes(0, 4) != message_marker) fail_as_damaged();
    const std::size_t size = all.at<std::uint32_t>(1);
    if (size == 0) return std::nullopt;
    Message message{Verified<wire::Message>{all.bytes(8, size)}};
    message.body = all.bytes(8 + size, message.header->body_size());
    bytes.remove_prefix(8 + size + message.body.size());
    return message;
}

const wire::Schema& schema_in(const std::optional<Message>& message) {
    return required(message ? message->header->header_as_Schema() : nullptr);
}

char letter(std::string_view letters, int position) {
    return Buffer{letters}.at<char>(static_cast<std::size_t>(position));
}

std::string format_of(const wire::Int& type) {
    return {
        letter(type.is_signed() ? "csil" : "CSIL", std::countr_zero(static_cast<unsigned>(type.bits())) - 3)};
}

/// Types that no chart shows all come out as "?".
std::string format_of(const wire::Field& field) {
    using enum wire::Type;
    if (field.type() == nullptr) fail_as_damaged();
    switch (field.type_type()) {
    case Null: return "n";
    case Bool: return "b";
    case Text: return "u";
    case LargeText: return "U";
    case TextView: return "vu";
    case Struct: return "+s";
    case Int: return format_of(*field.type_as_Int());
    case Float: return {letter("efg", field.type_as_Float()->precision())};
    case Decimal: {
        const wire::Decimal& type = *field.type_as_Decimal();
        return fmt::format("d:{},{},{}", type.precision(), type.scale(), type.bits());
    }
    case Date: return fmt::format("td{}", letter("Dm", field.type_as_Date()->unit()));
    case Time: return fmt::format("tt{}", letter("smun", field.type_as_Time()->unit()));
    case Duration: return fmt::format("tD{}", letter("smun", field.type_as_Duration()->unit()));
    case Timestamp: {
        const wire::Timestamp& type = *field.type_as_Timestamp();
        return fmt::format("ts{}:{}", letter("smun", type.unit()), flatbuffers::GetString(type.zone()));
    }
    default: return "?";
    }
}

/// Not counting those that hold the texts of views, whose number each batch states.
std::size_t buffer_count(const wire::Field& field) {
    using enum wire::Type;
    switch (field.type_type()) {
    case Null:
    case Runs: return 0;
    case Struct:
    case FixedList: return 1;
    case Union: return field.type_as_Union()->is_dense() != 0 ? 2 : 1;
    case Binary:
    case Text:
    case LargeBinary:
    case LargeText:
    case ListView:
    case LargeListView: return 3;
    default: return 2;
    }
}

template <class T>
std::vector<const T*> items_of(const flatbuffers::Vector<flatbuffers::Offset<T>>* list) {
    return list == nullptr ? std::vector<const T*>{} : std::vector<const T*>{list->begin(), list->end()};
}

std::map<std::string, std::string> metadata_of(const auto& owner) {
    std::map<std::string, std::string> metadata;
    for (const wire::Entry* entry : items_of(owner.metadata()))
        metadata[flatbuffers::GetString(entry->key())] = flatbuffers::GetString(entry->value());
    return metadata;
}

Field field_of(const wire::Field& stored) {
    Field field{flatbuffers::GetString(stored.name()), format_of(stored), metadata_of(stored)};
    for (const wire::Field* child : items_of(stored.children())) field.children.push_back(field_of(*child));
    const wire::Encoding* encoding = stored.encoding();
    if (encoding == nullptr) return field;
    return {.name = field.name,
            .format = encoding->index() == nullptr ? "i" : format_of(*encoding->index()),
            .metadata = field.metadata,
            .dictionary = std::make_shared<Field>(field),
            .is_categorical = true,
            .is_ordered = encoding->is_ordered()};
}

Field field_of(const wire::Schema& schema) {
    if (schema.is_big_endian() != 0)
        throw InputError{"big-endian Arrow files are not read", "save it as Parquet"};
    Field columns{.format = "+s", .metadata = metadata_of(schema)};
    for (const wire::Field* field : items_of(schema.fields())) columns.children.push_back(field_of(*field));
    return columns;
}

/// Reads the messages that follow a schema. Each lists its arrays depth first.
class BatchReader {
  public:
    explicit BatchReader(const wire::Schema& schema) : schema_{&schema}, frame_{field_of(schema)} {
        for (const wire::Field* field : items_of(schema.fields())) note_dictionaries(*field);
    }

    void read(const Message& message) {
        const wire::Dictionary* dictionary = message.header->header_as_Dictionary();
        position_ = {
            &required(dictionary == nullptr ? message.header->header_as_Batch() : dictionary->values()),
            Buffer{message.body}};
        if (dictionary == nullptr) {
            Array batch{.length = position_.batch->length(), .buffers = {Buffer{}}};
            for (const wire::Field* field : items_of(schema_->fields()))
                batch.children.push_back(next_column(*field));
            frame_.batches.push_back(std::move(batch));
            return;
        }
        if (dictionary->is_delta())
            throw InputError{"Arrow streams whose dictionaries grow are not read", "save it as Parquet"};
        dictionaries_[dictionary->id()] =
            std::make_shared<Array>(next_array(required(coded_[dictionary->id()])));
    }

    Frame finish() && { return std::move(frame_); }

  private:
    void note_dictionaries(const wire::Field& field) {
        if (field.encoding() != nullptr) coded_[field.encoding()->id()] = &field;
        for (const wire::Field* child : items_of(field.children())) note_dictionaries(*child);
    }

    Array next_column(const wire::Field& field) {
        if (field.encoding() == nullptr) return next_array(field);
        Array positions = next_buffers(2);
        positions.dictionary = dictionaries_[field.encoding()->id()];
        return positions;
    }

    Array next_array(const wire::Field& field) {
        std::size_t count = buffer_count(field);
        if (field.type_type() == wire::Type::TextView || field.type_type() == wire::Type::BinaryView)
            count += item_at(position_.batch->view_buffers(), position_.views++);
        Array array = next_buffers(count);
        for (const wire::Field* child : items_of(field.children()))
            array.children.push_back(next_column(*child));
        return array;
    }

    Array next_buffers(std::size_t count) {
        Array array{item_at(position_.batch->nodes(), position_.nodes++).length()};
        while (array.buffers.size() < count) array.buffers.push_back(next_buffer());
        return array;
    }

    /// A compressed buffer starts with its full size, which is -1 if compressing did not pay.
    Buffer next_buffer() {
        const auto extent = item_at(position_.batch->buffers(), position_.buffers++);
        const std::string_view bytes = position_.body.bytes(extent.start(), extent.size());
        const wire::Compression* compression = position_.batch->compression();
        if (compression == nullptr || bytes.empty()) return Buffer{bytes};
        const auto size = Buffer{bytes}.at<std::uint64_t>(0);
        if (size == UINT64_MAX) return Buffer{bytes.substr(8)};
        check_file_size(std::max(size, unpacked_ += size), {});
        const auto whole = std::make_shared<std::string>(decompressed(
            compression->is_zstd() != 0 ? Codec::zstd : Codec::lz4_frame, bytes.substr(8), size));
        frame_.memory.push_back(whole);
        return Buffer{std::string_view{*whole}};
    }

    struct Position {
        const wire::Batch* batch = nullptr;
        Buffer body;
        std::size_t nodes = 0, buffers = 0, views = 0;
    };

    const wire::Schema* schema_;
    Frame frame_;
    std::map<std::int64_t, const wire::Field*> coded_; ///< By the id of their dictionary.
    std::map<std::int64_t, std::shared_ptr<const Array>> dictionaries_;
    Position position_;
    std::uint64_t unpacked_ = 0;
};

/// A file ends with a footer that says where its messages are, the footer's size, and the magic again.
Frame read_ipc_file(std::string_view bytes) {
    if (!bytes.ends_with(file_magic)) fail_as_damaged();
    const Buffer file{bytes};
    const std::size_t end = bytes.size() - file_magic.size() - 4;
    const std::size_t size = Buffer{file.bytes(end, 4)}.at<std::uint32_t>(0);
    const Verified<wire::Footer> footer{file.bytes(end - size, size)};
    BatchReader reader{required(footer->schema())};
    for (const auto* blocks : {footer->dictionaries(), footer->batches()}) {
        for (std::size_t b = 0; blocks != nullptr && b < blocks->size(); ++b) {
            const auto block = item_at(blocks, b);
            std::string_view message = file.bytes(block.start(), block.header_size() + block.body_size());
            if (const auto read = take_message(message)) reader.read(*read);
        }
    }
    return std::move(reader).finish();
}

} // namespace

bool is_ipc(std::string_view start) {
    return start.starts_with(file_magic) || start.starts_with(message_marker);
}

Frame read_ipc(std::string_view bytes) {
    if (bytes.starts_with(file_magic)) return read_ipc_file(bytes);
    const std::optional<Message> first = take_message(bytes);
    BatchReader reader{schema_in(first)};
    while (const auto message = take_message(bytes)) reader.read(*message);
    return std::move(reader).finish();
}

Field read_ipc_schema(std::string_view message) { return field_of(schema_in(take_message(message))); }

} // namespace chartlore::columnar
