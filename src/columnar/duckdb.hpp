#pragma once

#include "columnar/frame.hpp"

namespace chartlore::columnar {

/// A DuckDB in memory that loads no extension and writes no file. Only this class talks to the library.
class Database {
  public:
    /// The first one loads the library. Throws InputError if that is missing.
    Database();
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;
    ~Database();

    /// Throws InputError with DuckDB's own cause.
    [[nodiscard]] Frame query(const std::string& sql) const;

    /// The rows of a small result, with each value as text. Null is empty.
    [[nodiscard]] std::vector<std::vector<std::string>> texts(const std::string& sql) const;

  private:
    void* database_ = nullptr;
    void* connection_ = nullptr;
};

[[nodiscard]] std::string sql_string(std::string_view text);

} // namespace chartlore::columnar
