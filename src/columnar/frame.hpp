#pragma once

#include <cstring>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

// Columns in Arrow's memory layout, whether they come from a Parquet file, an Arrow file or Python.
namespace chartlore::columnar {

/// Throws the InputError for data that contradicts itself.
[[noreturn]] void fail_as_damaged();

/// Bytes that belong to a frame. Every read is checked, because a file may claim any length.
class Buffer {
  public:
    Buffer() = default;
    explicit Buffer(std::string_view bytes) : data_{bytes.data()}, size_{bytes.size()} {}

    /// The C interface states no sizes, so its producer is trusted.
    explicit Buffer(const void* data)
        : data_{static_cast<const char*>(data)}, size_{data == nullptr ? 0 : SIZE_MAX} {}

    [[nodiscard]] bool empty() const { return size_ == 0; }

    [[nodiscard]] std::string_view bytes(std::size_t start, std::size_t count) const {
        if (start > size_ || count > size_ - start) fail_as_damaged();
        return {data_ + start, count};
    }

    /// The value at `index`, if the buffer is a list of T.
    template <class T>
    [[nodiscard]] T at(std::size_t index) const {
        const std::string_view source = bytes(index * sizeof(T), sizeof(T));
        T value;
        std::memcpy(&value, source.data(), source.size());
        return value;
    }

    [[nodiscard]] bool bit(std::size_t index) const {
        return ((at<std::uint8_t>(index / 8) >> (index % 8)) & 1U) != 0;
    }

  private:
    const char* data_ = nullptr;
    std::size_t size_ = 0;
};

struct Field {
    std::string name;
    std::string format; ///< The type as the C interface spells it: "g" is a double, and "tsm:UTC" a time.
    std::map<std::string, std::string> metadata;
    std::vector<Field> children;

    /// If it is set, the field's own values are positions among values of this type.
    std::shared_ptr<const Field> dictionary;

    bool is_categorical = false;
    bool is_ordered = false;
    std::vector<std::string> categories; ///< In order, if the arrays have no dictionary to show it.
};

/// Some rows of a field.
struct Array {
    std::size_t length = 0;
    std::size_t offset = 0; ///< Of the first row in the buffers.
    std::vector<Buffer> buffers;
    std::vector<Array> children;
    std::shared_ptr<const Array> dictionary;

    [[nodiscard]] const Buffer& buffer(std::size_t index) const {
        if (index >= buffers.size()) fail_as_damaged();
        return buffers[index];
    }

    [[nodiscard]] const Array& child(std::size_t index) const {
        if (index >= children.size()) fail_as_damaged();
        return children[index];
    }

    [[nodiscard]] bool is_null(std::size_t row) const {
        return buffers.empty() || (!buffers[0].empty() && !buffers[0].bit(offset + row));
    }

    /// The value in a row, if the type has a fixed width.
    template <class T>
    [[nodiscard]] T value(std::size_t row) const {
        return buffer(1).at<T>(offset + row);
    }
};

struct Frame {
    Field schema;                                    ///< A struct, whose children are the columns.
    std::vector<Array> batches;                      ///< Of that struct.
    std::vector<std::shared_ptr<const void>> memory; ///< What the buffers point into.
};

/// Whether the format is that of strings, in any of their three layouts.
[[nodiscard]] bool is_text(std::string_view format);
[[nodiscard]] std::string_view text_at(std::string_view format, const Array& array, std::size_t row);

} // namespace chartlore::columnar
